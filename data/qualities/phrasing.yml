# Words around a quality in a wish, by language.
#   fillers    add nothing: "quiet streets" is "quiet"
#   lessening  turn it round, as a negation does: "fewer cars"
#   ambiguous  name a quality in a wish, but too often mean something else in a post: "Arco della Pace"
#   generic    are said of anything, as in "a lovely flat": in posts they count only when asked for by name
en:
  fillers: street streets road roads route routes way ways walk walks area areas place places spot spots lots lot many plenty full near nearby past along bit super extremely somewhere feel vibe
  lessening: less least few fewer fewest little low avoid avoiding away far free
  generic: view views panoramic beautiful pretty lovely nice charming pleasant attractive gorgeous cool old older natural rich exclusive family
  ambiguous: date run level hip water cars packed busy happening plants sun secure covered indoor indoors lanes bathrooms
it:
  fillers: strada strade via vie percorso percorsi passeggiata zona zone posto posti luogo luoghi tanti tante pieno piena vicino lungo abbastanza
  lessening: meno poca pochi poche lontano lontana evita evitare evitando
  generic: vista panoramico panoramica panorama bello bella belli belle bel bellissimo bellissima carino carina piacevole gradevole incantevole naturale famiglia
  ambiguous: pace viva vivo serena quiete calme acqua porto costa riva corsa largo larga sole coperto coperta locali bagno bagni mangiare cucina curato appuntamento piatto piatta stretto cane toilette commerciale ampio ampia ampie scure
ja:
  fillers: 道 通り 道路 ルート コース 場所 ところ 所 エリア 多い たくさん 近く 近い 沿い 感じ 雰囲気 すごい なるべく
  lessening: 少ない 避ける
  generic: きれい 綺麗 キレイ 素敵 古い
  ambiguous: 自然 港 川 花 広い 運動 走る 食事 安心
zh:
  fillers: 路 街 街道 道路 路线 地方 区域 多 很多 附近 点 感觉
  lessening: 少 很少 避开 远离
  generic: 漂亮 好看
  ambiguous: 潮 黑 亮 河 树 晒 挤 放心 当地 地道 建筑
