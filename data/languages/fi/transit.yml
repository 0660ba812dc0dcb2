# ../en/transit.yml explains this file.
happenings:
  effect:
    NO_SERVICE: >-
      ei [ole] liikennettä, liikenne [on] (keskeytetty|keskeytynyt|poikki|pysähdyksissä|seis), keskeyty*, liikennekatko*, liikennöintikatko*, ei liikennöidä,
      (metro|rata|linja) on poikki, mikään ei kulje
    DETOUR: poikkeusreit*, kiertoreit*, kiertotie*, reittimuuto*, (eri|toista|outoa|väärää|poikkeavaa) reittiä, (ajaa|ajavat|kiertää|kiertävät) ~ kautta
    REDUCED_SERVICE: >-
      harvennet*, harvemmin, supistet*, vuoroväli* ~ (pidempi|pitenee|harvempi), vähemmän vuoroja, joka toinen (vuoro|juna|metro),
      (ajaa|ajavat|kulkee|kulkevat|liikennöi) vain, kääntyy takaisin
    STOP_MOVED: pysäk* ~ (siirre*|siirty*), (siirretty|väliaikai*|tilapäi*|korvaava*) pysäk*, pysäkkimuuto*, pysäkkisiir*
    SIGNIFICANT_DELAYS: >-
      myöhästymis*, myöhästel*, viivästy*, viivet*, viiveitä, viive, # (min|minuuttia|minsaa) myöhässä, (tunnin|tuntia|vartin) myöhässä, aikataulusta jäljessä,
      häiriö*, liikennehäiriö*, epäsäännölli*, nopeusrajoitu*
    MODIFIED_SERVICE: aikataulumuuto*, poikkeusaikataulu*, raidemuuto*, laiturimuuto*, poikkeusliiken*
    ACCESSIBILITY_ISSUE: ei [ole] esteetön*, ei [ole] hissiä, ei pääse pyörätuolilla
  weak:
    SIGNIFICANT_DELAYS: >-
      myöhässä, myöhäs, jumissa, jumittaa, juuttu*, seisoo, seisovat, seistään, seissyt, seissy, seisty, pysähtynyt, pysähdyksissä, matelee, madellaan,
      (odottanut|odottanu|odotettu|oottanu|venannu) [jo] (#|puoli|tunnin|vartin|ikuisuuden), ei näy, ei kuulu, tukkii
    NO_SERVICE: evakuoi*, tyhjennettiin, (kaikki|meidät) ~ ulos, ohittaa pysäk*
    STOP_MOVED: siirretty, siirtynyt, siirtyy
  cancelled: peruttu, peruttiin, perutaan, peruttuja, peruutettu, peruuntu*, jää ajamatta, jäävät ajamatta
  closed: suljettu, suljetaan, suljettiin, suljettuna, kiinni
  replaced: korvaav* (bussi*|busse*|liiken*|linja*|kuljetu*), korvataan (busseilla|bussilla|linja-autoilla)
  broken: rikki, hajosi, hajos, hajonnut, hajonnu, rikkoutu*, epäkunnossa, (pois|poissa) käytöstä, viallinen, vikaantu*, hyyty*, sippas*
  negated:
    NO_SERVICE: kulje, liikennöi, aja, ajeta, pysähdy, toimi, käytössä, ajossa, liikenteessä
    SIGNIFICANT_DELAYS: liiku, liikuta, liikkunut, etene, tule, tuu, tullut, tullu, saapunut, lähde, lähtenyt
  recovery: >-
    (kulkee|kulkevat|toimii|toimivat|liikkuu|liikennöi|ajaa|liikutaan) (taas|jälleen) [normaalisti], (taas|jälleen) (käytössä|auki|liikkeellä|ajossa|normaali*|toiminnassa),
    palautunut, palautui, (palannut|palanneet|palasi) ~ (normaali*|reitille*|reiteille*), normalisoitu*, liikenne jatkuu, vihdoin liikkeellä, (lähti|päästiin) [taas|vihdoin] liikkeelle
  normal: normaalisti, aikataulussa, aikataulun mukaan, ajallaan, ajoissa, normaali liikenne, (kulkee|toimii) hyvin, ei (ongelmia|vaikuta)
  resolved: korjattu, korjattiin, ohitse, on ohi, päättynyt, päättyi, loppui, raivattu, poistunut, selvitetty
  cause:
    TECHNICAL_PROBLEM: tekni* (vika|vian|viasta|häiriö*|ongelm*), vian, (sähkö|sähkörata|turvalaite|vaihde|opastin|ovi|kalusto|asetinlaite|rata)(vika|vian|viasta), sähkökatko*, ajolan*
    STRIKE: lakko, lakko*, lakon, lakossa, työtaistelu*, työnseisau*, ulosmarssi*
    DEMONSTRATION: mielenosoitu*, mielenilmau*, miekkari*
    ACCIDENT: onnettomuu*, liikenneonnettomuu*, kolari*, kolaroi*, törmä*, suistu*, allejään*, peräänajo*
    WEATHER: lumi, lumen, lumisa*, lumimyrsk*, lumipyry*, myrsky*, liukkau*, tulva*, tulvi*, rankkasa*, pakkas*, ukkos*, sääolo*, huono* (sää*|keli*), kaatun* puu*
    MAINTENANCE: ratatyö*, ratatöi*, huoltotyö*, huoltotöi*, kunnossapi*, kiskotyö*, korjaustyö*, korjaustöi*, peruskorjau*, remont(ti*|in)
    CONSTRUCTION: työmaa*, tietyö*, tietöi*, katutyö*, katutöi*, rakennustyö*, rakennustöi*, siltatyö*
    POLICE_ACTIVITY: poliisi*, pommiuh*, epäilyttävä* (paket*|lauk*|esine*)
    MEDICAL_EMERGENCY: sairaskohtau*, sairauskohtau*, sairastapau*, ambulanss*, ensihoi*, pyörty*
    SPECIAL_EVENT: yleisötapahtum*, maratonin, paraati*, kulkue*, juoksutapahtum*
    HOLIDAY: pyhäpäiv*, arkipyh*, juhlapyh*
    OTHER_CAUSE: liikenneruuhk*, ruuhkan (takia|vuoksi), tulipalo*, savua, väärin pysäköi*, (kiskoilla|radalla|raiteilla), kuljettajapula*, henkilöstöpula*, palohälyty*
  lift:
    lift: hissi, hissi(t|ä|n|ssä), pyörätuoliramp*, luiska*
    escalator: liukupor*, rullapor*
  amenity: ilmastoin*, lämmity*, lippuautomaat*, kortinlukij*, sovellu*, näyttö*, näytöt, vessa*, penkki, istuin*, ikkuna*, puhelin, kioski*, kauppa, kahvila*, sisäänkäyn*, uloskäyn*
  unrelated: kokous, palaveri*, lentoni, luento, koulu, peli, matsi, keikka, juhlat, lounas, tilaus, paketti, museo, ravintola, pomo, kaveri, opettaja, lääkäri, läppäri
  own_fault: nukuin pommiin, oma (vika|moka), (olen|oon) [vähän|ihan|taas] myöhässä
  untrue: huhu, huhut, väärä hälytys, ei pidä paikkaansa, valeuuti*
  but: mutta, vaikka, kuitenkin
  because: syynä, koska
  because_after: takia, vuoksi, johdosta, seurauksena
  earlier: aiemman, aikaisemman, aiemmin, aikaisemmin
  was: oli, olivat, oltiin
  past: eilen, eilis*, toissapäivänä, viime (viikolla|yönä|kuussa|vuonna|talvena|kesänä|viikonloppuna|kerralla), (päivää|viikkoa|kuukautta|vuotta|viikko|vuosi) sitten, aikoinaan,
    muistan kun
  future: huomenna, huomis*, ylihuomenna, (ensi|ens) (viikolla|kuussa|vuonna|kesänä|viikonloppuna|maanantaina|tiistaina|keskiviikkona|torstaina|perjantaina|lauantaina|sunnuntaina)
  now: nyt, juuri nyt, tällä hetkellä, parhaillaan, edelleen, yhä, vieläkin, taas
  today: tänään, tänä (aamuna|iltapäivänä)
  later: tänä (iltana|yönä), myöhemmin tänään, ensi yönä
  since_after: alkaen, lähtien
  until_after: asti, saakka
  indefinitely: toistaiseksi
  will: kohta, arviolta, arvioidaan, odotetaan, kunnes
  maybe: mahdollis*, saattaa, saattavat, ehkä, voi (olla|esiintyä|aiheutua), osa (vuoroista|junista|lähdöistä), joitakin vuoroja, yksittäisiä
  slight: pieniä, pientä, lieviä, vähäisiä, hieman
  habit: aina, joka (päivä|aamu|kerta|ilta|viikko|ikinen), jatkuvasti, yleensä, usein, koko ajan, ei (ikinä|koskaan) ajoissa
  if: jos, mikäli, toivottavasti, toivon, luulin, pelkäsin
  opener: onko, onks, ovatko, kulkeeko, kulkeeks, kulkevatko, ajaako, toimiiko, liikennöikö, milloin, kauanko
  why: miksi, miks, miksei, minkä takia
  asking: tietääkö (joku|kukaan), tietääks (joku|kukaan), tiedätkö, pitääkö paikkansa, onko (totta|tietoa), mahtaako
  instead: käytä, käyttäkää, vaihtoehtoi*, suosittelemme
  lasting: seuraavat, seuraavan
  ignored: myöhässä (töistä|koulusta), kiinni (siitä|että), pidä kiinni, ovet kiinni, liian myöhään, ei ihme

things:
  vehicle:
    tram: ratikka, ratikka(a|an), ratika(n|ssa|lla|sta|lle), spora, spora(n|a|ssa|lla|sta|an), raitiovaunu, raitiovaunu(n|a|ssa|lla|un|sta), raitiolinja*, pikaratik*, raitsikka
    metro: metro(n|a|ssa|lla|sta|on|lle), metrojuna*, metroliiken*
    train: juna, juna(n|a|ssa|lla|sta|an), lähijuna, lähijuna(n|a|ssa|lla)
    bus: bussi, bussi(n|a|ssa|lla|sta|in), dösä, dösä(n|ä|ssä|llä), linja-auto, linja-auto(n|a|ssa|lla), bussilinja*, nysse, nyssellä, onnikka
    ferry: lautta, lautta(a|an), lauta(n|lla|lta), vesibussi*, lossi*
    cable: köysira*, funikulaari*
  vehicles:
    tram: ratikat, ratikoi*, sporat, sporia, raitiovaunut, raitiovaunuj*, raitiovaunuil*, raitioliiken*, raitiolinjat, ratikkaliiken*
    metro: metrot, metroja
    train: junat, junia, junissa, junilla, junien, lähijunat, lähijuni*, junaliiken*, lähijunaliiken*
    bus: bussit, busseja, busseissa, busseilla, bussien, dösät, linja-autot, bussiliiken*
    ferry: lautat, lauttoja, lauttaliiken*
  numeral:
    1: ykkö(nen|sen|stä|sellä|sessä)
    2: kakko(nen|sen|sta|sella|sessa)
    3: kolmo(nen|sen|sta|sella|sessa)
    4: nelo(nen|sen|sta|sella|sessa)
    5: (vito|viito)(nen|sen|sta|sella|sessa)
    6: (kuto|kuuto)(nen|sen|sta|sella|sessa)
    7: seiska, seiska(n|a|lla|ssa)
    8: kasi, kasi(n|a|lla|ssa)
    9: ysi, ysi(n|ä|llä|ssä)
    10: kymppi, kymppiä, kympi(n|llä|ssä)
  verb: ei, kulkee, ajaa, seisoo, myöhässä, jumissa, peruttu, poikkeusreitillä, taas, oli
  line_word: linja, linja(n|a|lla|t|lle|sta), linjoilla, linjojen
  number: numero, nro
  article: kulkeeko, kulkeeks, ajaako
  unit: minuut*, minsa*, tunti*, tunnin, sekun*, päivä*, viikko*, viikon, pysäkkiä, pysäkin, ihmistä, matkustajaa, kilometri*, metriä, kertaa, astetta, prosenttia
  numbered: raide, raitee*, laituri*, portti, vyöhyke, ovi, klo, kello
  stop: pysäk*, asema*, metroasem*, rautatieasem*
  service: liikenne, liikenteen, liikenteessä, matkustaj*, kuljettaj*, kuski*, kisko*, joukkoliiken*, aikataulu*, vuoro*
  run: lähtö, (mun|minun|tämä|tää) (juna|ratikka|bussi|metro)
  own_way: (mun|minun|meidän) (reit*|matka*), reitilläni, matkallani, matkan varrella
  everywhere: kaikki, koko, kaikkialla, kaikilla linjoilla
  at: kohdalla, pysäkillä, asemalla
  between: välillä, välille
  and: ja
  towards: suuntaan, suuntana, kohti
  direction:
    inbound: keskustan suuntaan, keskustaan päin
    outbound: keskustasta pois*
    northbound: pohjoiseen, pohjoisen suuntaan
    southbound: etelään, etelän suuntaan
    eastbound: itään, idän suuntaan
    westbound: länteen, lännen suuntaan
    both: (molempiin|kumpaankin) suunt*, molemmissa suunnissa
  ignored: korvaav* (bussi*|busse*), korvataan (busseilla|bussilla), tänään, huomenna, eilen, miksi, tiedote, huomio

feelings:
  positive: >-
    hyvä, hyvää, hyvin, loistava*, mahtava*, ihana*, upea*, erinomai*, paras, parasta, huippu*, kiva, kivaa, kiitos, kiitti, kiitokset, kiitolli*, rakastan, tykkään, mukava*,
    ystävälli*, avulia*, kohtelia*, siisti, puhdas, nopea, nopeasti, sujuva*, luotettava*, täsmälli*, ajoissa, kätevä*, helppo, tilava, tyytyväi*, iloinen, suosittelen
  negative: >-
    huono*, surkea*, surkee, kamala*, kauhea*, kauhee, hirveä*, hirvee, karmea*, paska*, vittu*, vitun, vitut*, perkele*, saatana*, helvet(ti|in), ärsyttä*, raivostutta*, vihaan,
    inhoan,
    naurettava*, häpeä*, farssi, kaaos, painajai*, pettymys, pettynyt, kyllästy*, töykeä*, tyly, epäystävälli*, likai*, haisee, löyhkä*, oksennu*, täpötäy*, tupaten, ahdas,
    jäätävä*, epäluotettav*, turvaton, pelotta*, vaaralli*, kallis, ryöstö*, aina myöhässä, taas myöhässä, ei (ikinä|koskaan) enää, ei voi olla totta
  trouble: myöhässä, myöhästy*, jumissa, peruttu, rikki, odottanut, odotan, hidas, ongelm*, taas, vieläkin
  but: mutta
  ignored: hyvää (huomenta|iltaa|päivää|yötä), ei ongelm*

topics:
  delays: myöhä*, odot*, hidas, hitaa*, jumissa, epäluotettav*, viivästy*
  breakdowns: rikki, hajo*, peruttu, peruut*, lakko*, ei kulje
  crowding: täynnä, täpötäy*, tungos*, ruuhka*, ahdas, ahtaa*, tupaten
  dirt: likai*, haise*, haju*, löyhkä*, roska*, oksennu*, sotku*
  staff: kuski*, kuljettaj*, henkilökun*, tarkastaj*, konduktöör*, töykeä*, tyly
  safety: turvat*, pelot*, vaaralli*, taskuvar*, humalai*, känni*, häirikö*, tappelu*
  price: kallis, kallii*, hinta, hinnat, hintoj*
  comfort: kuuma*, kylmä*, jäätävä*, ilmastoin*, meteli*, meluis*, epämukav*
  information: kuulutu*, tiedotu*, näyttö*, näytöt, sovellu*
  access: hissi*, liukupor*, pyörätuol*, rattai*, rattaat, esteet*
