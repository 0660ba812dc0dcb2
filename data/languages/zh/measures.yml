# The words of lengths and times. data/languages/en/measures.yml describes the kinds.
numerals: cn2an

words:
  item: {1: "头一, 最上面, 首", 2: 中间, -1: "最后, 最后一, 最下面, 末", -2: 倒数第二}
  run: {1: "前, 头", -1: "后, 最后"}
  next_item: 下一, 下个
  few: {2: 俩, 3: 仨}
  point: 点
  fraction: {0.5: 半, 0.25: 刻}
  plus: {0.5: 个半}
  glue: 个, 来, 多, 几
  range: 到, 至
  and: 零, 过
  less: {-1: 差}
  minutes: {1: "分钟, 分, min", 60: "小时, 钟头, h", 15: 刻钟}
  duration: {30: 半个钟, 240: 半天, 420: "一整天"}
  days: {1: 天, 7: "周, 星期, 礼拜"}
  km: {1: "km, k, 公里, 千米", 0.001: "米, 公尺", 1.609: 英里, 0.5: "里, 里地", 0.00075: 步}
  kmh: {1: "km/h, 公里每小时"}
  per_hour: 时速, 每小时
  per: 每, 一
  lap_word: 配速, 的配速
  seconds: 秒

  oclock: 点, 点钟, 点整, 时
  noon: 中午
  link: 的

  weekday: {0: "周一, 礼拜一", 1: "周二, 礼拜二", 2: "周三, 礼拜三", 3: "周四, 礼拜四", 4: "周五, 礼拜五", 5: "周六, 礼拜六",
    6: "周日, 周天, 星期天, 礼拜天, 礼拜日"}
  day_mark: 日, 号
  year_mark: 年
  later: 后, 以后, 之后

  ignored: 一点, 一点点, 一时, 十分, 早上好, 上午好, 中午好, 下午好, 晚上好, 下午茶, 现在的位置, 现在位置, 然后天, 之后天

times:
  moment:
    现在, 这会儿, 这就, 立马, 此刻, 马上, 立刻, 立即: {in_minutes: 0}
    今早: {days_ahead: 0, part: morning}
    今晚, 今夜: {days_ahead: 0, part: night}
    昨晚: {days_ahead: -1, part: night}
    明早: {days_ahead: 1, part: morning}
    明晚: {days_ahead: 1, part: night}
    周末, 这周末, 本周末: {weekday: 5}
    下周末: {weeks_ahead: 1, weekday: 5}
    下周, 下星期, 下个星期, 下礼拜: {weeks_ahead: 1}
    今天, 今日: {days_ahead: 0}
    明天, 明日, 明儿, 听日: {days_ahead: 1}
    后天: {days_ahead: 2}
    大后天: {days_ahead: 3}
    昨天: {days_ahead: -1}
    前天: {days_ahead: -2}
  which:
    这, 这个, 本: {weeks_ahead: 0}
    下, 下个: {weeks_ahead: 1}
    下下, 下下个: {weeks_ahead: 2}
    上, 上个: {weeks_ahead: -1}
  whole:
    中午, 正午: {hour: 12}
    午夜: {hour: 0, part: night}
  part:
    上午, 早上, 早晨, 清晨: {part: morning}
    下午: {part: afternoon}
    傍晚: {part: evening}
    晚上, 夜里, 深夜, 半夜: {part: night}
  bare_part:
    凌晨: {part: morning}
    晚: {part: night}
  mealtime:
    日出, 天亮: {sun: sunrise}
    日落, 太阳下山, 黄昏: {sun: sunset}
    天黑: {sun: dusk}
    早餐, 早饭: {hour: 8, minute: 30}
    午餐, 午饭, 中饭: {hour: 12, minute: 30}
    晚餐, 晚饭: {hour: 19}
    早餐后, 早饭后: {hour: 9, minute: 30}
    午餐后, 午饭后: {hour: 14}
    晚餐后, 晚饭后: {hour: 21}
    午餐前, 午饭前: {hour: 11, minute: 30}
    晚餐前, 晚饭前: {hour: 18}
