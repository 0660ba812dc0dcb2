# data/languages/en/route.yml explains the lists.

things:
  crossings: 斑马线, 斑馬線, 人行横道, 路口, 过…马路, 過…馬路, 过街
  traffic_lights: 红绿灯, 紅綠燈, 信号灯, 红灯, 紅燈
  crossing_aids: 盲道, 提示音, 有声信号
  kerbs: 路缘, 路緣, 马路牙子
  lifts: 电梯, 電梯, 直梯
  stairs: 楼梯, 樓梯, 台阶, 台階, 階梯
  cobbles: 石板路, 石块路, 鹅卵石, 石子路
  unpaved: 土路, 碎石, 砂石
  tunnels: 隧道, 地下通道, 地下道
  unlit: 没[有]路灯, 沒[有]路燈
  covered: 有顶, 有頂, 遮雨, 室内, 室內, 淋雨, 骑楼, 騎樓
  bridges: 桥, 橋
  tram_tracks: 电车轨道, 電車軌道, 轨道, 軌道, 铁轨
  one_way: 单行(道|线), 單行(道|線)
  pedestrian: 步行街, 步行区
  pushing: 推(车|車|着|著|行), 牽車
  benches: 长椅, 長椅, 长凳, 座椅, 坐的地方
  ice: 结冰, 結冰, 路滑, 积雪, 積雪, 积水
  streets: 哪(些|条|條|几条)(路|街), 怎么走的
  stops: 顺序, 順序, 途经点
  parks: 公园, 公園
  other: (不能|不了|没法)…(楼梯|樓梯|台阶|台階)
shunning: 避开, 避開, 避免, 去掉
without: 不用, 不坐, 绕开, 繞開
not_minding: 没关系, 沒關係, 也行, 没问题
lasting: 总是避, 總是避, 一直避, 记住, 記住, 以后, 以後, 每次
how_long: 多久, 多长时间, 多長時間, 几分钟, 幾分鐘
modes:
  walk: 走路, 步行, 走过去
  bike: 骑车, 騎車, 骑自行车
  car: 开车, 開車, 打车
  transit: 哪(路|趟)(电车|公交|车), 坐(电车|公交|地铁)
