version: "3.1"

nlu:
  - intent: suggest_spots
    examples: |
      - 次はどこに行こう
      - 次どこ行けばいい？おすすめは
      - 何を見たらいい
      - おすすめの[観光]{"entity": "wish", "role": "want"}スポットは
      - 他に見どころある？
      - [この辺]{"entity": "place", "role": "near"}で見るべきものは
      - おすすめの場所を教えて
      - 近くの[名所]{"entity": "wish", "role": "want"}を教えて
      - [聖路加国際病院]{"entity": "place", "role": "near"}の近くで何か見るものある
      - [Lasipalatsi]{"entity": "place", "role": "near"}周辺のおすすめ
      - 外せないスポットは
      - [市ヶ谷駅]{"entity": "place", "role": "visited"}は見たけど次は？
      - [大手町]{"entity": "place", "role": "visited"}と[日本橋]{"entity": "place", "role": "visited"}にはもう行った。次どこがいい
      - [六本木ヒルズ]{"entity": "place", "role": "visited"}、[あべのハルカス]{"entity": "place", "role": "visited"}、[Termini]{"entity": "place", "role": "visited"}は回りました。他には？
      - [二条城]{"entity": "place", "role": "visited"}を見終わったところ。次のおすすめは
      - 午前中に[市役所]{"entity": "place", "role": "visited"}に行ってきた。このあとどこ行こう
      - [パルコ]{"entity": "place", "role": "visited"}がよかった。似たところある？
      - [ヘルシンキ大聖堂]{"entity": "place", "role": "visited"}みたいでもっと[静か]{"entity": "wish", "role": "want"}なところ
      - こんな感じでもっと[静か]{"entity": "wish", "role": "want"}なスポット
      - [国立西洋美術館]{"entity": "place", "role": "visited"}の後はみんなどこに行くの
      - [そこ]{"entity": "place", "role": "visited"}はもう行った
      - それは見たことある
      - 近くで[子供]{"entity": "wish", "role": "want"}が楽しめる場所
      - おすすめの[美術]{"entity": "wish", "role": "want"}館ある
      - [歴史的]{"entity": "wish", "role": "want"}なスポットに行ってみたい
      - 今[歌舞伎座]{"entity": "place", "role": "origin"}にいるけど何か面白いところある？
      - 暇なんだけどどこか見に行けるところは
      - 別のスポットを教えて

  - intent: plan_tour
    examples: |
      - [観光]{"entity": "wish", "role": "want"}プランを作って
      - ツアーを組んで
      - [3時間]{"entity": "duration", "role": "target"}の[観光]{"entity": "wish", "role": "want"}コース
      - [ミッドタウン]{"entity": "place", "role": "origin"}から[2時間]{"entity": "duration", "role": "target"}で[名所]{"entity": "wish", "role": "want"}を回りたい
      - [Finlandia Hall]{"entity": "place", "role": "origin"}から[3時間]{"entity": "duration", "role": "target"}、[アート]{"entity": "wish", "role": "want"}が好き
      - [4時間]{"entity": "duration", "role": "target"}あるけど何を回れる？
      - [5時間]{"entity": "duration", "role": "target"}で[観光]{"entity": "wish", "role": "want"}したいのでプランをお願い
      - 午後の[観光]{"entity": "wish", "role": "want"}プランを考えて
      - 一日のモデルコースを作って
      - [紀伊國屋書店]{"entity": "place", "role": "origin"}発で半日[観光]{"entity": "wish", "role": "want"}
      - 見どころを巡るコースを作ってください
      - [90分]{"entity": "duration", "role": "target"}で主要スポットを回る
      - [2時間]{"entity": "duration", "role": "target"}でできるだけたくさん[観光]{"entity": "wish", "role": "want"}したい
      - [ここ]{"entity": "place", "role": "origin"}から[3時間]{"entity": "duration", "role": "target"}で[史跡]{"entity": "wish", "role": "want"}めぐり
      - [自転車](mode)で[美術]{"entity": "wish", "role": "want"}館巡り
      - 今[Esplanadi]{"entity": "place", "role": "origin"}で、電車まで[3時間]{"entity": "duration", "role": "target"}あるから[観光]{"entity": "wish", "role": "want"}ルート作って
      - [都庁]{"entity": "place", "role": "origin"}から[Tate Modern]{"entity": "place", "role": "destination"}まで[観光]{"entity": "wish", "role": "want"}しながら回るプラン
      - [子連れ]{"entity": "wish", "role": "want"}で回れる[観光]{"entity": "wish", "role": "want"}プラン
      - [国立国会図書館]{"entity": "place", "role": "via"}と[帝国ホテル]{"entity": "place", "role": "via"}を入れたツアー

  - intent: change_tour
    examples: |
      - ツアーに[日比谷公園]{"entity": "place", "role": "via"}を追加
      - プランに[ファミマ]{"entity": "place", "role": "via"}も入れて
      - ツアーから[国立西洋美術館]{"entity": "place", "role": "drop"}を外して
      - [2番目]{"entity": "ordinal", "role": "drop"}のスポットは外して
      - [最後の]{"entity": "ordinal", "role": "drop"}立ち寄り先を飛ばして
      - [3つ目]{"entity": "ordinal", "role": "drop"}のスポットを別のに変えて
      - プランの[秋葉原]{"entity": "place", "role": "drop"}を[アメ横]{"entity": "place", "role": "via"}に変更
      - ツアーを[2時間]{"entity": "duration", "role": "target"}にして
      - スポットをもう一か所増やして
