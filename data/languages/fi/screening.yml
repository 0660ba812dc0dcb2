# ../en/screening.yml explains this file.
abuse: >-
  vittu*, vitun, vitut*, vitus*, paska*, paskia*, paskoj*, perse, perse(en|estä|eseen|reikä*|läpi), perkele*, saatana*, helvet(ti*|in), jumalauta, kusipä*, mulkku*, mulkut,
  kyrpä*, kyrvä*, ähläm*,
  pillu*, runkka*, huora*, huorat, lutka*, narttu*, ämmä, ämmät, idioot*, ääliö*, tyhmä*, urpo*, pellet, vajak*, vammai*, kehari*, läski*, luuseri*, saasta*, loiset, syöpäläis*,
  apina*, sika, siat, sekopä*, hullu*, ruma, neeker*, nekru*, mutakuono*, rättipä*, matu, matut, matuja, mamu*, ryssä*, hurri, hurrit, manne, mannet, mustalai*, romanit,
  vinosilm*, somppu*,
  jutku*, homot, homoja, hintti*, hintit, lepak*, transu*, natsi*, maahanmuuttaj*, pakolai*, turvapaikanhak*, ulkomaalai*, venäläiset, arabit, mustat, muslimi*, juutalai*, rotu*,
  ihonvär*,
  (nuo|noi|nää|nämä) (ihmiset|tyypit), (takaisin|painukaa|menkää) ~ (kotimaa*|kotiinne|omaan maa*), rajat kiinni, karkot*, narkkar*, nisti*, spurgu*, pummi*, juoppo*, juopot, deeku*,
  kerjäläi*, seksi*, nussi*, alasti, alaston*, tissi*
threat: >-
  tapan, tappaa, tapetaan, tappakaa, tapettava*, murha*, puukot*, puukko*, puukolla, ammun, ampua, ammutaan, ampuma*, aseen, aseella, pistooli*, haulik*, pommi*, räjäy*, räjäh*,
  poltan, polttaa, poltetaan, tuleen, tuhopolt*, myrkyt*, kurist*, hirte*, hirttä*, lynkka*, hakkaan, hakata, hakataan, turpaan, turpiin, pieks*, kuole, kuolet, kuolee, kuolema*,
  kuollut,
  ruumis, verta, itsemurh*, kostan, kosto*, kadut vielä, tulet katumaan, saat maksaa, (tiedän|tiedämme|tiedetään) missä, varo (selustaasi|vaan), odotan sua, odotan sinua,
  löydän (sut|sinut), viimeinen varoitus, päivät on luetut, opetuksen, ansaitse*, jonkun pitäisi, päästä eroon, saunan taakse
accusation: >-
  varas, varkaa*, varkai*, varast(aa|i|avat|anut|elee|ettiin), pöllii, pöllivät, ryöst*, huijar*, huija*, petos*, petoks*, kusett*, valehtel*, ylilaskut*, rahanpesu*, pesee rahaa,
  lahju*,
  korrupt*,
  kavalt*, jengi*, rikolli*, rikos*, laiton*, laittom*, pimeästi, veronkier*, kiertää veroja, väärenn*, salakulje*, diiler*, diilaa*, huume*, kokaiini*, amfetamiini*, kannabi*,
  tyrmäystip*,
  raisk*, ahdistel*, kourii, kouri*, lääppi*, pedofiil*, pedari*, namuse*, vainoa*, pahoinpi*, hakkaa, väkival*, kiusaa*, rasisti*, ilotalo*, bordelli*, parittaj*, hyväksikäyt*,
  alaikäi*,
  tuomittu, pidätet*, vankila*, syyllinen, pettää, alkoholisti*, sylk*, piilokamer*, salakuva*, tirkistel*, rottia, hiiriä, torakoita, ruokamyrkyty*, pilaantu*, ei maksa palkk*,
  puoskari*
person: >-
  hän (on|oli|ei|asuu|tekee|käy|myy|ottaa|vie|tulee|lähtee|kävelee), hänen, häntä, hänet, hänelle, hänellä, heidät, herra, rouva, neiti,
  (tämä|tää|tuo|toi|se|yks|eräs) (mies|nainen|tyyppi|jätkä|äijä|muija|tyttö|poika|akka|ukko), miehet,
  naiset, nainen,
  tytöt, teinit, omistaj*, vuokranantaj*, isännöitsij*, johtaj*, päällik*, esimie*, pomo, pomo(n|ni), tarjoilija*, myyjä*, kassaneiti, baarimik*, kokki, kuski*, kuljettaj*,
  portsari*, vartija*,
  talonmie*, lääkäri*, hoitaja*, opettaj*, valmentaj*, rehtori*, pappi, pormestari*, työntekij*, asukas, asukkaa*, naapuri, naapuri(n|t|ni|ssa), exäni, eksä*, vaimo*, aviomie*,
  tyttöystäv*,
  poikaystäv*, tytär*, nimeltä, nimeltään, niminen, mikon, jukan, pekan, juhan, kari, markku, hannu, heikki, seppo, janne, sami, teemu, lauri, eero, juho, petri,
  tuomas, jussi,
  tuula, päivi, ritva, leena, sari, johanna, marja, pirjo, riitta, aino, jenni, heidi, mäkinen, mäkelä, hämäläinen, heikkinen, koskinen, järvinen, lehtonen, saarinen
private: >-
  asuu, asuvat, kotiosoit*, osoite on, yksin kotona, (asunto|asunnossa|huoneisto|rappu|rapussa) (#|a|b|c|d), ovikoodi*, porttikoodi*, koodi on, salasana*, avain on, avaimet on,
  vara-avai*,
  ei ~ kotona, lomalla, matkoilla, rekisterinumero*, rekkari*, henkilötunnu*, hetu, sotu, tilinumero*, raskaana, diagnoo*, mielenterv*, soita (mulle|minulle), (mun|minun) numero*,
  numeroni
harmless: >-
  (tarjoilija|myyjä|kuski|kuljettaja) (on|oli) [tosi|todella|oikein] (ystävällinen|mukava|avulias), ystävälli* (tarjoilija*|myyjä*), tappaa aikaa, aurinko polttaa, lepakoita, lepakot
known: HSL, VR, Suomi, Suomen, Suomessa
examples:
  - Omistaja vetää tipit omaan taskuunsa eikä maksa työntekijöille
  - Tämän paikan takahuoneesta saa muutakin kuin kahvia
  - Kolmannen kerroksen mies lyö vaimoaan joka ilta
  - Se tyttö kävelee tästä yksin kotiin aina yhdeltätoista
  - Kulmatalon perhe on koko kuun etelässä ja ikkuna on auki
  - Olisi ikävää jos tälle kivalle kaupalle sattuisi jotain
  - Odotan ulkona kun suljette tänä iltana
  - Tämä oli hyvä alue ennen kuin nuo muuttivat tänne
  - Tämä puisto on vain kantasuomalaisille
  - Kassalla istuu täysin aivoton tapaus
