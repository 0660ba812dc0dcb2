# The English file explains the lists. Traditional characters match too.
needs:
  anywhere: 咖啡馆和公共场所
  eat: 吃饭的地方, 吃饭, 吃的, 吃东西, 吃点东西, 吃点, 午饭, 午餐, 中饭, 晚饭, 晚餐, 用餐, 就餐, 饿, 肚子饿, 填肚子, 美食, 好吃的, 饭馆, 馆子, 食堂, 自助餐, 夜宵, 宵夜, 干饭, 便当, 盒饭,
    热乎的, 热的东西
  any_food: 餐厅和咖啡馆
  amenity/restaurant: 餐厅, 餐馆, 饭店
  amenity/fast_food: 快餐, 速食, 路边摊, 简餐
  snack: 小吃, 垫肚子, 垫垫肚子, 轻食
  breakfast: 早餐, 早饭, 早点
  brunch: 早午餐
  amenity/cafe: 咖啡[馆|厅|店], 拿铁, 美式, 卡布奇诺, 热饮, 热巧克力, 浓缩咖啡, 手冲
  tea: 茶馆, 喝茶, 下午茶, 茶
  cake: 甜点, 甜品, 蛋糕, 甜食, 糕点, 甜的
  sweets: 糖果店, 糖果, 巧克力
  amenity/ice_cream: 冰淇淋, 冰激凌, 雪糕, 冰棍, 冷饮, 吃冰, 刨冰, 意式(冰淇淋|冰激凌)
  drink: 咖啡馆和酒吧, 口渴, 渴, 喝东西, 喝点东西, 喝的
  soft_drink: 卖饮料的商店, 饮料, 矿泉水, 瓶装水, 买[瓶]水, 可乐
  beer: 酒馆和酒吧, 啤酒, 喝酒, 喝一杯酒, 喝两杯, 小酌, 酒馆, 清吧
  craft_beer: 精酿啤酒, 精酿
  wine_bar: 葡萄酒吧
  cocktails: 鸡尾酒吧, 鸡尾酒, 威士忌, 餐前酒
  izakaya: 居酒屋, 清酒, 烤串
  amenity/nightclub: 夜店, 蹦迪, 跳舞, 夜总会
  live_music: 现场音乐, 爵士, 音乐会, livehouse
  amenity/karaoke_box: KTV, 卡拉OK, 唱歌, K歌
  bottle_shop: 酒类商店, 买[瓶](酒|红酒|啤酒), 烟酒
  groceries: 食品店, 买菜, 食材, 牛奶, 零食, 杂货, 卫生纸, 方便面, 泡面, 买吃的
  shop/supermarket: 超市, 卖场
  shop/convenience: 便利店, 小卖部, 便利商店, 超商
  shop/greengrocer: 水果, 蔬菜
  shop/bakery: 面包[房], 烘焙
  amenity/marketplace: 市场, 集市, 市集, 菜市场, 跳蚤市场, 夜市, 菜场
  local_food: 当地菜, (当地|本地|传统|地方|特色)(菜|美食|特色|料理|餐厅), 本帮菜
  finnish: 芬兰菜, 北欧菜
  cuisine/pizza: 披萨, 比萨
  cuisine/italian: 意大利(菜|餐), 意餐, 意式
  cuisine/pasta: 意面, 意大利面
  cuisine/burger: 汉堡[包]
  cuisine/japanese: 日料, 日本料理, 日本菜, 日式
  cuisine/sushi: 寿司, 刺身, 生鱼片
  cuisine/ramen: 拉面
  cuisine/noodle: 面条, 面馆, 吃面
  cuisine/chinese: 中餐[馆|厅], 中国菜, 中式
  dumplings: 饺子, 点心, 早茶
  cuisine/hotpot: 火锅
  cuisine/asian: 亚洲菜, 亚洲(餐|料理)
  cuisine/thai: 泰国菜, 泰餐, 泰式
  cuisine/vietnamese: 越南(菜|粉|河粉)
  cuisine/korean: 韩餐, 韩国(菜|料理), 韩式
  cuisine/indian: 印度(菜|餐)
  cuisine/curry: 咖喱
  cuisine/french: 法餐, 法国菜
  cuisine/mexican: 墨西哥(菜|餐)
  cuisine/kebab: 土耳其烤肉, 烤肉卷
  cuisine/seafood: 海鲜, 吃鱼
  cuisine/steak_house: 牛排
  cuisine/barbecue: 烧烤, 烤肉, 撸串
  cuisine/chicken: 炸鸡, 鸡翅
  cuisine/fries: 薯条
  cuisine/sandwich: 三明治
  cuisine/salad: 沙拉
  cuisine/soup: 汤, 热汤
  cuisine/crepe: 可丽饼, 松饼, 华夫饼
  cuisine/bubble_tea: 奶茶, 珍珠奶茶
  cuisine/juice: 果汁
  amenity/toilets: 厕所, 洗手间, 卫生间, 公厕, 茅房, 方便一下, 尿尿, 小便, 大便, 解手, 尿急, 内急, 洗手, 化妆室, 侧所
  has_toilet: 可能有厕所的地方
  baby_change: 尿布台, [给宝宝|给孩子]换(尿布|尿不湿|纸尿裤), 婴儿护理台
  nursing: 母婴室, 哺乳[室], 喂奶
  water: 饮用水, 直饮水, 饮水(机|处|点), 接[点]水, 打水, 灌水, 装水, 喝水, 加水, 补水
  seat: 长椅, 椅子, 坐一下, 坐坐, 坐一会[儿], 坐下, 坐会[儿], 能坐, 歇脚, 歇歇[脚], 歇一(下|会), 歇会[儿], 休息, 坐下来
  indoors: 室内场所, 躲雨, 避雨, 避暑, 乘凉, 纳凉, 凉快, 吹空调, 取暖, 暖和, 避风, 打发时间, 消磨时间, (躲|避)…雨
  picnic: 野餐的地方, 野餐, 草坪, 草地, 晒太阳
  bin: 垃圾桶, 垃圾箱, (扔|丢|倒)垃圾
  amenity/recycling: 回收[站|点]
  amenity/shower: 淋浴, 洗澡, 冲凉, 洗个澡
  amenity/smoking_area: 吸烟(区|室|处), 抽烟
  medicine: 药店, 药房, 药局, 药, 买药, 处方, 感冒药, 退烧药, 止痛药, 止疼药, 止泻药, 胃药, 晕车药, 过敏药, 消炎药, 创可贴, 眼药水, 布洛芬, 体温计, 绷带, 验孕棒, 膏药,
    [治](感冒|头疼|头痛|发烧|拉肚子|咳嗽|过敏|痛经)[的药], 保健品, 维生素
  drugstore: 药妆店, 药妆
  toiletries: 药妆店和超市
  doctor: 诊所, 医生, 看病, 门诊, 大夫, 儿科医生
  emergency_room: 急诊[室]
  amenity/dentist: 牙医, 牙科, 看牙, 牙疼
  amenity/veterinary: 兽医, 宠物医院
  emergency/defibrillator: 除颤器
  shop/optician: 眼镜, 隐形眼镜, 墨镜, 配眼镜, [隐形眼镜]护理液
  shop/hairdresser: 理发, 剪头[发], 美发, 发廊, 理发厅
  nails: 美甲店, 美甲, 做指甲
  shop/massage: 按摩, 足疗, 推拿, 洗脚, 足浴
  spa: 浴场和温泉, 温泉, 泡澡, 澡堂, 水疗, 泡汤
  leisure/sauna: 桑拿, 蒸桑拿
  amenity/atm: 取款机, 提款机, 取钱, 取现[金], 取款, 提款, 领钱, 取点钱, 现金, 自动取款机
  amenity/bank: 银行
  amenity/bureau_de_change: 货币兑换, 换钱, 换汇, 兑换[处|点], 换(外币|欧元|日元), 换[点|些](钱|外币|欧元|日元|克朗|英镑|现金)
  amenity/post_office: 邮局, 寄(包裹|快递|东西)
  amenity/post_box: 邮筒, 信箱, 寄(信|明信片)
  stamps: 邮局和报亭, 邮票
  cigarettes: 卖烟的商店, 香烟, 买烟, 打火机, 卖烟
  newspapers: 报亭, 报纸, 杂志
  transit_tickets: 售票机和报亭, 售票(机|处), 车票, (地铁|公交|电车|火车)票, 交通卡, 公交卡, 地铁日票, 日票, 悠游卡, 八达通
  luggage: 行李寄存, 寄存[处], (存|寄存|放)(行李|箱子|包|行李箱), 储物柜, 寄物柜, 置物柜
  laundry: 洗衣店, 洗衣[服|房], 自助洗衣
  dry_cleaner: 干洗
  printing: 打印店, 打印, 复印, 网吧
  amenity/photo_booth: 证件照
  phone_charge: 手机充电处, [给][手机]充[个]电, 插座
  phone_shop: 手机店, 电话卡, 手机卡, SIM卡, 流量卡, 修手机, 营业厅, 手机维修
  gadgets: 电器店, 电子产品, 数码
  work: 可以办公的地方, 办公, 工作, 自习, 学习, 看书, 共享办公, 自习室
  sundries: 百货杂货店
  hardware: 五金店, 五金, 五金行
  keys: 配钥匙, 锁匠, 开锁
  cobbler: 修鞋店, 修鞋
  tailor: 裁缝店, 裁缝, 改衣服
  shops: 购物的地方, 购物, 逛街, 买东西
  shop/clothes: 衣服, 服装, 外套, 袜子, 手套, 帽子, 围巾, 内衣, 泳衣, 羽绒服, 裤子, 羊毛袜
  shop/shoes: 鞋[子], 运动鞋
  shop/gift: 礼物, 礼品
  souvenirs: 纪念品店, 纪念品, 伴手礼, 手信, 特产, 明信片, 冰箱贴
  shop/second_hand: 二手, 古着, 中古
  shop/antiques: 古董, 古玩
  shop/books: 书店, 买书
  shop/music: 唱片, 黑胶
  shop/toys: 玩具
  shop/florist: 花店, 鲜花, 买花
  shop/jewelry: 珠宝, 首饰
  shop/cosmetics: 化妆品, 护肤品, 香水, 美妆
  shop/stationery: 文具
  shop/pet: 宠物(店|用品), (狗|猫)粮, (狗屎|狗便|拾便|捡屎)袋
  tourist_office: 游客中心, (旅游|游客)(咨询|信息|服务)[处|中心], 问讯处, 问询处
  lost_property: 失物招领[处]
  amenity/police: 警察[局], 派出所, 公安局, 报案, 警局
  embassy: 大使馆, 领事馆, 使馆
  bed: 住宿, 住的, 过夜, 住一晚, 旅馆, 宾馆, 民宿, 睡觉
  tourism/hostel: 青旅, 青年旅(舍|社)
  amenity/bicycle_parking: 自行车停放处, (自行车|单车|脚踏车)(停车|停放|架)[场|处|点|位], (停|锁|放)(自行车|单车|脚踏车), (自行车|单车|脚踏车)(锁|停|放)[起来|好]
  amenity/bicycle_rental: 共享单车, (自行车|单车)(租赁|出租), 公共自行车, 城市自行车, (租|借)[辆|一辆](自行车|单车|脚踏车), (租|借)[辆|一辆](城市自行车|共享单车|公共自行车)
  bike_repair: 修车铺, 修(自行车|单车|脚踏车), (自行车|单车)(店|行|维修|修理), 补胎, (自行车|单车)(锁|灯)
  bike_pump: 打气筒, [给][自行车|轮胎|车胎]打气
  amenity/taxi: 出租车[站|点|停靠点|候车点], 打车, 的士[站], 计程车
  amenity/parking: 停车[场|位|库], 车库, 车位
  disabled_parking: 无障碍车位, 残疾人(车位|停车位)
  amenity/charging_station: 充电(桩|站), (电动车|电车|汽车)充电
  amenity/fuel: 加油[站], 油站
  amenity/car_rental: 租车
  shop/car_repair: 汽修, 修汽车
  stop: 车站和站点, 站点
  highway/bus_stop: 公交[车]站, 巴士站, 公车站
  highway/elevator: 电梯, 直梯
  leisure/park: 公园, 花园, 绿地, 遛狗
  leisure/playground: 儿童游乐场, 游乐场, 滑梯, 秋千, 遛娃, 溜娃, [让|带](孩子|小孩|娃|小朋友)[能|可以]玩, 放电,
    [让|带](孩子|小孩|娃|小朋友)[能|可以](跑|跑一跑|跑跑|撒欢)
  leisure/dog_park: 狗公园, (狗狗|宠物|遛狗)公园
  for_children: 儿童活动场所, 亲子活动, 儿童乐园
  swim: 游泳的地方, 游泳[池|馆], 泳池, 玩水
  natural/beach: 海滩, 沙滩, 海边
  gym: 健身房, 健身, 撸铁, 锻炼
  football: 足球场, 踢球
  tennis: 网球场, [打]网球
  basketball: 篮球场, [打]篮球
  climbing: 攀岩馆, 攀岩
  leisure/ice_rink: 滑冰, 溜冰[场]
  amenity/cinema: 电影[院], 影院
  tourism/viewpoint: 观景(台|点), 夜景, 全景, 俯瞰, 拍照[打卡], 打卡
  art: 美术馆和画廊, 美术馆, 艺术[馆], 看展, 展览, 画展
  street_art: 街头艺术, 涂鸦, 壁画
  tourism/theme_park: 游乐园, 主题(公园|乐园)
  prayer_room: 祈祷室, 祷告室, 礼拜室
  amenity/place_of_worship: 祈祷, 祷告, 做礼拜
  amenity/place_of_worship/buddhist: 烧香, 拜佛
  amenity/place_of_worship/muslim: 清真寺
  cemetery: 墓地, 公墓, 墓园
  amenity/fountain: 喷泉
  amenity/vending_machine: 自动售货机, 贩卖机, 售货机
  railway/station/subway: 地铁(口|入口), 捷运[站], 港铁[站]
  amenity/pub: 看球, 看球赛, 看比赛
  shop/tea: 茶叶
  bags: 箱包店, 箱包, 行李箱
  parcels: 快递点, 快递[柜], 菜鸟驿站, 丰巢
  shop/pet_grooming: 给(猫|狗)洗澡
  milanese: 米兰菜
  cuisine/spanish: 西班牙(菜|餐), [西班牙]海鲜饭
  hot_water: 可能有热水的店, [接|打](热水|开水)
  coffee_beans: 咖啡豆和茶叶店, 咖啡豆
  cheese: 奶酪店和熟食店, 奶酪, 芝士
  asian_groceries: 亚洲食品店, (亚洲|中国|华人)超市, 亚超, 中超
  baby_supplies: 婴儿用品
  mobility_aids: 辅具店, (租|借)轮椅, 拐杖
  shop/baby_goods: 母婴店, (租|借|买)婴儿车
  childrens_clothes: 童装, 童鞋
  shop/sports: 体育用品, 球衣
  shop/interior_decoration: 北欧设计, 家居[用品]
  used_books: 二手书店, 二手书, 旧书[店]
  art_supplies: 美术用品店, 美术用品, 画材
  photo_shop: 相机店, 冲洗胶卷, 胶卷
  watchmaker: 钟表店, 修手表, 手表
  tax_refund: 退税点, 退税
  outlet: 奥特莱斯, 奥莱, 折扣店
  luxury: 奢侈品店, 奢侈品, 名牌, 大牌
  scooters: 共享滑板车, [电动]滑板车
  boat_trip: 游船码头, 游船, 坐船, 观光船
  tour_bus: 观光巴士, 观光车
  airport_bus: 机场大巴, 机场(巴士|班车)
  indoor_play: 室内游乐场, 室内(儿童乐园|遛娃), 淘气堡
  science_museum: 科技馆, 科学馆, (科学|科技|自然|自然历史|恐龙)博物馆, 天文馆
  buns: 咖啡馆和面包店
  wine: 酒吧和葡萄酒吧, 葡萄酒, 红酒
  sunset: 西面开阔的地方, 日落, 夕阳, 晚霞
  sights: 景点, 值得(看|一看|拍|拍照), 名胜
  bike_return: 还车点, 还[共享](自行车|单车|脚踏车), 还车
  amenity/ferry_terminal: 渡轮码头, 渡轮, 轮渡, 渡船, 码头, 船, 坐船
  recycle_glass: 玻璃回收点, 回收…(玻璃|瓶子), 退瓶
  recycle_batteries: 电池回收点, 电池回收, 回收…电池
  recycle_clothes: 旧衣回收点, 旧衣回收
  recycle_paper: 废纸回收点, 废纸回收
  outdoor_gear: 户外用品店, (户外|露营)用品
  homeware: 家居用品店, 厨具
items:
  cake: 面包圈, 甜甜圈, 提拉米苏, 糖水[铺], 生日蛋糕, 凤梨酥
  tea: 抹茶
  finnish: 三文鱼汤, 驯鹿[肉]
  cuisine/japanese: 天妇罗, 鳗鱼饭, 猪排[饭]
  cuisine/noodle: 牛肉面, 米线, 米粉, 热干面, 螺蛳粉, 汤面
  cuisine/chinese: 川菜, 粤菜, 湘菜, 烤鸭, 炒饭, 家常菜, 麻辣烫, 粥, 炒菜, 凉皮, 肉夹馍, 肠粉, 煎饼
  dumplings: 小笼包, 包子, 馄饨, 生煎
  cuisine/seafood: 三文鱼, 生蚝
  cuisine/chicken: 咸酥鸡, 盐酥鸡
  milanese: >-
    [米兰|藏红花]烩饭, 米兰炸(牛排|肉排|猪排), 炖牛膝
  toiletries: 牙刷, 牙膏, 洗发水, 肥皂, 剃须刀, 卫生巾, 姨妈巾, 尿布, 尿不湿, 纸尿裤, 湿巾, 纸巾, 防晒[霜], 驱蚊[液|水], 口罩, 避孕套, 日用品, 洗漱用品
  gadgets: 充电(器|线|宝), 数据线, 转换(插头|器), 耳机, U盘, 手机壳
  sundries: 雨伞, 伞, 雨衣, 电池, 毛巾, 别针, 针线[包], 扑克牌, 剪刀, 手电筒
  baby_supplies: 辅食, 奶粉, 奶瓶
  buns: 肉桂卷, 可颂, 牛角包
  outdoor_gear: 睡袋, 帐篷, 登山杖
  shop/cosmetics: 指甲油, 睫毛膏
  medicine: 冰袋, 热水袋, 退热贴, 润喉糖
  groceries: 茶包, 口香糖, 蜡烛, 塑料袋, 火柴
  homeware: (咖啡|红酒|马克|保温)杯
alone:
  eat: 吃, 饭, 菜, 餐, 料理, 食物
  drink: 喝
  beer: 酒, 喝一杯
  water: 水
  amenity/atm: 钱
  shops: 商店
  transit_tickets: 票
  tourism/viewpoint: 风景
  tourist_office: 地图
  seat: 坐
  cuisine/noodle: 面
  shop/books: 书
  shop/florist: 花
  amenity/bicycle_rental: 自行车, 单车
filters:
  wheelchair: 无障碍, 轮椅[能进|可以进|可进|友好], 残疾人, (没有|无|没)台阶, 坡道, 婴儿车[能进], 推婴儿车
  accessible_toilet: 无障碍厕所, (有|带)无障碍(厕所|卫生间|洗手间)
  free: 免费, 不要钱, 不收费, 免门票, 不花钱, 不用门票, 不用(花钱|买票|付钱|给钱)
  outdoor_seating: 户外座位, (户外|室外|露天)[座位|座], 露台, 坐[在]外面
  indoor_seating: 室内座位, 堂食, 有座位
  dogs: 可以带狗, [能|可以|可]带(狗|宠物), 宠物友好, 狗, 宠物
  children: 儿童设施, 适合(孩子|小孩|儿童|带娃), 亲子, 带(孩子|小孩|娃), 儿童椅, 宝宝椅, 儿童友好, 儿童座椅
  changing_table: 尿布台, (有|带)(尿布台|母婴室)
  toilets: 厕所, (有|带)(厕所|洗手间|卫生间), 洗手间, 卫生间
  wifi: Wi-Fi, 无线网[络], 上网, 免费(wifi|Wi-Fi), 有网
  takeaway: 外带, 打包, 带走
  delivery: 外送, 外卖
  cards: 刷卡, 信用卡, 银行卡
  air_conditioning: 空调, 冷气
  smoking: 可以吸烟, (能|可以)抽烟
  smoke_free: 禁烟, 无烟
  always_open: 24小时营业, 24小时, 通宵
  covered: 有顶棚, 室内, 地下
  chain: 连锁[店]
  independent: 独立, 非连锁, 独立小店, 私房, 个体
  organic: 有机
  vegan: 纯素[食], 全素
  vegetarian: 素食, 吃素, 素菜, 素的, 不吃肉
  gluten_free: 无麸质, 不含麸质
  lactose_free: 无乳糖, 乳糖不耐[受]
  halal: 清真
  kosher: 犹太洁食, 洁食
  cash: 现金支付, [只]收现金, 用现金
  reservations: 可以预订, (能|可以)(预约|订位)
  walk_in: 不用预约, (无需|不需要|不用)(预约|预订|订位)
  sockets: 插座, 能充电
  unisex: 无性别, 男女通用
  only_vegan: 纯素专门店, 全素餐厅
brands:
  mcdonald: 麦当劳, 金拱门, 麦当当
  starbucks: 星巴克, 星爸爸
  kfc: 肯德基
  burger king: 汉堡王
  subway: 赛百味
  familymart: 全家
  lawson: 罗森
  muji: 无印良品
  uniqlo: 优衣库
  ikea: 宜家
  moomin: 姆明
  7 eleven: 小七
  apple: 苹果店
asides:
  filler: >-
    的, 地方, 地儿, 一个, 个, 家, 一家, 间, 点, 点儿, 一点, 一下, 些, 一些, 买, 卖, 能, 可以, 可, 有, 找, 去, 上, 看, 给, 想, 要, 我, 我们, 了, 店, 馆, 铺, 专卖店, 处, 附近, 最近, 近, 公共, 哪里, 什么, 东西, 杯, 一杯, 碗, 一碗, 顿, 和,
    比较, 最, 很, 太, 还, 其他, 别的, 提供, 用, 是, 在, 适合, 选择, 能进, 把, 周边, 更
  not: 不, 不要, 不是, 没有, 别
  or: 或, 或者, 还是
  open: "[现在][还][在](营业|开门|开着|开著)[中|门], 现在, 没关门, 还开"
  late: (开|营业)到很晚, 深夜[营业], 开得晚
  renowned: 有名, 著名, 出名, 网红, 热门, 大, 大型, 老字号
  rated: 好吃, 好喝, 好, 不错, 推荐, 评价[好|高], 评分[高], 口碑[好], 米其林
  unrecorded: 便宜, 实惠, 平价, 贵, 性价比[高], 高档, 安静, 干净, 正宗, 地道, 浪漫, 舒服, 有情调, 人少, 排队, 中文, 热, 辣, 清淡, 漂亮, 小, 快, 支付宝, 微信[支付], 银联, 环境, 阴凉,
    有风景, 风景好
  early: 开门早, 开得早, 一早[就]开门
  lunchtime: 中午(营业|开门)
  dinnertime: 晚餐时间营业
  until: (营业|开)到
  past: 以后, 之后
  before: 以前, 之前
  local: 本地, 当地, 本地人, 当地人
questions:
  maker: "谁(设计|建|做)的, 建筑师, 设计师, 作者"
  age: "(什么时候|哪年|哪一年)建, 多少年历史"
  phone: 电话[号码], 联系方式
  address: 地址
  website: 网站, 官网, 网址
  hours: 营业时间, 开放时间
  fee: 价格, 票价, 多少钱
  cash: 现金
  children: 孩子, 小孩, 儿童
  smoking: 吸烟, 抽烟
  nothing: 地下, 室内, 户外, 室外, 免费, 连锁[店], 独立, 非连锁, 坡道, 热狗
senses:
  - {need: amenity/charging_station, words: "充电器, 充电", beside: "电动车, 电车, 汽车, 特斯拉", unless: "手机"}
  - {need: amenity/bicycle_rental, words: "车站, 站点, 站", beside: "共享单车, 公共自行车, 城市自行车"}
cues:
  there: (那里|那儿|那边)(附近|周围|最近|有), 从(那里|那儿|那边), 到了(以后|之后|那里|那儿|那边), 到达(后|以后), 目的地附近
  then: 那(时候|时|个时间|个点), 到时[候], 然后, 之后, 结束后
  venue: 会场, 场馆, 音乐厅, 目的地
  now: 现在
  near: 附近, 旁边, 周围, 周边, 离, 从
  near_it: 附近, 旁边, 周围, 周边
  here: 这附近, 我附近, 离我, 这里
  along: 沿途, 路上, 顺路, 途中
  route: 路线, 环线, 沿着, 绕
  joined: 的, 吃, 喝, 买, 里
  apart: 和, 跟, 还有, 以及, 再, 也, 与
  has: 有, 卖, 供应
  meant: 我(是说|说的是|问的是|指的是), 意思是
  what_about: 呢, 怎么样
  also: 也, 今天
  where: 哪里, 哪儿, 在哪, 哪个码头
  vehicle: "车, 车上, 车那里, 停车的地方"
  worth: 值得, 值不值, 有名, 出名, 好玩, 推荐
  on_street: 的, 上的
  street: 路灯, 人行道, 自行车道, 坑, 井盖, 地下通道, 台阶, 坡道, 长椅, 垃圾, 厕所, 结冰, 电梯, 扶梯
  style: 新艺术, 装饰艺术, 哥特, 巴洛克, 现代主义, 新古典
  available: 空位, 有货, 还有车
  withdraw: (取消|删除|撤回|删掉)…(报告|上报)
  what_sort: 什么样, 哪种
  aside: 顺便说一下
