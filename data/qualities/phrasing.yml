# Words around a quality in a wish, by language.
#   fillers    add nothing: "quiet streets" is "quiet"
#   lessening  turn it round, as a negation does: "fewer cars"
en:
  fillers: street streets road roads route routes way ways walk walks area areas place places spot spots lots lot many plenty full near nearby past along bit super extremely somewhere feel vibe
  lessening: less least few fewer fewest little low avoid avoiding away far free
it:
  fillers: strada strade via vie percorso percorsi passeggiata zona zone posto posti luogo luoghi tanti tante pieno piena vicino lungo abbastanza
  lessening: meno poca pochi poche lontano lontana evita evitare evitando
ja:
  fillers: 道 通り 道路 ルート コース 場所 ところ 所 エリア 多い たくさん 近く 近い 沿い 感じ 雰囲気 すごい なるべく
  lessening: 少ない 避ける
zh:
  fillers: 路 街 街道 道路 路线 地方 区域 多 很多 附近 点 感觉
  lessening: 少 很少 避开 远离
