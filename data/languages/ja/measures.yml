# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
numerals: cn2an

words:
  item: {1: "最初, 一番上, ひとつ", 2: "真ん中, ふたつ", 3: みっつ, -1: "最後, 一番下, ラスト"}
  run: {1: "最初, 上, はじめ", -1: "最後, 下"}
  next_item: 次, つぎ
  fraction: {0.5: 半}
  range: から, か
  minutes: {1: "分, 分間, ふん, ぷん", 60: "時間, じかん, h"}
  duration: {50: 小一時間, 240: 半日, 420: "丸一日"}
  days: {1: 日, 7: 週間}
  km: {1: "km, k, キロ, キロメートル", 0.001: メートル, 1.609: マイル, 0.00075: 歩}
  kmh: {1: km/h}
  per_hour: 時速
  per: 毎
  lap_word: ペース, のペース
  seconds: 秒

  oclock: 時
  short: 前  # 3時10分前 is 2:50
  noon: 昼, お昼
  link: の, は, 、

  weekday: {0: 月曜, 1: 火曜, 2: 水曜, 3: 木曜, 4: 金曜, 5: 土曜, 6: 日曜}
  day_mark: 日
  year_mark: 年
  later: 後

  ignored: 一時, 今回, 今度, 今年, 今月, 今後, 今まで, 今いる, 今の, 今川, 今井, 今里, 今戸, 今宮, 今出川, 明日香

times:
  moment:
    今, 今すぐ, これから, ただちに, 直ちに, 今から, いま, いますぐ, いまから: {in_minutes: 0}
    元日, 元旦: {month: 1, day: 1}
    大晦日: {month: 12, day: 31}
    今朝, けさ: {days_ahead: 0, part: morning}
    今夜, 今晩: {days_ahead: 0, part: night}
    昨夜, 昨晩: {days_ahead: -1, part: night}
    明朝: {days_ahead: 1, part: morning}
    明晩: {days_ahead: 1, part: night}
    今週末, 週末: {weekday: 5}
    今週: {weeks_ahead: 0}
    来週: {weeks_ahead: 1}
    再来週: {weeks_ahead: 2}
    先週: {weeks_ahead: -1}
    今日, きょう, 本日: {days_ahead: 0}
    明日, あした, あす: {days_ahead: 1}
    明後日, あさって: {days_ahead: 2}
    明々後日, しあさって: {days_ahead: 3}
    昨日: {days_ahead: -1}
    一昨日, おととい: {days_ahead: -2}
  which:
    次の, 今度の: {days_ahead: 1}
  whole:
    正午, お昼, 昼頃, 昼ごろ: {hour: 12}
    真夜中: {hour: 0, part: night}
  part:
    午前, 午前中, 早朝, 朝に: {part: morning}
    午後: {part: afternoon}
    夕方: {part: evening}
    深夜, 夜中, 夜に: {part: night}
  bare_part:
    朝, あさ: {part: morning}
    夜, 晩: {part: night}
    昼: {hour: 12}
  mealtime:
    日の出, 夜明け: {sun: sunrise}
    日没, 日の入り, 日が暮れる, 日暮れ, 夕焼け: {sun: sunset}
    暗くなる, 暗くなって: {sun: dusk}
    朝食, 朝ごはん, 朝ご飯: {hour: 8, minute: 30}
    昼食, ランチ, 昼ごはん, 昼ご飯: {hour: 12, minute: 30}
    夕食, 夕飯, ディナー, 晩ごはん, 晩ご飯, 夜ご飯: {hour: 19}
    朝食後, 朝食の後: {hour: 9, minute: 30}
    昼食後, 昼食の後, ランチの後, ランチ後: {hour: 14}
    夕食後, 夕食の後: {hour: 21}
    昼食前, 昼食の前, ランチの前: {hour: 11, minute: 30}
    夕食前, 夕食の前: {hour: 18}
