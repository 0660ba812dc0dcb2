# ../en/content.yml explains this file.
trails:
  trail: "teemareit*, teemakävely*, teemakierro*, kulttuuripol*, kulttuurireit*"
  way: "reitti, reitin, reittiä, reitille, kävely, kävelyn, kävelylle, kävelyreit*, kävelykierro*, kierros, kierroksen, kierrokselle, polku, polun, polulle"
  the: "tuo, toi, teidän"
  any: "joku, jokin, jonkun, jonkin, jotain, kiva, lyhyt, pitkä"
  avoid: "vältä, ei, ilman, paitsi, älä ~"
  listing: "teemareit(it|tejä), teemakävely(t|jä), (valmiita|valmiit|suositeltuja|suositellut|omatoimisia|virallisia) (reit*|kävely*|kierro*)"
  about: "kuinka (pitkä|kauan), kauanko, mikä on, kerro, mitä kohteita"

periods:
  weekend: "viikonlop*, vkl, lauantaina (ja|tai) sunnuntaina"
  next_weekend: "(ensi|ens|seuraavana) viikonlop*"
  week: "tällä viikolla, tämän viikon, tän viikon, loppuviiko*"
  next_week: "(ensi|ens) viiko(lla|n|lle)"
  days: "lähipäivi*, (seuraavina|tulevina) päivinä"
  month: "tässä kuussa, tämän kuun"
  next_month: "(ensi|ens) (kuussa|kuun)"

events:
  any: "tapahtuma*, tapahtumi*, tapahtuu, jotain, mitään, menoa, menoja, ohjelma*, tekemistä"
  music: "konsertti*, konsertit, konsertteja, musiik*, livemusiik*, keikka*, keikat, keikkoja, jazzia, orkester*, kuoro*, bändi*"
  exhibition: "näyttely*, taidenäyttely*"
  children: "lapsi*, lapset, lapselle, lastentapahtum*, lasten kanssa, perhe*, koko perheen"
  market: "markkina*, joulumarkkin*, myyjäis*, kirpputor*, messut, messuja"
  theatre: "teatteri*, näytelm*, ooppera*, balet(ti*|in)"
  film: "elokuv*, leffa*, leffoja"
  sport: "urheilu*, ottelu*, jalkapallo*, jääkiek*, lätkä*"
  festival: "festivaal*, festar*"
  talk: "luento*, luennot, esitelm*, seminaar*"
  food: "ruoka*, katuruo*, maistiai*"
  guided: "opastettu*, opastetut, opastus*"
  free: "ilmaistapahtum*, ilmaiskonsert*, ilmai(nen|sia|sta|seksi), maksuton*, maksuttom*, vapaa pääsy"
narrow: "jazzia, orkester*, kuoro*, bändi*, ooppera*, balet(ti*|in), jalkapallo*, jääkiek*, lätkä*"
whats_on: "tapahtumat, tapahtumia, mitä tapahtuu, menovink*"
more: "lisää, lisää tapahtumia, näytä lisää, muita, mitä muuta, seuraavat"
free: "ilmainen, maksuton"

asking:
  where: "missä, mistä, minne"
  when: "milloin, millon, monelta, moneltako, mihin aikaan, mihin asti"
  price: "paljonko maksaa, mitä maksaa, maksaa, maksaako, hinta, hinnat"
  duration: "kauanko, kuinka (kauan|pitkä|kaukana)"
  why: "miksi, miks"
urgent: "hätä, hätätilan*, hätänumero*, ambulanss*, poliisi*, tulipalo*, apua, loukkaantu*, vuotaa verta, onnettomuu*, kolari*"
idle: "kiitos, hei, moi, terve, kerro, kertoa, tietää, tiedätkö, kysymys, haluaisin, haluan, voiko, voinko, tarvitsen, mahdollista, kaupunki, kaupungissa, muuten"

cells:
  listed: "näkyvissä, tavallinen, normaali, vahvistettu, aktiivinen"
  featured: "nostettu, nostettu esiin, suositeltu"
  hidden: "piilotettu, piilossa"
  cancelled: "peruttu, peruutettu"
  daily: "päivittäin, joka päivä"
  weekly: "viikoittain, joka viikko"
