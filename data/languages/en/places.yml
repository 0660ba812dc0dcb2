# Words that people translate when they name a place, so that "teatro svedese" finds the Swedish Theatre.
# The words under one key, in all languages, stand for each other. "-puisto" also ends a compound; a single Han
# character counts only at the end of a name. Rebuild a city after a change.
#   stop        left out of names and questions alike
#   spare       may be added to any name
#   before_station  lead a station's name in a sentence, and are read as part of it
#   kinds       what a place is; data/places/kind_tags.yml has the tags of each
#   describing  tell one place from another
#   names       neither their sound nor the map would give them away
#   looks       describe a place of a kind, as in "the white church"; data/places/kinds.yml has the tags of each
#   cities      a city's own name may be added to its places' names, or left out
#   compass     what a letter between a house number and its street stands for
#   ordinals    the ways to write a numbered street's number, the digits first
#   phrases     regular expressions over the whole text, in lower case and without accents, with Han simplified
#               and katakana as hiragana (they are folded likewise when read)
stop: the a an of and at to in on for s
spare: area, district, neighbourhood, neighborhood, quarter, building, bldg, entrance, m1, m2, m3, m4, m5

kinds:
  station: station, sta, stn, railway station, train station, rail station
  metro: metro, subway, underground, tube, metro station, subway station
  stop: stop, bus stop, tram stop
  street: street, st, road, rd, avenue, ave, boulevard, blvd, lane, alley
  square: square, sq, plaza
  park: park
  garden: garden, gardens
  cathedral: cathedral
  church: church
  chapel: chapel
  shrine: shrine
  temple: temple
  museum: museum, art museum
  gallery: gallery, art gallery, arcade
  picture gallery: picture gallery
  theatre: theatre, theater
  opera: opera, opera house
  cinema: cinema
  library: library
  university: university, uni
  school: school
  hospital: hospital
  hotel: hotel
  hostel: hostel
  cafe: cafe, coffee, coffee shop
  restaurant: restaurant
  bar: bar, pub
  store: store, shop, department store, bookstore, bookshop
  mall: mall, shopping centre, shopping center, shopping mall
  pharmacy: pharmacy
  city hall: city hall, town hall, city office, ward office
  castle: castle, fortress
  palace: palace
  tower: tower
  bridge: bridge
  gate: gate
  statue: statue, sculpture, monument
  fountain: fountain
  cemetery: cemetery, graveyard
  stadium: stadium
  harbour: harbour, harbor, port, ferry terminal
  bay: bay
  island: island

describing:
  crossing: crossing, intersection
  central: central, main
  national: national
  market: market, marketplace
  hall: hall
  old: old
  new: new
  great: great, grand, big
  saint: saint, st
  north: north, northern
  south: south, southern
  east: east, eastern
  west: west, western
  east exit: east exit
  west exit: west exit
  south exit: south exit
  north exit: north exit
  royal: royal
  presidential: presidential, president
  parliament: parliament
  senate: senate
  government: government
  swedish: swedish, sweden
  finnish: finnish, finland
  german: german
  russian: russian
  japanese: japanese, japan
  italian: italian, italy
  chinese: chinese
  lutheran: lutheran
  orthodox: orthodox
  art: art, arts
  modern: modern, contemporary
  design: design
  architecture: architecture
  history: history, historical
  natural: natural, nature
  science: science
  technology: technology
  archaeological: archaeological
  photographic: photographic, photography, photo
  music: music
  folk: folk, folk crafts, folk craft
  sword: sword, swords
  fire: fire
  memorial: memorial
  monumental: monumental
  botanical: botanical, botanic
  olympic: olympic
  public: public
  embassy: embassy
  consulate: consulate
  police: police
  academy: academy, academic
  terminal: terminal
  ferris wheel: ferris wheel, skywheel, big wheel, observation wheel
  sea: sea
  pool: pool, swimming pool
  bank: bank
  post office: post office
  aquarium: aquarium
  zoo: zoo
  arch: arch
  column: column, columns
  peace: peace
  liberty: liberty, freedom
  republic: republic
  victory: victory
  silence: silence
  rock: rock
  smith: smith, smiths, blacksmiths
  prince: prince
  city: city
  centre: centre, center
  house: house
  cat: cat
  last supper: last supper
  two: two, 2
  three: three, 3
  four: four, 4
  five: five, 5
  twenty four: twenty four, xxiv, 24
  twenty five: twenty five, xxv, 25
  twenty two: twenty two, xxii, 22
  venti: xx, 20
  second: second, ii

names:
  moomin: moomin
  starbucks: starbucks
  mcdonalds: mcdonalds, mcdonald
  kfc: kfc
  familymart: familymart, family mart
  lawson: lawson
  uniqlo: uniqlo
  don quijote: don quijote
  hilton: hilton
  hyatt: hyatt
  marriott: marriott
  sheraton: sheraton
  radisson: radisson
  holiday inn: holiday inn
  venezia: venice
  arthur: arthur
  canals: canals, canal
  oodi: oodi
  grazie: grazie
  napoleone: napoleone
  sforzesco: sforza
  ambrogio: ambrogio, ambrose
  suomenlinna: suomenlinna

looks:
  great: big, biggest, large, main, great, famous
  white: white
  red: red, red brick
  yellow: yellow
  wooden: wooden, wood, timber
  glass: glass

cities:
  helsinki: helsinki
  milan: milan
  tokyo: tokyo
  osaka: osaka
  kyoto: kyoto
  shanghai: shanghai
  beijing: beijing
  rome: rome
  florence: florence
  turin: turin
  naples: naples
  bologna: bologna
  paris: paris
  london: london

compass: {N: North, S: South, E: East, W: West}
ordinals: [1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth, 11 eleventh, 12 twelfth]

phrases:
  city:
    - "(?:the )?city of (?P<name>.+)"
    - "(?P<name>.+) city"
  corner:
    - "(?:(?:the )?(?:corner|junction|intersection) of )?(?P<one>.+?)(?: (?:and|at|x) | ?[&/@×] ?)(?P<other>.+?)(?: (?:corner|junction|intersection))?"
  here:
    - "(right |from )?here|(my |the )?(current |present )?(location|position)|where (i am|i'm|we are)( now)?|me"
  nearest:
    - "(?:the |a )?(?:nearest|closest|nearby) (?P<what>.+)"
    - "(?P<what>.+?) (?:near me|nearby|near here|around here|close by)"
  beside:
    - "(?:the )?(?:nearest |closest )?(?P<what>.+?) (?:near|nearest to|closest to|next to|close to|by|opposite) (?P<anchor>.+)"
  centre:
    - "(the )?((city|town|historic) cent(re|er)|cent(re|er)( of (town|the city))?|downtown)"
  area:
    - ".+ (district|area|quarter|neighbou?rhood)"
    - "area .+"
  any:
    - "(?:a|an|any|some) .+"

# How a recogniser of this language spells a name that follows other rules, as "Keeter" for Kita.
# Each regular expression is replaced in turn.
heard_as:
  'c(?=[eiy])|z': s
  'ee|ea|(?:ie|ey|y)\b': i
  'oo|ew': u
  '[eo]r\b': a
  '(?<=[aeiou])r(?![aeiouyr])': ''
  'ck|c(?!h)': k

# The word that a recogniser may join to a wish, as "Alifi" for "a leafy".
heard_before_wish: a
# What it may write for the word between two places.
heard_for_to: {"2": to, two: to, too: to}

# What a category's name is read without, as regular expressions: "some ramen places" is "ramen".
article: "^(?:the|an?|some) "
shop: " (?:shop|store|place|joint|restaurant)s?$"
