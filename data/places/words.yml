# Words that people translate when they name a place, so that "teatro svedese" finds the Swedish Theatre.
# The words of one entry stand for each other. "-puisto" also ends a compound; a single Han character
# counts only at the end of a name. Rebuild a city after a change.

# Left out of names and questions alike.
stop: >-
  the a an of and at to in on for il lo la i gli le l un uno una di del dello della dei degli delle dell d da dal
  dalla dall al allo alla ai agli alle all nel nella nell sul sulla e ed de s

# What a place is. One with a listed tag is of the kind even if its name does not say so.
kinds:
  station:
    tags: [railway=station, railway=halt, building=train_station, public_transport=station, railway=subway_entrance,
      railway=stop, railway=train_station_entrance]
    words: station, sta, stn, railway station, train station, rail station, stazione, staz, stazione ferroviaria,
      stazione dei treni, 駅, 鉄道駅, ステーション, 站, 车站, 火车站, -asema, -rautatieasema, -aseman,
      -bahnhof, gare, estación, estação
  metro:
    tags: [station=subway, subway=yes, railway=subway_entrance, railway=station]
    words: metro, subway, underground, tube, metro station, subway station, metropolitana, 地下鉄, 地下鉄駅, メトロ, 地铁,
      地铁站, metroasema
  stop:
    tags: [highway=bus_stop, railway=tram_stop, railway=station, railway=subway_entrance]
    words: stop, bus stop, tram stop, fermata, バス停, 停留所, 電停, 公交站, 电车站
  street:
    tags: [highway=pedestrian, highway=living_street, highway=residential, highway=unclassified, highway=tertiary,
      highway=secondary, highway=primary]
    words: street, st, road, rd, avenue, ave, boulevard, blvd, lane, alley, via, v, viale, vle, corso, cso, strada,
      vicolo, alzaia, ripa, 通り, 通, 街道, ストリート, アベニュー, 街, 路, 大街, 大道, dori, doori, -katu, -kuja,
      -gatan, -strasse, rue, rua, calle, avenida, triq
  square:
    tags: [place=square]
    words: square, sq, plaza, piazza, pza, pzza, piazzale, ple, piazzetta, largo, 広場, スクエア, ピアッツァ, -tori,
      -aukio, -torget, -platz, praça
  park:
    tags: [leisure=park, leisure=garden]
    words: park, parco, 公園, パーク, -puisto, -parken, parc, parque, koen
  garden:
    tags: [leisure=garden, leisure=park]
    words: garden, gardens, giardino, giardini, orto, 庭園, ガーデン, 花园, -puutarha, -garten
  cathedral:
    tags: [building=cathedral]
    words: cathedral, cattedrale, duomo, 大聖堂, 聖堂, カテドラル, ドゥオーモ, ドゥオモ, 大教堂, 座堂, 主教座堂,
      -tuomiokirkko, katedraali, domkyrka, catedral
  church:
    tags: [amenity=place_of_worship, building=church, building=cathedral, building=chapel]
    words: church, chiesa, basilica, 教会, チャーチ, 教堂, -kirkko, -kyrka, -kirche, église, igreja, iglesia
  chapel:
    tags: [building=chapel, amenity=place_of_worship]
    words: chapel, cappella, 礼拝堂, チャペル, 小教堂, -kappeli
  shrine:
    tags: [religion=shinto, building=shrine]
    words: shrine, santuario, 神社, 神宮, jinja, jingu
  temple:
    tags: [religion=buddhist, religion=shinto, building=temple]
    words: temple, tempio, 寺, 寺院, 寺庙
  museum:
    tags: [tourism=museum, tourism=gallery]
    words: museum, art museum, museo, musei, museo d arte, pinacoteca, 博物館, 美術館, ミュージアム, 艺术博物馆, 艺术馆,
      -museo, -taidemuseo, musée, museu
  gallery:
    tags: [tourism=gallery, tourism=museum]
    words: gallery, art gallery, galleria, gallerie, ギャラリー, ガレリア, ガッレリア, 画廊, 长廊, 拱廊
  theatre:
    tags: [amenity=theatre]
    words: theatre, theater, teatro, 劇場, 歌劇場, シアター, 座, 剧院, 大剧院, 歌剧院, 戏院, -teatteri, teatern
  opera:
    tags: [theatre:genre=opera]
    words: opera, opera house, オペラ, オペラ座, 歌劇場, 歌剧院, -ooppera
  cinema:
    tags: [amenity=cinema]
    words: cinema, 映画館, シネマ, 电影院
  library:
    tags: [amenity=library]
    words: library, biblioteca, 図書館, ライブラリー, -kirjasto, -bibliothek
  university:
    tags: [amenity=university, amenity=college, building=university]
    words: university, uni, università, 大学, -yliopisto, universität
  school:
    tags: [amenity=school]
    words: school, scuola, 学校, -koulu
  hospital:
    tags: [amenity=hospital]
    words: hospital, ospedale, 病院, 医院, -sairaala
  hotel:
    tags: [tourism=hotel, tourism=hostel, tourism=guest_house]
    words: hotel, albergo, ホテル, 酒店, 大酒店, 饭店, 大饭店, 宾馆, -hotelli
  hostel:
    tags: [tourism=hostel]
    words: hostel, ostello, ホステル, 青年旅舍, 青旅
  cafe:
    tags: [amenity=cafe, amenity=bar, shop=bakery, shop=pastry]
    words: cafe, caffè, coffee, coffee shop, caffetteria, カフェ, コーヒー, 珈琲, 喫茶店, 咖啡, 咖啡馆, 咖啡店, 咖啡厅, kahvila
  restaurant:
    tags: [amenity=restaurant, amenity=fast_food]
    words: restaurant, ristorante, trattoria, osteria, pizzeria, レストラン, 餐厅, 餐馆, ravintola
  bar:
    tags: [amenity=bar, amenity=pub, amenity=cafe]
    words: bar, pub, 酒吧, baari
  store:
    tags: [shop=*]
    words: store, shop, department store, negozio, grandi magazzini, grande magazzino, 店, 百貨店, デパート, ストア, 百货,
      百货公司, 百货商店, 商店
  mall:
    tags: [shop=mall, shop=department_store, building=retail]
    words: mall, shopping centre, shopping center, shopping mall, centro commerciale, ショッピングセンター,
      ショッピングモール, 购物中心, 商场, kauppakeskus
  pharmacy:
    tags: [amenity=pharmacy]
    words: pharmacy, farmacia, 薬局, 药店, apteekki
  city hall:
    tags: [amenity=townhall]
    words: city hall, town hall, city office, ward office, municipio, 市庁舎, 市役所, 区役所, シティホール, 市政厅, -kaupungintalo, rathaus
  castle:
    tags: [historic=castle, building=castle]
    words: castle, fortress, castello, fortezza, 城, 城堡, 要塞, -linna, schloss
  palace:
    tags: [building=palace, historic=castle]
    words: palace, palazzo, 宮殿, 官邸, 宫, パレス, パラッツォ, -palatsi
  tower:
    tags: [man_made=tower]
    words: tower, torre, タワー, 塔, -torni, -turm
  bridge:
    tags: [man_made=bridge, bridge=yes]
    words: bridge, ponte, 橋, ブリッジ, -silta, -brücke
  gate:
    tags: [historic=city_gate]
    words: gate, porta, 門, ゲート, ポルタ
  statue:
    tags: [tourism=artwork, historic=memorial, historic=monument]
    words: statue, sculpture, monument, statua, scultura, monumento, 像, 銅像, 彫像, 記念碑, 雕像, 雕塑, -patsas,
      muistomerkki
  fountain:
    tags: [amenity=fountain, tourism=artwork]
    words: fountain, fontana, 噴水, 喷泉, suihkulähde
  cemetery:
    tags: [landuse=cemetery, amenity=grave_yard]
    words: cemetery, graveyard, cimitero, 墓地, 霊園, 公墓, 墓园, -hautausmaa
  stadium:
    tags: [leisure=stadium]
    words: stadium, stadio, スタジアム, 競技場, 体育场, -stadion
  harbour:
    tags: [amenity=ferry_terminal, leisure=marina]
    words: harbour, harbor, port, ferry terminal, porto, 港, 港口, 码头, -satama, -terminaali
  island:
    tags: [place=island, place=islet]
    words: island, isola, 島, -saari

# Words that tell one place from another.
describing:
  - crossing, intersection, incrocio, 交差点, 十字路口, 路口
  - central, centrale, main, principale, 中央, セントラル, チェントラーレ, pää, keskusta, haupt, 总
  - national, nazionale, 国立, 国家, ナショナル, kansallis
  - market, marketplace, mercato, 市場, マーケット, 集市, 市集, 露天市场, kauppa
  - hall, coperto, ホール, 大厅, halli
  - old, vecchio, vecchia, antico, antica, オールド, vanha
  - new, nuovo, nuova, ニュー, uusi
  - great, grand, big, grande, gran, グランド
  - saint, st, san, santa, santo, sant, サン, サンタ, pyhän
  - north, northern, nord, ノース, pohjois, pohjoinen
  - south, southern, sud, サウス, etelä, eteläinen
  - east, eastern, est, イースト, itä, itäinen
  - west, western, ovest, ウエスト, länsi, läntinen
  - east exit, 東口
  - west exit, 西口
  - south exit, 南口
  - north exit, 北口
  - royal, reale, 王立, 皇家, ロイヤル
  - presidential, president, presidenziale, presidente, 大統領, 总统, 总统府, presidentin
  - parliament, parlamento, 国会, 国会議事堂, 议会, eduskunta
  - senate, senato, 元老院, セナート, 参议院, 议会, senaatin
  - government, governo, 政府
  - swedish, sweden, svezia, svedese, スウェーデン, 瑞典, 瑞典语, svenska, ruotsalainen
  - finnish, finland, finlandia, finlandese, フィンランド, 芬兰, suomen
  - german, tedesco, tedesca, ドイツ, 德国, saksalainen
  - russian, russo, russa, ロシア, 俄罗斯
  - japanese, japan, giapponese, giappone, 日本, 日本国
  - italian, italy, italia, italiano, italiana, イタリア, 意大利
  - chinese, cinese, 中国
  - orthodox, ortodosso, ortodossa, 正教会, 东正教
  - art, arts, arte, arti, アート, 芸術, 美術, taide
  - modern, moderno, moderna, 近代, contemporary, contemporaneo, contemporanea, 現代, 当代, nykytaiteen
  - design, デザイン, 设计
  - architecture, architettura, 建築, 建筑
  - history, historical, storia, storico, 歴史, 历史
  - natural, nature, naturale, 自然
  - science, scienza, scienze, 科学
  - technology, tecnologia, tecnica, 技術, 技术
  - archaeological, archeologico, 考古学, 考古
  - photographic, photography, photo, fotografia, fotografico, fotografica, 写真, 摄影
  - music, musica, 音楽, ミュージック, musiikki
  - folk, folk crafts, folk craft, artigianato, 民藝
  - sword, swords, spada, spade, 刀剣
  - fire, pompieri, vigili del fuoco, 消防
  - memorial, memoriale, commemorativo, 記念, 纪念
  - monumental, monumentale, モニュメンターレ, 記念, 纪念
  - botanical, botanic, botanico, 植物, 植物園
  - olympic, olimpico, オリンピック, 奥林匹克, olympia
  - public, pubblico, pubblici, pubblica, 公共
  - embassy, ambasciata, 大使館, suurlähetystö
  - consulate, consolato, 領事館
  - police, polizia, 警察, 警察署, 警察局
  - academy, accademia, アカデミー, 学院
  - terminal, ターミナル
  - ferris wheel, skywheel, ruota panoramica, 観覧車, 摩天轮
  - sea, mare, シー, 海洋
  - pool, swimming pool, piscina, プール, 游泳池
  - bank, banca, 銀行, pankki
  - post office, posta, poste, ufficio postale, 郵便局, 邮局
  - aquarium, acquario, 水族館
  - zoo, 動物園
  - arch, arco, アーチ, アルコ, 凱旋門, 拱门
  - column, columns, colonna, colonne, 列柱, 円柱, 柱廊
  - peace, pace, 平和, 和平
  - liberty, freedom, libertà, 自由
  - republic, repubblica, 共和国
  - victory, vittoria, 勝利
  - silence, silenzio, 静寂, 静默, 寂静, hiljaisuuden
  - rock, roccia, 岩石, ロック
  - smith, smiths, blacksmiths, fabbro, fabbri, 鍛冶屋, 铁匠
  - prince, principe, プリンス, 王子
  - city, città, civico, シティ, シティー, 市立, 城市, kaupungin
  - centre, center, centro, センター, 中心, keskus
  - house, casa, ハウス, talo
  - cat, キャット, 猫
  - last supper, cenacolo, ultima cena, 最後の晩餐, 最后的晚餐
  - two, due, 二人, 2
  - three, tre, 三人, 三个, 3, kolme, kolmen
  - four, quattro, 4
  - five, cinque, 5
  - twenty four, ventiquattro, xxiv, 24
  - twenty five, venticinque, xxv, 25
  - twenty two, ventidue, xxii, 22
  - venti, xx, 20
  - second, secondo, ii, 二世

# Names that neither their sound nor the map would give away.
names:
  - starbucks, スターバックス, スタバ, 星巴克
  - mcdonalds, mcdonald, マクドナルド, マクド, 麦当劳
  - kfc, ケンタッキー, 肯德基
  - familymart, family mart, ファミリーマート, ファミマ, 全家
  - lawson, ローソン, 罗森
  - uniqlo, ユニクロ, 优衣库
  - don quijote, donki, ドンキホーテ, ドンキ, 唐吉诃德
  - hilton, ヒルトン, 希尔顿
  - hyatt, ハイアット, 凯悦
  - marriott, マリオット, 万豪
  - sheraton, シェラトン, 喜来登
  - radisson, ラディソン, 丽笙
  - holiday inn, ホリデイイン, 假日
  - venezia, venice, ヴェネツィア, ベネチア, 威尼斯
  - arthur, アーサー, 亚瑟

# A city's own name may be added to its places' names, or left out.
cities:
  - helsinki, helsingin, helsingfors, ヘルシンキ, 赫尔辛基
  - milan, milano, ミラノ, 米兰
  - tokyo, tokio, 東京, 東京都
  - osaka, 大阪
  - kyoto, 京都
  - shanghai, 上海, 上海市
  - beijing, pechino, 北京
  - rome, roma, ローマ, 罗马
  - florence, firenze, フィレンツェ, 佛罗伦萨
  - turin, torino, トリノ, 都灵
  - naples, napoli, ナポリ, 那不勒斯
  - bologna, ボローニャ, 博洛尼亚
  - paris, parigi, 巴黎
  - london, londra, ロンドン, 伦敦

# Words that may be added to any name.
spare: area, district, neighbourhood, neighborhood, quarter, building, entrance, jr, fs, fn, m1, m2, m3, m4, m5, zona, quartiere, edificio, ingresso,
  エリア, 周辺, 付近, 辺り, あたり, 界隈, 地区, 方面, 入口, 入り口, 前, 附近, 一带, 那边, 门口

# Regular expressions over the whole text, in lower case and without accents, with Han simplified and
# katakana as hiragana (they are folded likewise when read).
phrases:
  here: >-
    (right |from |da )?(here|qui|qua)|(my |the )?(current |present )?(location|position)|where (i am|i'm|we are)( now)?|me
    |(la )?(mia )?posizione( attuale)?|dove (sono|siamo|mi trovo)( ora| adesso)?
    |ここ|現在地|現在位置|(今|いま)いる(場所|ところ)|这里|这儿|这边|此处|(我的?)?(当前|现在的?)?位置|我这里?
  nearest:
    - "(?:the |a )?(?:nearest|closest|nearby) (?P<what>.+)"
    - "(?P<what>.+?) (?:near me|nearby|near here|around here|close by|(?:piu |qui |qua )?vicin[oa](?: a me| a qui)?)"
    - "(?:il |la )?piu vicin[oa] (?P<what>.+)"
    - "(?:ここから|离我|离这里)?(?:(?:一番|いちばん)近い|(?:一番|いちばん|この)?近くの|最寄りの?|近所の|最近的?|附近的?)(?P<what>.+)"
  beside:
    - "(?:the )?(?:nearest |closest )?(?P<what>.+?) (?:near|nearest to|closest to|next to|close to|by|opposite) (?P<anchor>.+)"
    - "(?P<what>.+?) (?:(?:piu )?vicin[oa]|accanto|presso|di fronte) (?P<anchor>.+)"
    - "(?P<anchor>.+?)(?:の近くの|近くの|のそばの|の隣の|周辺の|付近の|附近的|旁边的)(?P<what>.+)"
  any: (?:a|an|any|some|un|una|uno) .+|un'.+|(?:一家|一个|どこかの).+
