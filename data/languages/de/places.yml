# ../en/places.yml explains this file.
stop: der die das dem den des ein eine einem einen einer und von vom zu zum zur im ins am ans beim bei für nach
before_station: (bahnhof|haltestelle|station)
spare: viertel, stadtteil, bezirk, kiez, grätzl, quartier, gegend, gebäude, eingang, haupteingang

kinds:
  station: -bahnhof, -bahnhofs, hbf, bhf, bf, s bahnhof
  metro: u bahn, ubahn, u bahnhof, u bahn station, metrostation
  stop: -haltestelle, bushaltestelle, tramhaltestelle, straßenbahnhaltestelle
  street: -straße, -str, -gasse, -allee
  square: -platz, -platzes
  park: -park
  garden: -garten, gärten
  cathedral: dom, doms, domkirche, -kathedrale, münster
  church: -kirche, basilika
  chapel: -kapelle
  shrine: -schrein
  temple: -tempel
  museum: -museum, -museums, kunstmuseum
  gallery: -galerie, kunsthalle
  picture gallery: pinakothek, gemäldegalerie
  theatre: -theater, schauspielhaus
  opera: -oper, opernhaus
  cinema: kino
  library: -bibliothek, -bücherei
  university: -universität, hochschule
  school: -schule
  hospital: -krankenhaus, -spital, -klinik, -klinikum
  hostel: jugendherberge
  cafe: kaffeehaus
  restaurant: gasthaus, gasthof, wirtshaus, gaststätte
  bar: kneipe
  store: kaufhaus, warenhaus, laden, geschäft, buchhandlung
  mall: einkaufszentrum, shoppingcenter
  pharmacy: -apotheke
  city hall: -rathaus
  castle: -schloss, burg, festung, kastell
  palace: -palast, palais
  tower: -turm
  bridge: -brücke
  gate: tor
  statue: -denkmal, skulptur, standbild
  fountain: -brunnen
  cemetery: -friedhof
  stadium: -stadion
  harbour: -hafen, fährterminal, fähranleger
  bay: -bucht
  island: -insel

describing:
  crossing: kreuzung
  central: haupt, zentral, zentrale, zentralen
  national: nationale, nationalen
  market: markt
  hall: halle
  old: alte, alten, alter, altes
  new: neue, neuen, neuer, neues
  great: große, großen, großer, großes
  saint: sankt, heilige, heiligen
  north: nord, nördliche, nördlichen
  south: süd, südliche, südlichen
  east: ost, östliche, östlichen
  west: westliche, westlichen
  east exit: ostausgang
  west exit: westausgang
  south exit: südausgang
  north exit: nordausgang
  royal: königs, königliche, königlichen, königlicher
  presidential: präsidenten
  parliament: parlament, parlaments
  senate: senat, senats
  government: regierung, regierungs
  swedish: schwedische, schwedischen, schwedisches, schwedischer
  finnish: finnische, finnischen, finnisches, finnischer, finnland
  german: deutsche, deutschen, deutsches, deutscher
  russian: russische, russischen, russisches
  japanese: japanische, japanischen, japanisches, japanischer
  italian: italienische, italienischen, italienisches
  chinese: chinesische, chinesischen, chinesisches, chinesischer
  lutheran: lutherische, lutherischen, evangelische, evangelischen
  orthodox: orthodoxe, orthodoxen
  art: kunst
  modern: moderne, modernen, zeitgenössische
  architecture: architektur
  history: geschichte, historische, historischen, historisches
  natural: natur, naturkunde
  science: wissenschaft, wissenschafts
  technology: technik, technische, technischen, technisches
  archaeological: archäologische, archäologischen, archäologisches
  photographic: foto, fotografie
  music: musik
  folk: volkskunst, volkskunde
  sword: schwert
  fire: feuerwehr
  memorial: gedenk, gedenkstätte
  botanical: botanische, botanischen, botanischer
  olympic: olympia, olympische, olympischen
  public: öffentliche, öffentlichen
  embassy: botschaft
  consulate: konsulat
  police: polizei
  academy: akademie, akademische, akademischen
  ferris wheel: riesenrad
  sea: meer
  pool: schwimmbad, freibad, hallenbad
  post office: postamt
  zoo: tierpark, tiergarten
  arch: bogen, triumphbogen
  column: säule, säulen
  peace: frieden, friedens
  liberty: freiheit, freiheits
  republic: republik
  victory: sieges
  silence: stille
  rock: felsen
  smith: schmied, schmiede
  prince: prinz, prinzen
  city: stadt
  centre: zentrum
  house: haus
  cat: katze, katzen
  last supper: abendmahl, letztes abendmahl, letzte abendmahl, letzten abendmahl
  two: zwei
  three: drei
  four: vier
  five: fünf

names:
  uspenski: uspenskij
  moomin: mumin, mumins
  venezia: venedig
  canals: kanäle
  ambrogio: ambrosius

looks:
  great: große, großen, größte, größten, berühmte, berühmten, bekannte, bekannten
  white: weiße, weißen, weißer, weißes
  red: rote, roten, roter, rotes, aus backstein
  yellow: gelbe, gelben, gelber, gelbes
  wooden: hölzerne, hölzernen, aus holz
  glass: gläserne, gläsernen, aus glas

cities:
  helsinki: helsinki, helsinkier
  milan: mailand, mailänder
  tokyo: tokio, tokioter
  kyoto: kyoto, kioto
  beijing: peking
  rome: rom
  florence: florenz
  naples: neapel

phrases:
  city:
    - "(?:die )?stadt (?P<name>.+)"
  corner:
    - "(?:(?:an der |die )?(?:ecke|kreuzung) (?:von )?)?(?P<one>.+?),? (?:und|ecke) (?P<other>.+)"
  here:
    - "(von |ab )?hier( aus)?|hierher|(mein(e[mn])? )?(aktuelle[rnm] )?standort|(meine[r]? )?(aktuelle[n]? )position|wo (ich bin|wir sind)"
  nearest:
    - "(?:der |die |das |den |dem |zu[mr] )?(?:nae?chste|nae?chstgelegene)[nrsm]? (?P<what>.+)"
    - "(?P<what>.+?) (?:hier )?(?:in (?:der|meiner) nae?he|um die ecke)"
  beside:
    - "(?:der |die |das )?(?:nae?chste[nrs]? )?(?P<what>.+?) (?:in der nae?he|nae?he|neben|gegenue?ber|unweit|beim|bei) (?P<anchor>.+)"
  centre:
    - "(das |die |ins |im |in die )?(zentrum|stadtzentrum|innenstadt|stadtmitte)"
  area:
    - "(der |das )?(stadtteil|viertel|bezirk|quartier) .+"
    - ".+[ -](viertel|kiez)"
  any:
    - "(?:irgend)?ein(?:e[nmr]?)? .+"

heard_as:
  'sch': sh
  'ie': i
  'ck': k
  'w': v
  '(?<=[aeiou])h(?![aeiou])': ''

article: "^(?:der|die|das|den|dem|ein(?:e[nmr]?)?) "
shop: "[ -](?:laden|geschäft|lokal|restaurant)s?$"
