# ../en/notes.yml explains this file. A name is in the nominative.
restaurant:
  name: ravintola
  words: ravintola, ravintolassa, ruokalista, tarjoilija, kokki, illallinen, lounas, lounaalla, ateria, annos, annokset, alkuruoka, pääruoka, jälkiruoka, herkullinen, herkullista,
    maukas, maukasta, ruoka, ruokaa, pitsa, hampurilainen, pihvi, keitto, lohikeitto, lihapullat, kastike, salaatti, noutopöytä, kasvisruoka, pöytävaraus, söin, syötiin, syödä, keittiö
  examples:
    - Lounas oli maukas ja annokset isoja
    - Varaa pöytä ajoissa, illalla on aina täyttä
    - odotettiin ruokaa tunti ja pihvi oli kylmä
    - Paljon kasvisvaihtoehtoja, keitto ja salaatti kuuluvat hintaan
cafe:
  name: kahvila
  words: kahvila, kahvilassa, kahvi, kahvia, kahvit, suodatinkahvi, santsikuppi, kauramaito, teetä, kakku, kakut, korvapuusti, korvapuustit, brunssi, jäätelö, jäätelöä, kaakao,
    paahtimo, vohveli
  examples:
    - Hyvää kahvia ja valtavat korvapuustit
    - viihtyisä paikka teelle ja kakkupalalle, santsikuppi ilmainen
    - Jäätelö on jonottamisen arvoista
bakery:
  name: leipomo
  words: leipomo, leipä, leipää, ruisleipä, sämpylät, hapanjuuri, leivonnaiset, konditoria, uunituore, karjalanpiirakat, leipuri
  examples:
    - Uunituoretta leipää joka aamu, loppuu nopeasti
    - sämpylät ja piirakat vielä lämpimiä seitsemältä
bar:
  name: baari tai pubi
  words: baari, baarissa, pubi, kapakka, olut, olutta, oluet, kalja, tuoppi, hanaolut, siideri, lonkero, drinkit, viini, baarimikko, yökerho, tanssilattia, portsari
  examples:
    - Hyvä olutvalikoima ja tunnelmaa myöhään yöhön
    - tuoppi maksaa kympin mutta drinkit on hyviä
    - Tanssilattia täynnä neljään asti
grocery:
  name: ruokakauppa
  words: ruokakauppa, lähikauppa, marketti, elintarvikkeet, hyllyt, kassajono, itsepalvelukassa, hedelmät, vihannekset, maito, pakasteet, palvelutiski, pullonpalautus
  examples:
    - Kätevä lähikauppa, vihannekset tuoreita ja auki myöhään
    - hyllyt täynnä mutta vain yksi kassa auki
market:
  name: tori tai kauppahalli
  words: torilla, kauppahalli, kojut, kojuja, torimyyjä, markkinat, kirpputori, tinkiä
  examples:
    - Kojuissa myydään aamuisin marjoja ja kalaa
    - sunnuntaisin kirpputori, tinkiä saa
shop:
  name: kauppa
  words: myymälä, putiikki, vaatteet, vaatteita, kengät, kenkiä, sovituskoppi, alennusmyynti, matkamuistoja, lahjoja, kauppakeskus, tavaratalo, koruja, leluja, näyteikkuna
  examples:
    - Laadukkaita vaatteita ja kenkiä, tilavat sovituskopit
    - Ostin täältä tuliaiset, paljon kotimaista muotoilua
books:
  name: kirjakauppa
  words: kirjakauppa, antikvariaatti, divari, romaanit, pokkarit, sarjakuvat
  examples:
    - Pieni kirjakauppa, ostin kaksi dekkaria ja matkaoppaan
pharmacy:
  name: apteekki
  words: apteekki, apteekissa, farmaseutti, lääke, lääkkeet, lääkkeitä, särkylääke, laastari, yskänlääke, reseptilääkkeet
  examples:
    - Farmaseutti neuvoi hyvin ja löysi halvemman lääkkeen
    - reseptilääkkeet saa myös yöllä
health:
  name: sairaala tai terveysasema
  words: sairaala, terveysasema, klinikka, lääkäri, hoitaja, hoitajat, hammaslääkäri, potilas, päivystys, verikoe, rokotus, röntgen, neuvola
  examples:
    - Päivystyksessä meni tunteja mutta lääkäri oli perusteellinen
    - verikokeeseen pääsi jonottamatta
hotel:
  name: hotelli
  words: hotelli, hotellissa, hostelli, huone, huoneet, sänky, vastaanotto, yövyin, yövyttiin, pyyhkeet, tyynyt, lakanat, sisäänkirjautuminen, hotelliaamiainen
  examples:
    - Yövyttiin kaksi yötä, huone oli siisti ja hiljainen
    - Vastaanotto palveli hyvin mutta sänky oli kova
museum:
  name: museo
  words: museo, museossa, näyttely, näyttelyt, kokoelma, kokoelmat, maalaukset, teokset, nykytaide, museokortti, museokortilla, ääniopas
  examples:
    - Hieno näyttely ja laajat kokoelmat
    - maalaukset on ripustettu hyvin, museokortilla sisään
library:
  name: kirjasto
  words: kirjasto, kirjastossa, kirjastokortti, lainata, lukusali, kirjastonhoitaja, opiskella
  examples:
    - Hiljainen lukusali, hyvä paikka opiskella
    - kirjojen lisäksi voi lainata pelejä
theatre:
  name: teatteri
  words: teatteri, konsertti, ooppera, baletti, orkesteri, näyttämö, esitys, näytelmä, näyttelijät, katsomo, akustiikka, väliaika, parvi
  examples:
    - Upea konsertti, akustiikka toimii takarivissäkin
    - näyttelijät loistavia, väliajalla pitkä jono
cinema:
  name: elokuvateatteri
  words: elokuvateatteri, elokuva, elokuvat, leffa, valkokangas, näytös, tekstitys
  examples:
    - Iso valkokangas ja mukavat penkit, hyviä elokuvia
worship:
  name: kirkko tai muu pyhäkkö
  words: kirkko, kirkossa, tuomiokirkko, katedraali, kappeli, temppeli, moskeija, alttari, jumalanpalvelus, rukoilla, urut, krypta, lasimaalaukset, seurakunta
  examples:
    - Kaunis alttari ja komeat urut
    - hyvä paikka hiljentyä, jumalanpalveluksen aikana ei saa kierrellä
school:
  name: koulu
  words: koulu, koulussa, opettajat, oppilaat, päiväkoti, lukio, alakoulu, läksyt, rehtori, välitunti
  examples:
    - Lapseni on täällä toisella luokalla, opettajat ovat osaavia
university:
  name: yliopisto
  words: yliopisto, tiedekunta, professori, opiskelijat, luento, luennot, luentosali, kampus, gradu
  examples:
    - Luentosalit täynnä opiskelijoita, valmistuin täältä
park:
  name: puisto
  words: puisto, puistossa, puutarha, nurmikko, nurmikolla, kukkapenkit, kukat, metsä, lampi, oravat, koirapuisto, piknik, piknikille, puita, sorsat
  examples:
    - Iso nurmikko, täydellinen piknikille
    - Vanhoja puita, kukkia ja lampi jossa ui sorsia
playground:
  name: leikkipaikka
  words: leikkipaikka, leikkipuisto, leikkikenttä, keinu, keinut, liukumäki, hiekkalaatikko, kiipeilyteline
  examples:
    - Lapset rakastavat liukumäkeä ja keinuja, alue on aidattu
sports:
  name: kuntosali tai urheilukenttä
  words: kuntosali, treeni, treenata, painot, urheilukenttä, jalkapallo, ottelu, pukuhuone, pukuhuoneet, jäähalli, luistelu, juoksumatto
  examples:
    - Hyvät laitteet ja painot, pukuhuoneet siistit
    - tekonurmikenttä, iltaisin pelataan futista
swimming:
  name: uimahalli tai sauna
  words: uimahalli, uida, uimaan, uinti, uima-allas, löyly, löylyt, saunassa, lauteet, kiuas, avanto, kylpylä, poreallas
  examples:
    - Pehmeät löylyt ja altaassa mahtuu uimaan
    - saunasta pääsee suoraan avantoon
station:
  name: asema
  words: asema, asemalla, juna, junat, raide, laituri, metroasema, lipunmyynti, liukuportaat, lähijuna
  examples:
    - Junia menee tiheään mutta laiturin hissi on rikki
    - metrosta junaan vaihtaa viidessä minuutissa
stop:
  name: pysäkki
  words: pysäkki, pysäkillä, bussi, bussit, ratikka, raitiovaunu, pysäkkikatos, päätepysäkki
  examples:
    - Bussi tulee kymmenen minuutin välein, pysäkiltä puuttuu katos
ferry:
  name: satama
  words: satama, lautta, laiva, vene, veneet, risteily, vesibussi, venelaituri
  examples:
    - Tästä lähtevät lautat saariin
parking:
  name: pysäköintipaikka
  words: pysäköinti, parkkipaikka, parkkihalli, pysäköidä, pysäköintimaksu, parkkimittari
  examples:
    - Parkkihallissa on aina tilaa mutta tuntihinta on kova
fuel:
  name: huoltoasema tai korjaamo
  words: huoltoasema, bensa, tankata, tankkaus, autopesu, autokorjaamo, renkaanvaihto
  examples:
    - Tankkasin täällä, bensa on halpaa
bicycle:
  name: pyöräpiste
  words: pyöräteline, pyörätelineet, kaupunkipyörät, pyörävuokraamo, pyörähuolto, pyöräparkki
  examples:
    - Vuokraavat pyöriä ja paikkaavat renkaan odottaessa
bank:
  name: pankki tai pankkiautomaatti
  words: pankki, pankkiautomaatti, käteinen, käteistä, nostaa rahaa, valuutanvaihto, konttori
  examples:
    - Automaatista saa nostettua käteistä ilman kuluja
post:
  name: posti
  words: postitoimisto, postissa, paketti, paketin, postimerkit, kirje, postikortti, pakettiautomaatti
  examples:
    - Jonotin puoli tuntia hakeakseni paketin
toilets:
  name: yleinen vessa
  words: vessa, vessat, yleisövessa, käymälä, vessapaperi, hoitopöytä, invavessa
  examples:
    - Siisti yleinen vessa, maksaa euron
beauty:
  name: kampaamo tai kauneushoitola
  words: kampaamo, kampaaja, parturi, hiukset, hiustenleikkuu, kosmetologi, kynnet, hieronta
  examples:
    - Hiukset ja parta siistiksi ilman ajanvarausta
monument:
  name: muistomerkki
  words: patsas, muistomerkki, veistos, suihkulähde, linna, linnoitus, rauniot, muistolaatta, muraali
  examples:
    - Komea pronssipatsas kaatuneiden muistolle
water:
  name: ranta
  words: meri, merelle, meren, joki, järvi, kanava, ranta, rannalla, aallot, rantakallio, kalastaa
  examples:
    - Ihana istua kalliolla ja katsella auringonlaskua merelle
beach:
  name: uimaranta
  words: uimaranta, hiekkaranta, hiekka, uimavalvoja, pukukopit, sinilevä
  examples:
    - Matala hiekkaranta ja kirkas vesi
farm:
  name: maatila
  words: maatila, lehmät, lampaat, vuohet, traktori, pelto, pellot, laidun, kanat
  examples:
    - Lehmät laitumella ja tilalta saa ostaa munia
mountain:
  name: vuori tai tunturi
  words: vuori, tunturi, huipulla, laskettelu, hiihtohissi, laskettelurinne, jäätikkö, vesiputous, autiotupa
  examples:
    - Rinteet hyvässä kunnossa ja hissi vie tunturin huipulle
airport:
  name: lentoasema
  words: lentoasema, lentokenttä, lentokone, turvatarkastus, lähtöselvitys, lähtöportti
  examples:
    - Lento oli myöhässä mutta turvatarkastus sujui nopeasti
golf:
  name: golfkenttä
  words: golfkenttä, viheriö, viheriöt, griinit
  examples:
    - Hyvin hoidettu 18 reiän golfkenttä
camping:
  name: leirintäalue
  words: leirintäalue, teltta, telttapaikka, asuntoauto, asuntovaunu, nuotiopaikka
  examples:
    - Varjoisia paikkoja teltoille ja asuntoautoille
zoo:
  name: eläintarha tai akvaario
  words: eläintarha, akvaario, leijonat, tiikerit, norsut, pingviinit, apinat, karhut, eläimet
  examples:
    - Nähtiin tiikerit ja karhut, eläimillä on isot tarhat
funfair:
  name: huvipuisto
  words: huvipuisto, vuoristorata, karuselli, maailmanpyörä, ranneke
  examples:
    - Vuoristorata on huikea, laitteisiin pitkät jonot
cemetery:
  name: hautausmaa
  words: hautausmaa, hauta, haudat, hautakivi, hautakivet, haudattu
  examples:
    - Vanhoja hautakiviä ja tunnettujen ihmisten hautoja
housing:
  name: asuintalo
  words: asunto, asunnot, kerrostalo, taloyhtiö, vuokra, naapurit, yksiö, kaksio, rappukäytävä
  examples:
    - Asun tässä kerrostalossa, valoisat asunnot mutta kova vuokra
office:
  name: virasto
  words: virasto, kaupungintalo, poliisiasema, suurlähetystö, oleskelulupa, käräjäoikeus, hakemus, virkailija
  examples:
    - Uusin passin täällä, aika pitää varata etukäteen
factory:
  name: tehdas
  words: tehdas, tehtaan, varastohalli, voimalaitos, savupiiput, telakka, louhos
  examples:
    - Iso tehdas savupiippuineen, töitä tehdään kolmessa vuorossa
street:
  name: huomio kadusta
  words: katu, kadulla, jalkakäytävä, jalkakäytävällä, suojatie, kuoppa, kuoppia, mukulakivet, liikenne, katuvalo, katuvalot, valaistus, pimeä, pimeää, meluisa, liukas, liukasta,
    jäässä, jäinen, loska, auraamatta, hiekoittamatta, lätäkkö, roskia, pyörätie, pyöräilijät, jalankulkijat, ylämäki, portaat, luiska, reunakivi, kapea, risteys, liikennevalot,
    kuja, autot, potkulaudat, taskuvarkaita, penkki, oikotie, rattailla, pyörätuolilla, asfaltti, alikulku, lasinsiruja, jääpuikkoja
  examples:
    - Jalkakäytävä on jäässä eikä sitä ole hiekoitettu
    - Illalla pilkkopimeää, katuvalo ei pala
    - autot ajaa kovaa, suojatie on vaarallinen
    - Korkea reunakivi, pyörätuolilla ei pääse ylös
    - Kaunis ja hiljainen katu, mukava kävellä
    - lasinsiruja pyörätiellä
    - Portaat ovat liukkaat, pidä kaiteesta kiinni
    - Jyrkkä mäki mutta ylhäällä on penkki ja hieno näköala
    - Katolta voi pudota lunta ja jäätä
    - iso kuoppa asfaltissa, varokaa
blocked:
  name: suljettu kulkuväylä
  words: katu suljettu, tie poikki, katu poikki, kulku estetty, aidattu, työmaa, tietyö, katutyö, kiertotie, ei pääse läpi, ei pääse ohi, tulvii, kaatunut puu,
    suljettu liikenteeltä, rakennustelineet, läpikulku kielletty
  examples:
    - Jalkakäytävä on aidattu työmaan takia, tästä ei pääse
    - Alikulku tulvii, pitää kiertää
    - silta on suljettu, kiertotie opastettu
    - Kaatunut puu tukkii polun
advert:
  name: mainos
  words: osta nyt, tilaa nyt, soita heti, klikkaa, alennuskoodi, alekoodi, kampanja, huipputarjous, seuraa meitä, seuraa mua, ota yhteyttä, tienaa, pikavippi, sijoita,
    ilmainen toimitus, myydään, pyydä tarjous, voita, meiltä, vain tänään, tervetuloa meille
  examples:
    - Huipputarjous vain tänään, kaikki puoleen hintaan, osta nyt!
    - Tienaa kotoa käsin kryptoilla, ota yhteyttä
    - Seuraa mua somessa ja tilaa kanava
    - Tervetuloa meille pizzalle, koodilla juoma kaupan päälle
    - Myydään käytetty mopo, hinta sovittavissa
chatter:
  name: jutustelua
  words: moikka, heippa, huomenta, hyvää yötä, onnea, rakastan sua, ikävä sua, tylsää, testi testi, testaan, mitä kuuluu, hyvää uutta vuotta, terkkuja
  examples:
    - huomenta kaikille, mitä kuuluu
    - onpa tylsä päivä, väsyttää
    - rakastan sua Emmi
    - testi testi yks kaks
    - Hyvä Suomi, tänään voitetaan
    - oon siellä viiden minuutin päästä
    - miten profiilikuvan saa vaihdettua?
gibberish:
  name: siansaksaa
  words: plaa plaa
  examples:
    - plaa plaa höpö höpö
    - ja että kun se niin jos

readings:
  shut: suljet*, poikki, estetty, estynyt, tukossa, tukki*, aidattu, työmaa*, tietyö*, katutyö*, remont(ti*|in|issa), kiertotie*, tulvi*, kaatun*, sortun*, rakennustelin*
  no_way: ei pääse [läpi|ohi|yli|kulkemaan], (pitää|täytyy|joutuu) (kiertää|kiertämään), kääntyä takaisin, läpikulku kielletty
  way: katu*, kadu(n|lla), tie, tiellä, kuja*, jalkakäytäv*, silta, sillan, sillalla, alikul*, polku*, polun, pyörätie*, portaat, tunneli*, portti, risteys*, kulku*, kaista*,
    suojatie*, reitti
  fixture: keinu*, liukumä*, penkki, penkit, roskis*, roska-astia*, viemäri*, kaivo, suihkuläh*, katuvalo*, liikennevalo*, kyltti*, kaide, kaiteet, ikkuna*, automaatti*, pyöräteline*
  over: avattu, (taas|jälleen) (auki|avoinna|käytössä), pääsee (taas|jälleen), valmistu(i|nut), päätty(i|nyt), raivattu, poistettu, purettu
  regular: maanantaisin, tiistaisin, keskiviikkoisin, torstaisin, perjantaisin, lauantaisin, sunnuntaisin, viikonloppuisin, öisin, iltaisin, pyhinä, joka (päivä|ilta|yö), aukiolo*
  opinion: upea*, mahtava*, ihana*, loistava*, erinomai*, täydelli*, hieno paikka, kiva paikka, suosittelen, kannattaa käydä, rakastan, kamala*, kauhea*, surkea*, pettymys
  neutral: tällä kadulla, avataan, kunnes ~ (valmistuu|päättyy)
