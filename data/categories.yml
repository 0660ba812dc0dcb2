# Everyday words for kinds of place. They come before the names in the OpenStreetMap tagging schema,
# which supplies every other category. `tags` lists alternatives, each "key=value" or several joined by "&".
# The first word of each language is the label.
railway/station:
  tags: [railway=station, railway=halt]
  en: station, train station, railway station, rail station
  ja: 駅, 鉄道駅, 電車の駅
  zh: 火车站, 车站
  it: stazione, stazione ferroviaria, stazione dei treni
railway/station/subway:
  tags: [station=subway, railway=subway_entrance, railway=station&subway=yes]
  en: metro station, metro, subway, subway station, underground, underground station, tube station, metro stop
  ja: 地下鉄駅, 地下鉄, 地下鉄の駅, メトロ
  zh: 地铁站, 地铁, 捷运站
  it: metropolitana, fermata della metro, stazione della metro, fermata metro, stazione della metropolitana
railway/tram_stop:
  tags: [railway=tram_stop]
  en: tram stop, tram
  ja: トラム停留所, トラム, トラム乗り場, 電停, 路面電車
  zh: 电车站, 有轨电车站
  it: fermata del tram
highway/bus_stop:
  tags: [highway=bus_stop]
  en: bus stop
  ja: バス停, バス乗り場
  zh: 公交站, 公交车站, 巴士站, 公车站
  it: fermata dell'autobus, fermata del bus, fermata
amenity/cafe:
  tags: [amenity=cafe]
  en: cafe, coffee, coffee shop, coffee house, coffee place, tea room
  ja: カフェ, 喫茶店, コーヒー, コーヒーショップ
  zh: 咖啡馆, 咖啡店, 咖啡厅, 咖啡
  it: caffè, caffetteria
amenity/bar:
  tags: [amenity=bar, amenity=pub, amenity=biergarten]
  en: bar, cocktail bar, wine bar
  ja: バー, 飲み屋
  zh: 酒吧
  it: bar, cocktail bar
amenity/restaurant:
  tags: [amenity=restaurant]
  en: restaurant, place to eat, somewhere to eat, eatery
  ja: レストラン, 飲食店, 食堂
  zh: 餐厅, 餐馆, 饭馆
  it: ristorante, trattoria, osteria
amenity/ice_cream:
  tags: [amenity=ice_cream, shop=ice_cream, cuisine=ice_cream]
  en: ice cream shop, ice cream, gelato, ice cream parlour
  ja: アイスクリーム屋, アイスクリーム, アイス, ジェラート
  zh: 冰淇淋店, 冰淇淋
  it: gelateria, gelato
cuisine/pizza:
  tags: [cuisine=pizza]
  en: pizza, pizza restaurant
  ja: ピザ
  zh: 披萨, 比萨
  it: pizzeria
cuisine/ramen:
  tags: [cuisine=ramen, cuisine=noodle]
  en: ramen, noodles
  ja: ラーメン
  zh: 拉面, 面馆
  it: ramen
amenity/toilets:
  tags: [amenity=toilets]
  en: toilet, public toilet, restroom, bathroom, loo, wc, lavatory, washroom
  ja: トイレ, お手洗い, 公衆トイレ
  zh: 厕所, 洗手间, 卫生间, 公厕
  it: bagno, bagno pubblico, toilette, servizi igienici
amenity/pharmacy:
  tags: [amenity=pharmacy, shop=chemist]
  en: pharmacy, chemist, drugstore
  ja: 薬局, ドラッグストア
  zh: 药店, 药房
  it: farmacia
amenity/atm:
  tags: [amenity=atm, atm=yes]
  en: ATM, cash machine, cashpoint
  ja: ATM
  zh: 取款机, 自动取款机, 提款机
  it: bancomat
shop/supermarket:
  tags: [shop=supermarket]
  en: supermarket, grocery, grocery store
  ja: スーパー, スーパーマーケット
  zh: 超市
  it: supermercato
shop/convenience:
  tags: [shop=convenience, shop=kiosk]
  en: convenience store, corner shop
  ja: コンビニ, コンビニエンスストア
  zh: 便利店, 便利商店
  it: minimarket, alimentari
shop/books:
  tags: [shop=books]
  en: bookshop, bookstore
  ja: 本屋, 書店
  zh: 书店
  it: libreria
shop/bakery:
  tags: [shop=bakery]
  en: bakery
  ja: パン屋, ベーカリー
  zh: 面包店
  it: panetteria, panificio, forno
shop/mall:
  tags: [shop=mall]
  en: shopping centre, mall, shopping mall, shopping center
  ja: ショッピングセンター, ショッピングモール
  zh: 购物中心, 商场
  it: centro commerciale
shop/department_store:
  tags: [shop=department_store]
  en: department store
  ja: デパート, 百貨店
  zh: 百货商店, 百货公司, 百货
  it: grande magazzino
amenity/marketplace:
  tags: [amenity=marketplace]
  en: market, marketplace
  ja: 市場, マーケット
  zh: 市场, 集市
  it: mercato
building/cathedral:
  tags: [building=cathedral, church:type=cathedral]
  en: cathedral
  ja: 大聖堂
  zh: 大教堂, 主教座堂
  it: cattedrale, duomo
amenity/place_of_worship/christian:
  tags: [amenity=place_of_worship&religion=christian, building=church, building=cathedral, building=chapel]
  en: church
  ja: 教会
  zh: 教堂
  it: chiesa
amenity/place_of_worship/buddhist:
  tags: [amenity=place_of_worship&religion=buddhist, building=temple]
  en: temple, buddhist temple
  ja: 寺, お寺, 寺院
  zh: 寺庙, 佛寺
  it: tempio
amenity/place_of_worship/shinto:
  tags: [amenity=place_of_worship&religion=shinto, building=shrine]
  en: shrine, shinto shrine
  ja: 神社
  zh: 神社
  it: santuario
tourism/museum:
  tags: [tourism=museum]
  en: museum
  ja: 博物館, 美術館, ミュージアム
  zh: 博物馆, 美术馆
  it: museo
tourism/gallery:
  tags: [tourism=gallery, shop=art]
  en: art gallery, gallery
  ja: ギャラリー, 画廊
  zh: 画廊
  it: galleria d'arte
tourism/hotel:
  tags: [tourism=hotel]
  en: hotel
  ja: ホテル
  zh: 酒店, 宾馆, 旅馆
  it: albergo, hotel
tourism/viewpoint:
  tags: [tourism=viewpoint]
  en: viewpoint, lookout
  ja: 展望台
  zh: 观景台
  it: punto panoramico, belvedere
leisure/park:
  tags: [leisure=park]
  en: park
  ja: 公園
  zh: 公园
  it: parco
leisure/playground:
  tags: [leisure=playground]
  en: playground
  ja: 遊び場, 児童公園
  zh: 游乐场, 儿童游乐场
  it: parco giochi
place/square:
  tags: [place=square]
  en: square, plaza
  ja: 広場
  zh: 广场
  it: piazza
amenity/theatre:
  tags: [amenity=theatre]
  en: theatre, theater
  ja: 劇場
  zh: 剧院, 剧场
  it: teatro
amenity/library:
  tags: [amenity=library]
  en: library
  ja: 図書館
  zh: 图书馆
  it: biblioteca
amenity/university:
  tags: [amenity=university]
  en: university, uni
  ja: 大学
  zh: 大学
  it: università
amenity/townhall:
  tags: [amenity=townhall]
  en: city hall, town hall
  ja: 市庁舎, 市役所, 区役所
  zh: 市政厅
  it: municipio
amenity/ferry_terminal:
  tags: [amenity=ferry_terminal]
  en: ferry terminal, ferry, harbour, harbor, port
  ja: フェリー乗り場, 港, フェリーターミナル
  zh: 码头, 港口, 渡轮码头
  it: porto, terminal traghetti
amenity/parking:
  tags: [amenity=parking]
  en: car park, parking, parking lot
  ja: 駐車場
  zh: 停车场
  it: parcheggio
historic/castle:
  tags: [historic=castle, building=castle]
  en: castle
  ja: 城, お城
  zh: 城堡
  it: castello
tourism/artwork/statue:
  tags: [artwork_type=statue, artwork_type=sculpture, memorial=statue]
  en: statue, sculpture
  ja: 彫像, 銅像, 彫刻
  zh: 雕像, 雕塑
  it: statua, scultura
leisure/sauna:
  tags: [leisure=sauna, amenity=sauna]
  en: sauna
  ja: サウナ
  zh: 桑拿
  it: sauna
amenity/hospital:
  tags: [amenity=hospital, building=hospital]
  en: hospital
  ja: 病院
  zh: 医院
  it: ospedale
amenity/police:
  tags: [amenity=police]
  en: police station, police
  ja: 交番, 警察署, 警察
  zh: 警察局, 派出所
  it: polizia, commissariato
amenity/school:
  tags: [amenity=school]
  en: school
  ja: 学校
  zh: 学校
  it: scuola
amenity/drinking_water:
  tags: [amenity=drinking_water]
  en: drinking water, drinking fountain, water fountain
  ja: 水飲み場
  zh: 饮水处, 饮用水
  it: fontanella, acqua potabile
highway/steps:
  tags: [highway=steps]
  en: stairs, steps, staircase
  ja: 階段
  zh: 台阶, 楼梯
  it: scalinata, scale, gradini
