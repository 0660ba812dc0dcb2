# Function words, by language. Every list applies to all text: a short post does not show its language.
#   stop              carry no meaning of their own
#   negates_next      negate the next word that does
#   negates_previous  negate the last one
#   cancels_negation  "not only quiet" is quiet
#   clause_ends       end a negation's reach, as punctuation does
#   unstemmed         would share a stem with an unrelated word
#   split_negation    are a negation and a word, though jieba keeps them whole
en:
  stop: >-
    a about above after again all also am an and any anything are aren as at be because been before being below
    between both by ca can could did do does doing down during each either etc even ever every few for from further
    get got had has have having he her here hers him his how if in into is it its itself ll may me might more most
    much must my of off on once one or other our ours out over own particularly quite rather re really same shall she
    should so some such than that the their theirs them then there these they this those through to too under until
    up us ve very was we were what when where which while who whom why will with within wo would you your yours
  negates_next: not no never without hardly barely cannot neither nor isnt wasnt arent dont doesnt didnt
  cancels_negation: only just
  clause_ends: but although though however yet
  unstemmed: lively care cute pine plane mare bare pare mode fare rare
it:
  stop: >-
    abbiamo ad affatto agli ai al all alla alle allo anche avere che chi ci coi col come con cosi cui da dagli dai dal
    dall dalla dalle dallo degli dei del dell della delle dello di dove ed essere fra gli ha hai hanno ho il la le lei
    li lo loro lui mi mia mie miei mio molta molte molti molto ne negli nei nel nell nella nelle nello noi nostra
    nostre nostri nostro ogni per perche piu proprio puo qua quale quando quella quelle quelli quello questa queste
    questi questo qui se sei si sia siamo sono sta stata stato su sua sue sugli sui sul sull sulla sulle sullo suo
    suoi tanto ti tra troppo tu tua tuo tutta tutte tutti tutto un una uno vi voi vostra vostro
  negates_next: non senza mai niente nessun nessuna nessuno poco neanche nemmeno
  cancels_negation: solo soltanto
  clause_ends: ma pero tuttavia
ja:
  stop: >-
    する いる ある なる れる られる せる できる です ます たい てる から まで より など こと もの これ それ あれ この その あの
    ここ そこ ため よう とても あまり 全然 全く まったく そんな ので のに ながら たり じゃ って くださる ござる いただく おる
    いう そう また ちょっと 少し さん 御 的
  negates_previous: ない 無い ぬ ず なし 無し
  clause_ends: けど けれど しかし
zh:
  stop: >-
    的 了 是 在 有 和 与 及 或 也 都 就 很 太 非常 比较 特别 十分 最 更 还 又 我 你 您 他 她 它 我们 你们 他们 这 那 这里 那里
    这个 那个 一个 一点 一些 个 吗 呢 吧 啊 把 被 给 从 到 对 为 以 于 之 等 可以 可 会 能 要 着 过 得 地 怎么 那么 这么 算 够
  negates_next: 不 没 没有 不是 不太 不够 不算 并不 毫不 从不 无 不怎么 不要 不会
  cancels_negation: 仅 只
  clause_ends: 但 但是 不过 可是 然而
  split_negation: 不好 不吵 不脏 不远 不美 不亮 不贵 不挤 不便 不安全
# The demo city's language.
fi:
  stop: ja on oli ovat se ne tai seka myos kun etta joka jossa jonka voi voit kuin ole sen niin
  negates_next: ei eika ilman
