thing.after: "{distance}地点"
thing.at_start: "出発地点"
thing.where: "場所は{places}です。"
thing.first: "最初は{places}です。"
thing.longest: "長い区間は{places}です。"
thing.crossings:
  "=0": "地図上、道路を渡る箇所はありません。"
  other: "道路を{count}回渡ります。"
thing.some_signalled: "そのうち{count}か所に信号があります。"
thing.unsignalled: "地図上、{places}には信号がありません。"
thing.first_unsignalled: "信号のない最初の箇所は{places}です。"
thing.all_signalled:
  "=1": "信号があります。"
  other: "すべてに信号があります。"
thing.none_signalled: "地図上、そこに信号はありません。"
thing.lights:
  "=0": "地図上、信号はありません。"
  other: "地図上、信号は{count}か所あります。"
thing.aids: "横断{count}か所のうち、地図に音響信号の記録があるのは{audible}か所、点字ブロックは{tactile}か所です。記録がないだけの場合もよくあります。"
thing.no_lift: "エレベーターは使いません。"
thing.tram_tracks:
  "=0": "地図上、路面電車の線路は通りません。"
  other: "路面電車の線路を{count}か所で通ります。"
thing.along_tracks: "合計{distance}は線路のすぐそばを進みます。"
thing.pushing: "自転車を押して歩く区間が{distance}あります。"
thing.no_pushing: "地図上は、最後まで乗ったまま行けます。"
thing.slowed: "時間がかかる理由は、{facts}あることです。"
thing.benches:
  "=0": "地図上、ルートの近くにベンチはありません。"
  other: "地図上、ルートの近くにベンチが{count}か所あります。"
thing.bench_gap: "ベンチのない最長の区間は、{start}からの{distance}です。"
thing.keeps_direction: "ルートはその向きに従っています。"
thing.stops:
  "=0": "経由地はありません。"
  "=1": "経由地は{names}です。"
  other: "経由地は順に{names}です。"

suppose.takes: "{mode}{time}（{distance}）です。今の予定は{usual}{before}です。"
suppose.offer: "そちらに変更しますか？"
suppose.not_of_tours: "別の移動方法での時間は、ツアーを組み直さないとわかりません。"

button.switch: "そちらに変更"
button.allow_lift: "エレベーターを使う"
button.keep_avoiding: "引き続き避ける"

notice.needs_lift: "避けたいとのことでしたが、エレベーターが必要です。"

avoid.only_crosses: "{places}は横切るだけです。"
avoid.left: "{distance}残ります"
avoid.within: "{distance}まで近づきます"
avoid.touched: "数メートルだけ"
avoid.parks: "公園の中は通りません。"
avoid.parks_left: "公園を完全には避けられず、{distance}残ります。"
avoid.station_lifts: "駅の中でエレベーターを使わずに済むかはわかりません。"
avoid.lasting: "この会話では、どのルートでも{places}を避けます。最後のメッセージから1日たつと忘れます。"
avoid.no_longer: "{places}を避けるのをやめました。"

passes.stops: "{place}に立ち寄ります。"
