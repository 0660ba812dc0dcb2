# ../en/places.yml explains this file.
spare: alue, kaupunginosa, rakennus, sisäänkäynti, pääovi

kinds:
  station: -asema, -rautatieasema, -aseman, juna-asema, steissi
  metro: metroasema
  street: -katu, -kuja
  square: -tori, -aukio
  park: -puisto
  garden: -puutarha
  cathedral: -tuomiokirkko, katedraali
  church: -kirkko
  chapel: -kappeli
  museum: -museo, -taidemuseo
  theatre: -teatteri
  opera: -ooppera
  library: -kirjasto
  university: -yliopisto
  school: -koulu
  hospital: -sairaala
  hotel: -hotelli
  cafe: kahvila, kahvio
  restaurant: ravintola
  bar: baari, pubi, kapakka
  mall: kauppakeskus, ostoskeskus, ostari
  pharmacy: apteekki
  city hall: -kaupungintalo
  castle: -linna, linnoitus
  palace: -palatsi
  tower: -torni
  bridge: -silta
  statue: -patsas, muistomerkki, monumentti, veistos
  fountain: suihkulähde
  cemetery: -hautausmaa
  stadium: -stadion
  harbour: -satama, -terminaali
  bay: -lahti
  island: -saari
  stop: pysäkki, bussipysäkki, ratikkapysäkki, raitiovaunupysäkki
  shrine: pyhäkkö
  temple: temppeli
  gallery: taidegalleria
  cinema: elokuvateatteri, leffateatteri
  hostel: hostelli, retkeilymaja
  store: tavaratalo, myymälä, kirjakauppa
  gate: portti

describing:
  central: pää, keskusta
  national: kansallis, kansallinen
  market: kauppa
  hall: halli
  old: vanha
  new: uusi
  saint: pyhän, pyhä
  north: pohjois, pohjoinen
  south: etelä, eteläinen
  east: itä, itäinen
  west: länsi, läntinen
  presidential: presidentin
  parliament: eduskunta
  senate: senaatin
  swedish: ruotsalainen, ruotsin
  finnish: suomen, suomalainen
  german: saksalainen, saksan
  art: taide, taiteen
  modern: nykytaiteen, nykytaide, moderni
  music: musiikki
  olympic: olympia
  embassy: suurlähetystö
  bank: pankki
  silence: hiljaisuuden
  city: kaupungin
  centre: keskus
  house: talo
  three: kolme, kolmen
  crossing: risteys
  great: iso, suuri
  royal: kuninkaallinen
  government: valtioneuvoston
  russian: venäläinen, venäjän
  japanese: japanilainen, japanin
  italian: italialainen
  chinese: kiinalainen, kiinan
  lutheran: luterilainen
  orthodox: ortodoksinen
  design: muotoilu
  architecture: arkkitehtuuri
  history: historiallinen, historian
  natural: luonnontieteellinen
  science: tiede
  technology: tekniikan
  archaeological: arkeologinen
  photographic: valokuvataiteen
  botanical: kasvitieteellinen
  consulate: konsulaatti
  police: poliisi
  academy: akatemia, akateeminen
  ferris wheel: maailmanpyörä
  pool: uimahalli
  aquarium: akvaario
  zoo: eläintarha
  arch: riemukaari
  peace: rauhan
  liberty: vapauden
  smith: seppä, sepän, seppää
  last supper: viimeinen ehtoollinen

names:
  uspenski: uspenski, uspenskin
  moomin: muumi
  mcdonalds: mäkkäri

looks:
  great: iso, suuri, suurin, kuuluisa
  white: valkoinen, valkoise(n|en|lle|lta|lla|ssa|sta)
  red: punainen, punaise(n|en|lle|lta|lla|ssa|sta), punatiili*
  yellow: keltainen, keltaise(n|en|lle|lta|lla|ssa|sta)
  wooden: puinen, puise(n|en|lle|lta|lla|ssa|sta)
  glass: lasinen, lasise(n|en|lle|lta|lla|ssa|sta)

cities:
  helsinki: helsinki, helsingin, hesa, stadi
  milan: milano, milanon
  tokyo: tokio, tokion
  kyoto: kioto, kioton
  beijing: peking, pekingin
  rome: rooma, rooman
  paris: pariisi, pariisin
  london: lontoo, lontoon

phrases:
  city:
    - "(?P<name>.+) kaupunki"
  corner:
    - "(?P<one>.+?) ja (?P<other>.+?) (?:kulma|risteys|risteykse)\\w*"
  here:
    - "taalta|taalla|taalt|taal|tasta|tassa|tanne|tahan|((minun|mun|oma|omasta|nykyinen|nykyisesta) )?sijain[tn]\\w+|(tasta )?missa (olen|oon|ollaan|olemme)( nyt)?|lahella (minua|mua)"
  nearest:
    - "(?:lahin|lahimp\\w+|lahimm\\w+|lahinta) (?P<what>.+)"
    - "(?P<what>.+?) (?:tassa |taalla )(?:lahella|lahistolla)"
  beside:
    - "(?P<anchor>.+?) (?:lahella|vieressa|luona|vastapaata) olev\\w+ (?P<what>.+)"
    - "(?P<what>.+?) (?:lahella|lahelta|vastapaata) (?P<anchor>.+)"
  centre:
    - "(kaupungin ?)?(ydin)?keskusta(an|ssa|sta|n|a)?"
  area:
    - ".+ (alue|kaupunginosa|seutu|seudu)\\w*"
  any:
    - "(?:joku|jokin|johonkin|jonkun|jonkin|jotain|jossain|jollekin) .+"

article: "^(?:joku|jokin|johonkin|jonkun|jonkin|jotain) "
shop: " (?:ravintola|paikka)$"
