# Words that shade a message about spots or a tour, in all languages together. Those in Latin letters must be whole words.
like: [like this, like that, like it, something like, somewhere like, places like, similar, more like, simile, simili, del genere, come questo, come quello, qualcosa come,
  似た, 似て, みたいな, のような, こんな感じ, 同じような, 类似, 類似, 相似, 像这, 这样的, 差不多的]
seen: [seen, saw, been, visited, did that, did it, done, already, visto, vista, visti, visitato, già, 見た, 見ました, 行った, 行きました, 訪れた, 去过, 去過, 看过, 看過, 逛过, 参观过]
all: [those, these, them, all, tutti, tutte, quelli, 全部, どれも, 都]
else: [else, other, others, another, more, different, altro, altri, altra, ほか, 他, 別の, 其他, 别的, 还有, 换一批]
nearby: [nearby, close by, near here, near me, around here, not far, closer, vicino, vicini, in zona, nei dintorni, 近く, 近場, この辺, 附近, 近一点]
not: ["no", not, without, except, hate, tired of, enough, niente, senza, non, basta, 以外, なし, 抜き, 不要, 不想, 除了, 不去]
swap: [swap, replace, change, switch, instead, exchange, different, cambia, sostituisci, scambia, al posto, 入れ替, 替え, 変え, 代わり, 换, 換]
more_stops: [more stop, more stops, another stop, extra stop, add a stop, "un'altra tappa", più tappe, tappa in più, 増や, もう一か所, もう1か所, もう一つ, 再加一, 多一站, 多几]
fewer_stops: [fewer, less stops, too many, meno tappe, troppe, tappa in meno, 減ら, 少なく, 多すぎ, 少一, 少几, 少点, 太多]
tomorrow: [tomorrow, domani, domattina, 明日, あした, 明天, 明早]
afternoon: [afternoon, pomeriggio, 午後, 下午]
whole_day: [whole day, full day, all day, my day, day trip, giornata, tutto il giorno, 一日, 1日, 一天, 全天]
start: [start, starting, begin, leave, parti, partenza, partire, 出発, 出发, 开始]
finish: [end, ending, finish, finishing, termina, finisci, finire, 終わ, 最後, 解散, 结束, 最后]
back: [and back, before our, before my, layover, round trip, back to the start, e ritorno, e tornare, 戻る, 戻って, 往復, 回到起点, 再回来]
what_next: [what next, "what's next", what now, where next, where now, e adesso, e ora, 次は何, 次はどこ, 次どこ, 接下来去哪, 下一个去哪]
# Wishes that every spot meets.
anything: [touristy, interesting, sight, sights, highlights, spots, spot, places, things, fun, good, best, top, main, great, cool, must see, interessante, interessanti, 面白い, おすすめ,
  見どころ, 観光, 名所, 好玩, 有趣, 景点, 值得]
