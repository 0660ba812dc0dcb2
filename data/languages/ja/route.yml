# data/languages/en/route.yml explains the lists.

things:
  crossings: 横断歩道, 交差点, 横断, (道|道路|通り)(を|は)…渡
  traffic_lights: 信号, 信号機
  crossing_aids: 音響[式]信号, 音の(出る|鳴る)信号, 点字ブロック
  kerbs: 縁石
  lifts: エレベーター, エレベータ
  stairs: 階段, 石段
  cobbles: 石畳
  unpaved: 砂利, 未舗装
  tunnels: トンネル, 地下道
  unlit: 街灯(の|が)ない, 暗い(所|ところ|区間)
  covered: 屋根, アーケード, 屋内, 濡れ
  bridges: 橋, 歩道橋
  tram_tracks: 路面電車, 線路, レール, 軌道
  one_way: 一方通行
  pedestrian: 歩行者天国, 歩行者専用
  pushing: 押して歩, 押し歩き, 自転車を(押|降り)
  benches: ベンチ, 座れる(所|ところ|場所)
  ice: 凍, 滑, 雪, 水たまり
  streets: (どの|どんな)(道|通り), どこを通
  stops: 順番, 経由地
  parks: 公園
  other: (階段|石段)(は|が|を)(無理|使えな|使えませ|上れ|登れ)
shunning: 避け, 抜き, なしで, 苦手, 使いたくな
without: なしで, 使わず, 通らず
not_minding: 大丈夫, 構い, でもいい
lasting: いつも…避け, 覚えて, 今後, これからは, 毎回
how_long: 何分, どのくらい, どれくらい, 何時間
modes:
  walk: 歩いたら, 歩くと, 歩きだと, 徒歩(だと|なら|では|で)
  bike: 自転車(だと|なら|では|で)
  car: (車|タクシー)(だと|なら|では|で)
  transit: どの(トラム|バス|電車), (トラム|バス|電車)(だと|なら)
