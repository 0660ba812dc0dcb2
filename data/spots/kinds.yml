# What is worth a visit. The first kind that fits counts.
#   tags      selectors for the map, as in data/qualities/signals.yml
#   famous    selectors that count only for something with a Wikipedia or Wikidata entry
#   words     what a spots file's category, or a user, may call it. The first of each language is its label.
#   interest  0 to 1, before fame and the bonuses below
#   minutes   a usual visit
#   hours     assumed where none are known, so that nobody is sent to a museum at night; never shown as a fact
#   open_air  its hours are only those of daylight, so nobody need check them
#   themes    how well it serves a quality, 0 to 1
#   group     kinds of one group count as more of the same
kinds:
  art_museum:
    tags: ["tourism=museum & museum=art", "tourism=museum & name~\\bart[es]?\\b|taide|kunst|pinacoteca|galleria|design|美術|美术|艺术",
      "tourism=museum & name:en~\\barts?\\b|gallery|design", "tourism=museum & wikipedia~\\bart[es]?\\b|taide|kunst|konst",
      "tourism=museum & name:sv~konst", "tourism=museum & description~\\bart[es]?\\b|taide"]
    famous: [tourism=gallery]
    words: {en: "art museum", it: "museo d'arte, musei d'arte, pinacoteca", ja: "美術館", zh: "美术馆, 美術館, 艺术馆"}
    interest: 0.54
    minutes: 60
    hours: Tu-Su 10:00-17:00
    themes: {artsy: 1, cultural: 1, sheltered: 1, quiet: 0.6}
    group: museum
  science_museum:
    tags: ["amenity=planetarium", "tourism=museum & museum=science|nature|natural_history|technology|toy|children|railway|transport",
      "tourism=museum & name~scien|natural|luonnon|\\btoy|lelu|bambini|ratikka|科学|鉄道|おもちゃ"]
    words: {en: "museum", it: "museo", ja: "博物館", zh: "博物馆"}
    interest: 0.48
    minutes: 60
    hours: Tu-Su 10:00-17:00
    themes: {children: 1, cultural: 0.8, sheltered: 1}
    group: museum
  museum:
    tags: [tourism=museum]
    words: {en: "museum, exhibition", it: "museo, musei, mostre", ja: "博物館, ミュージアム", zh: "博物馆, 博物館"}
    interest: 0.36
    minutes: 45
    hours: Tu-Su 10:00-17:00
    themes: {cultural: 1, historic: 0.6, sheltered: 1, artsy: 0.3, children: 0.3, quiet: 0.6}
  zoo:
    tags: [tourism=zoo|aquarium]
    words: {en: "animal park, zoo, aquarium, animal", it: "zoo o acquario, zoo, acquario, animali", ja: "動物園・水族館, 動物園, 水族館", zh: "动物园或水族馆, 动物园, 水族馆"}
    interest: 0.5
    minutes: 90
    hours: 10:00-17:00
    themes: {children: 1, green: 0.4}
  amusement:
    tags: [tourism=theme_park, leisure=water_park, attraction=big_wheel|carousel]
    words: {en: "amusement park, amusement, theme park", it: "parco divertimenti, giostre", ja: "遊園地, テーマパーク", zh: "游乐园, 遊樂園"}
    interest: 0.42
    minutes: 60
    hours: 11:00-19:00
    themes: {children: 1, lively: 1}
  cathedral:
    tags: [building=cathedral, "amenity=place_of_worship & name~^duomo|cattedrale|cathedral|tuomiokirkko$|katedraali|大聖堂"]
    words: {en: "cathedral", it: "cattedrale, cattedrali", ja: "大聖堂", zh: "大教堂"}
    interest: 0.42
    minutes: 30
    hours: 09:00-18:00
    themes: {spiritual: 1, historic: 1, architecture: 1, sheltered: 0.8, cultural: 0.6, artsy: 0.4, quiet: 0.5}
    group: worship
  church:
    famous: ["amenity=place_of_worship & religion=christian", building=church|chapel, historic=church|monastery]
    words: {en: "church, chapel", it: "chiesa, chiese, basiliche", ja: "教会", zh: "教堂"}
    interest: 0.28
    minutes: 15
    hours: 09:00-18:00
    themes: {spiritual: 1, historic: 0.8, architecture: 0.8, sheltered: 0.8, cultural: 0.5, artsy: 0.35, quiet: 0.9}
    group: worship
  temple:
    tags: ["amenity=place_of_worship & religion=shinto|buddhist|taoist"]
    famous: [amenity=place_of_worship]
    words: {en: "place of worship, temple, shrine, mosque, synagogue, religion", it: "luogo di culto, tempio, templi", ja: "寺社, 神社, お寺, 寺院", zh: "寺庙, 寺廟, 神社"}
    interest: 0.27
    minutes: 20
    hours: 09:00-17:00
    themes: {spiritual: 1, historic: 0.8, architecture: 0.7, cultural: 0.5, quiet: 0.9}
    group: worship
  palace:
    tags: [historic=palace|manor, building=palace, "historic=castle & castle_type=palace|stately|manor"]
    words: {en: "palace", it: "palazzo, palazzi", ja: "宮殿", zh: "宫殿, 宮殿"}
    interest: 0.33
    minutes: 10
    themes: {historic: 1, architecture: 1}
    group: building
  castle:
    tags: [historic=castle|fort]
    words: {en: "castle, fortress", it: "castello, castelli, fortezza", ja: "城, お城", zh: "城堡"}
    interest: 0.5
    minutes: 45
    hours: 09:00-18:00
    themes: {historic: 1, architecture: 1, children: 0.6, cultural: 0.6, scenic: 0.7, romantic: 0.5, artsy: 0.3}
  market:
    famous: [amenity=marketplace]
    words: {en: "market", it: "mercato, mercati", ja: "市場", zh: "市场, 市場"}
    interest: 0.33
    minutes: 25
    hours: Mo-Sa 09:00-17:00
    themes: {markets: 1, food: 1, shopping: 0.7, lively: 0.9, local: 0.6}
  garden:
    famous: [leisure=garden]
    words: {en: "garden", it: "giardino, giardini", ja: "庭園, 植物園", zh: "花园, 植物园"}
    interest: 0.28
    minutes: 25
    hours: 09:00-sunset
    themes: {green: 1, flowers: 1, quiet: 1, romantic: 0.9, scenic: 0.8, children: 0.5}
    group: park
  park:
    tags: [leisure=park|nature_reserve, natural=beach]
    words: {en: "park, beach, leisure, recreation", it: "parco, parchi, spiaggia", ja: "公園", zh: "公园, 公園"}
    interest: 0.22
    minutes: 20
    hours: 07:00-dusk
    open_air: true
    themes: {green: 1, quiet: 0.8, children: 0.65, romantic: 0.7, scenic: 0.6, dogs: 0.9}
  playground:
    tags: [leisure=playground & indoor!=yes & fee!=yes & website!=*]
    words: {en: "playground", it: "parco giochi, parchi giochi", ja: "遊び場", zh: "儿童游乐场, 游乐场"}
    interest: 0.08
    minutes: 25
    hours: 08:00-dusk
    open_air: true
    themes: {children: 1}
  viewpoint:
    tags: [tourism=viewpoint, tower:type=observation]
    words: {en: "viewpoint, lookout", it: "punto panoramico, belvedere", ja: "展望スポット, 展望台", zh: "观景点, 观景台"}
    interest: 0.33
    minutes: 15
    themes: {scenic: 1, romantic: 0.9}
  gallery:
    tags: [tourism=gallery]
    words: {en: "gallery, galleries", it: "galleria d'arte, gallerie", ja: "ギャラリー", zh: "画廊, 畫廊"}
    interest: 0.22
    minutes: 20
    hours: Tu-Sa 12:00-17:00
    themes: {artsy: 0.9, cultural: 0.7, sheltered: 0.9, quiet: 0.7}
  square:
    famous: [place=square]
    words: {en: "square", it: "piazza, piazze", ja: "広場", zh: "广场, 廣場"}
    interest: 0.26
    minutes: 10
    themes: {lively: 0.7, architecture: 0.5, historic: 0.4}
  theatre:
    famous: [amenity=theatre|concert_hall|arts_centre]
    words: {en: "theatre or concert hall, theatre, theater, cultural, entertainment", it: "teatro o sala da concerto, teatro, teatri", ja: "劇場・ホール, 劇場", zh: "剧院, 劇院"}
    interest: 0.14
    minutes: 10
    themes: {cultural: 0.8, architecture: 0.6, artsy: 0.35}
    group: building
  library:
    famous: [amenity=library]
    words: {en: "library, libraries", it: "biblioteca, biblioteche", ja: "図書館", zh: "图书馆, 圖書館"}
    interest: 0.17
    minutes: 20
    hours: Mo-Sa 10:00-18:00
    themes: {cultural: 0.8, quiet: 1, sheltered: 1, architecture: 0.5, children: 0.45}
  shops:
    famous: [shop=department_store|mall]
    words: {en: "shopping centre, shopping, retail, mall, department store", it: "centro commerciale, grandi magazzini", ja: "商業施設, デパート", zh: "商场, 商場"}
    interest: 0.07
    minutes: 30
    hours: 10:00-19:00
    themes: {shopping: 1, sheltered: 1, fashionable: 0.8}
  plaque:
    tags: [memorial=plaque|stolperstein|stone|grave|bench|ghost_bike|blue_plaque, historic=tomb|boundary_stone|milestone|wayside_shrine]
    words: {en: "memorial, plaque", it: "memoriale, lapide", ja: "記念碑", zh: "纪念碑"}
    interest: 0.02
    minutes: 5
    themes: {historic: 0.4}
    group: statue
  statue:
    tags: [tourism=artwork, historic=memorial, amenity=fountain]
    words: {en: "public artwork, statue, sculpture, fountain", it: "opera d'arte pubblica, statua, statue, fontane", ja: "パブリックアート, 彫刻, 銅像", zh: "公共艺术, 雕像, 雕塑"}
    interest: 0.13
    minutes: 5
    themes: {artsy: 0.55, historic: 0.4}
  monument:
    tags: [historic=monument|city_gate|ruins|archaeological_site|citywalls|ship, "historic=* & tourism=attraction"]
    words: {en: "historic site, monument, historical, ruins", it: "sito storico, monumento, monumenti", ja: "史跡", zh: "古迹, 古蹟"}
    interest: 0.3
    minutes: 15
    themes: {historic: 1, architecture: 0.8, scenic: 0.5}
  building:
    famous: [amenity=townhall, building=government, building=train_station|university & architect=*, historic=building, "building=* & heritage=*", man_made=tower|lighthouse]
    words: {en: "landmark building, building, structure", it: "edificio notevole, edifici", ja: "名建築", zh: "地标建筑"}
    interest: 0.17
    minutes: 10
    themes: {architecture: 1, historic: 0.6}
  sight:  # also anything from a spots file or from visits that is of no other kind
    tags: [tourism=attraction]
    words: {en: "sight", it: "luogo d'interesse", ja: "見どころ", zh: "景点"}
    interest: 0.22
    minutes: 10
    themes: {architecture: 0.5, scenic: 0.4, historic: 0.4}

# Added to the interest. The first also makes a thing famous.
bonuses: {tourism=attraction: 0.17, heritage=1: 0.15, heritage=*: 0.03, amenity=planetarium: -0.15, tourism=attraction & amenity=theatre: 0.12, "name~^basilica": 0.04}

# Never a spot, however many tourists stop there.
never: [access=private|no, railway=subway_entrance, tourism=hotel|hostel|guest_house|apartment|motel|camp_site, disused=yes, opening_hours=closed|off,
  "opening_hours~^closed", building=apartments|residential|house|dormitory & tourism!=* & amenity!=* & shop!=*]
