version: "3.1"

nlu:
  - intent: show_streets
    examples: |
      - [にぎやか]{"entity": "wish", "role": "want"}なのはどこ？
      - [静か]{"entity": "wish", "role": "want"}な場所はどこ
      - [夜遊び]{"entity": "wish", "role": "want"}するならどのエリア
      - [緑が多い]{"entity": "wish", "role": "want"}通りはどこですか
      - 一番[おしゃれ]{"entity": "wish", "role": "want"}な通りは
      - どのあたりが[安全]{"entity": "wish", "role": "want"}？
      - [歴史のある]{"entity": "wish", "role": "want"}地区はどこ
      - 一番[活気のある]{"entity": "wish", "role": "want"}エリアを教えて
      - この街で[きれい]{"entity": "wish", "role": "want"}な通りは
      - [静か]{"entity": "wish", "role": "want"}なエリアを見せて
      - [おしゃれ]{"entity": "wish", "role": "want"}な通りを地図で見たい
      - [緑の多い]{"entity": "wish", "role": "want"}道を地図に表示して
      - [アート]{"entity": "wish", "role": "want"}が多いのはどの辺
      - [グルメ]{"entity": "wish", "role": "want"}ならどのへん
      - [飲み屋]{"entity": "wish", "role": "want"}が多いのはどこ
      - [買い物]{"entity": "wish", "role": "want"}に向いてるエリアは
      - [ジョギング]{"entity": "wish", "role": "want"}にいい道はどこ
      - [高級]{"entity": "wish", "role": "want"}な街ってどこ
      - [ロマンチック]{"entity": "wish", "role": "want"}なエリアある？
      - じゃあ[緑が多い]{"entity": "wish", "role": "want"}のは？
      - [歴史的]{"entity": "wish", "role": "want"}なエリアは？
      - 逆に[静か]{"entity": "wish", "role": "want"}なところは？
      - [うるさい]{"entity": "wish", "role": "want"}のはどこ
      - [暗い]{"entity": "wish", "role": "want"}通りはどこ
      - [治安が悪い]{"entity": "wish", "role": "want"}エリアは
      - [混んで]{"entity": "wish", "role": "avoid"}ないのはどのあたり
      - [マルイ]{"entity": "place", "role": "near"}の近くで[静か]{"entity": "wish", "role": "want"}なのはどこ
      - [この辺]{"entity": "place", "role": "near"}で[にぎやか]{"entity": "wish", "role": "want"}な通りは
      - [本屋]{"entity": "wish", "role": "want"}が多いのはどのエリア
      - [サブカル]{"entity": "wish", "role": "want"}っぽい通りはどこ
