thing.after: "{distance}处"
thing.at_start: "起点处"
thing.where: "位置在{places}。"
thing.first: "前几处在{places}。"
thing.longest: "最长的几段在{places}。"
thing.crossings:
  "=0": "地图显示不用过马路。"
  other: "要过{count}次马路。"
thing.some_signalled: "其中{count}处有红绿灯。"
thing.unsignalled: "地图显示{places}没有红绿灯。"
thing.first_unsignalled: "前几处没有红绿灯的在{places}。"
thing.all_signalled:
  "=1": "那里有红绿灯。"
  other: "每处都有红绿灯。"
thing.none_signalled: "地图显示那里没有红绿灯。"
thing.lights:
  "=0": "地图显示沿途没有红绿灯。"
  other: "地图显示沿途有{count}处红绿灯。"
thing.aids: "{count}处过街中，地图记录了{audible}处有提示音、{tactile}处有盲道。地图常缺少这类信息。"
thing.no_lift: "不用坐电梯。"
thing.tram_tracks:
  "=0": "地图显示沿途没有电车轨道。"
  other: "有{count}处会遇到电车轨道。"
thing.along_tracks: "共有{distance}紧贴着轨道。"
thing.pushing: "有{distance}需要推车走。"
thing.no_pushing: "按地图，全程都可以骑行。"
thing.slowed: "用时里算上了{facts}。"
thing.benches:
  "=0": "地图显示沿途附近没有长椅。"
  other: "地图显示沿途附近有{count}张长椅。"
thing.bench_gap: "最长的一段没有长椅的路有{distance}，从{start}开始。"
thing.keeps_direction: "路线都是顺行的。"
thing.stops:
  "=0": "没有途经点。"
  "=1": "途经点是{names}。"
  other: "途经点依次是{names}。"

suppose.takes: "{mode}需要{time}，全程{distance}。现在的路线{usual}需要{before}。"
suppose.offer: "要改成这样吗？"
suppose.not_of_tours: "换一种出行方式的话，要重新规划行程才知道。"

button.switch: "改成这样"
button.allow_lift: "可以坐电梯"
button.keep_avoiding: "继续避开"

notice.needs_lift: "这需要坐电梯，而你要求避开电梯。"

avoid.only_crosses: "只会横穿{places}。"
avoid.left: "还剩{distance}"
avoid.within: "最近处{distance}"
avoid.touched: "只有几米"
avoid.parks: "不穿过公园。"
avoid.parks_left: "没能完全避开公园，还剩{distance}。"
avoid.station_lifts: "我不能保证在车站里不用坐电梯。"
avoid.lasting: "这次对话里的每条路线我都会避开{places}。你最后一条消息过一天后我就不记得了。"
avoid.no_longer: "不再避开{places}。"

passes.stops: "会在{place}停留。"
