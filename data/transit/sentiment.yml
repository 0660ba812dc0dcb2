# Model-written and model-labelled messages, from which the default sentiment model is fitted when first needed.
# The multilingual model carries each over to the other languages. One message a line.
negative: |
  this is the worst service I have ever used
  forty minutes on the platform and not one announcement
  why do I pay for a ticket when nothing ever works
  the driver saw me running and shut the doors in my face
  I've been on hold for an hour and nobody picks up
  you lost my bag and nobody can tell me where it is
  third time this week that I'm late for work because of you
  cancelled with no warning and no alternative offered
  how is it possible to be this badly organised
  I want my money back
  still waiting for an answer to my complaint
  your website keeps crashing when I try to pay
  I was charged twice and can't get a refund
  we've been sitting here for two hours with no information
  missed my connection thanks to your delay
  great, another breakdown, just what I needed today
  wonderful, stuck again, thanks a lot
  can't even get on, it's so full
  the carriage smells like a toilet
  no heating in January, my feet are numb
  prices go up every year and the service gets worse
  staff just shrugged and walked away
  I don't feel safe here at night
  never travelling with you again
  that doesn't help me at all
  I already tried that and it didn't work
  do you even care about your customers?
  is it too much to ask for one train to be on time?
  what is the point of a timetable
  nobody at the desk and a huge queue
  they gave my seat to someone else
  now I'll miss the funeral
  stranded overnight with two small kids
  this is getting old
  get your act together
  every single day the same story
  delayed again and again, no explanation
  the app says it's here but there is nothing
  my stuff came back damaged
  I sent three emails and got no reply
  we were promised a voucher and never got it
  the bus drove straight past the stop
  braking so hard that people fell over
  I feel awful today, everything goes wrong
  these people have no idea what they are doing
  an hour late and counting, I'm so done
  left out in the rain for half an hour
  not happy with how I was treated
  che schifo di servizio, pago l'abbonamento per cosa?
  mezz'ora alla fermata sotto la pioggia, grazie mille eh
  ma vi sembra normale viaggiare così?
  di nuovo fermi, arriverò tardi anche oggi
  non funziona mai niente in questo paese
  sono tutti uguali, promettono e non fanno nulla
  ci prendono in giro e noi paghiamo
  aumentano le tasse e tagliano i servizi, bella roba
  andate a casa, avete rovinato tutto
  solo chiacchiere, nessun fatto
  e alla fine pagano sempre i soliti
  ma come si fa a dire una sciocchezza simile
  non mi fido per niente di questa gente
  che giornata orribile, sono a pezzi
  mi sento sola e nessuno mi capisce
  invece di lavorare pensano solo alle poltrone
  di male in peggio, poveri noi
  l'autista guidava col telefono in mano
  nessuno risponde ai reclami
  altro che efficienza, è una barzelletta
  siamo alla frutta
  questi non sanno neanche di cosa parlano
  また遅延かよ、毎日毎日いい加減にして
  何の案内もなく30分待たされた
  運転手の態度が悪すぎる
  人が多すぎて乗れなかった
  値上げしたのにサービスは悪くなる一方
  また止まった。遅刻確定だわ
  冷房が効いてなくて汗だく
  目の前でドアを閉められた
  もう二度と乗らない
  電車来ないし寒いし帰りたい
  等了四十分钟连个通知都没有
  又坏了，天天这样谁受得了
  司机看见我跑过来还关门
  人多得根本上不去
  票价涨了服务却越来越差
  真是谢谢你啊，又让我迟到
  空调不开，快闷死了
  再也不坐这条线了
  投诉了也没人管
  这效率也是没谁了
neutral: |
  what time is the first train on Sunday?
  can I take my bike on board?
  how do I change my booking?
  do you have a service to the airport
  where can I buy a day ticket
  is there wifi on this route?
  I've sent you a direct message
  my booking reference is in the message
  ok, will do
  yes, the 8:40 from the central station
  please follow me so that I can send the details
  I'm travelling tomorrow with two bags, is that allowed?
  are you planning any new routes next year
  which platform does it leave from
  can I add my loyalty number to an existing reservation
  is the evening departure still scheduled?
  I need to move my trip to Friday
  who do I contact about a group booking
  on my way to the office now
  just got on, should be there in twenty minutes
  the company announces a new route starting in June
  chief executive to present quarterly results on Thursday
  new timetable published, see the link
  line 5 is diverted via the ring road until this evening
  service suspended between the two stations due to a signal fault
  delays of up to ten minutes because of an earlier incident
  the stop has moved across the street during the road works
  trains are running again after an earlier fault
  strike announced for next Friday
  looks like an accident ahead, the tram is being rerouted
  heads up, the lift at the station is out of order
  trams run every ten minutes in the daytime
  does anyone know if the metro is open
  I usually change at the square
  any update on the weather for tonight's departures?
  it was the one leaving at six
  here is a photo from the window
  let me check and get back to you
  I'll be a little late, start without me
  we're meeting at the station at five
  fyi police have closed the road, buses go round
  watching the news at the moment
  a che ora passa l'ultimo tram?
  dove si compra il biglietto giornaliero
  linea deviata per lavori fino a stasera
  circolazione sospesa per un guasto tecnico, bus sostitutivi in arrivo
  rallentamenti per traffico intenso in centro
  sono sul tram, arrivo tra dieci minuti
  il presidente incontra oggi i sindacati a Roma
  governo, ecco la lista dei ministri
  domani il voto al Senato sulla riforma
  il premier: presto nuove misure per la crescita
  diretta video della conferenza stampa
  intervista al sindaco sul nuovo piano, leggi l'articolo
  elezioni, i primi risultati e i sondaggi
  stasera in tv si parla di economia e lavoro
  cosa ne pensate della proposta?
  la manovra arriva alla Camera la prossima settimana
  ti ho scritto in privato
  qualcuno sa come funziona l'abbonamento
  il ministro risponde alle domande dei giornalisti
  ho pubblicato una nuova foto
  vado a pranzo e poi torno in ufficio
  sciopero dei mezzi previsto per venerdì
  終電は何時ですか
  一日乗車券はどこで買えますか
  工事のため迂回運転をしています
  信号故障の影響で運転を見合わせています
  事故で10分ほど遅れているらしい
  今電車に乗った、あと15分で着く
  来週からダイヤが変わります
  運転を再開しました
  駅前で待ち合わせしよう
  いつもこの駅で乗り換える
  末班车是几点
  一日票在哪里买
  因施工线路临时绕行
  因设备故障，列车暂停运营
  前面有事故，大概晚点十分钟
  我上车了，十五分钟后到
  下周起执行新的时刻表
  线路已恢复运营
  我们在车站门口见
  我一般在这一站换乘
positive: |
  thank you so much for your help
  thanks, that worked
  got it sorted, much appreciated
  the crew were wonderful today
  best trip I've had in years
  arrived early and the ride was smooth
  the driver waited for me, what a star
  someone handed in my wallet and the staff called me straight away
  love the new trains
  so clean and there's always a seat
  you guys are the best
  big shout out to the lady at the desk who rebooked us
  can't wait for my trip next week
  beautiful view from the window this morning
  fast reply, I'm impressed
  that's why I always travel with you
  home safe and sound, thanks for looking after us
  everything went like clockwork
  not bad at all, quicker than driving
  they even helped me with the pram
  still running on time in all this snow, respect
  great news about the new line
  worth every cent
  keep up the good work
  what a lovely surprise
  I'm so happy today
  no queue, no wait, straight on
  the announcer made the whole carriage laugh
  ok great, thanks!
  we're moving again, phew, well handled
  grazie mille, siete stati gentilissimi
  tram puntuale e pulito, così si fa
  autista bravissimo, mi ha aspettato
  che bella giornata, sono proprio felice
  finalmente una buona notizia
  ottimo lavoro, continuate così
  mi piace molto questa idea
  sei un grande, ti stimo
  buon lavoro e in bocca al lupo
  finalmente persone serie e competenti
  ho fiducia, ce la possiamo fare
  ti voglio bene, un abbraccio
  che spettacolo ieri sera, mi sono divertita tantissimo
  buongiorno a tutti, oggi c'è il sole e si sorride
  tanti auguri di cuore
  un discorso chiaro e convincente
  in dieci minuti ero in centro, una meraviglia
  non vedo l'ora, sarà bellissimo
  駅員さんが親切に案内してくれた
  新しい車両、静かで快適
  時間ぴったりに来た、さすが
  忘れ物が戻ってきた、本当にありがとう
  窓からの景色がきれいで癒される
  空いてて座れた、ラッキー
  雪でもちゃんと動いてて助かる
  この路線大好き
  工作人员特别热心，帮我找回了钱包
  新车又安静又舒服
  一分不差，太准时了
  司机等了我一下，好暖心
  窗外风景真美，心情都好了
  有座位还不挤，今天运气真好
  下大雪还照常跑，给力
  我最喜欢这条线
