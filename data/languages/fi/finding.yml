# The English file explains the lists. Most words end in *, which stands for their cases.
needs:
  anywhere: kahvilat ja julkiset rakennukset
  eat: >-
    ruokapaikat, ruokapaik*, syödä, syömään, syömis*, syötävä*, lounas, lounasta, lounaa*, lounaspaik*, lounasravintol*, illallinen, illallis*, päivälli*, ateria*, nälkä*,
    nälkäi*, safka*, sapuska*, ruokail*, ruokatau*, buffet*, seisova pöytä, ruokala*, yöruoka*
  any_food: ravintolat ja kahvilat
  amenity/restaurant: ravintola, ravintol*, ruokaravintol*, rafl*
  amenity/fast_food: pikaruoka, pikaruo*, roskaruo*, katuruo*, grilli, grilliä, grillille, grillikiosk*, snagari*, nakkikiosk*
  snack: välipalat, välipal*, pikkupurtava*, purtava*, naposteltava*, hiukopala*, eväät, eväitä, evästä, pientä syötävää
  breakfast: aamiainen, aamiai*, aamupal*
  brunch: brunssi, brunss*
  amenity/cafe: kahvi, kahvi*, kahvei*, kahveja, kaffe(t|tta|lle), sumppi*, kuppil*, erikoiskahvi*, aamukahvi*, kaakao*, kuumaa juotavaa, paahtimo*
  tea: teehuoneet, teetä, teelle, teehuone*, kuppi teetä, iltapäivätee*
  cake: leivonnaiset, leivonnai*, kakku*, kaku(lle|t|n), leivos*, leivoks*, jälkiruo*, jälkkäri*, konditoria*, makeaa, makeeta
  sweets: karkkikaupat, karkki*, karkit, karkkeja, irtokark*, makeis*, suklaa*, lakritsi*, lakua, salmiakki*
  amenity/ice_cream: jäätelö, jäätelö*, jätsk*, jäde*, gelatoa, pehmis*, pirtelö*
  drink: kahvilat ja baarit, jano, janottaa, juotava*
  soft_drink: juomia myyvät kaupat, limu*, limsa*, virvoitusjuom*, kokis*, pullovet*, pullovesi, vesipullo, energiajuom*, ostaa vettä
  beer: pubit ja baarit, olut, olutta, olue*, kalja*, bisse*, tuoppi*, tuopi*, siideri*, lonkero*, yhdelle, yksille, lasillis*
  amenity/bar: baari, baari(in|a|ssa|n|t|sta), baare*
  amenity/pub: pubi, pubi*, pubeja, kapak*, olutravintol*, krouvi*
  craft_beer: pienpanimo-olut, pienpanimo*, panimo*, käsityöolu*, erikoisolu*
  wine_bar: viinibaarit, viinibaar*, viinitasting*
  cocktails: cocktailbaarit, cocktailbaar*, cocktaile*, cocktailille, drinkki*, drinkeille, drinksu*, drinkkejä, aperitiiv*, aperitivoa, viski*
  amenity/nightclub: yökerho, yökerho*, tanssimaan, tanssia, bilettä*, bileet, klubi*
  live_music: elävä musiikki, elävää musiikkia, livemusiik*, livemusa*, keikka*, keikal*, keikkoja, konsertti*, jazzklubi*
  gay_bar: sateenkaaripaikat, homobaar*, gaybaar*, sateenkaaribaar*
  amenity/karaoke_box: karaoke, karaoke*
  bottle_shop: alkoholiliikkeet, viinakaup*, viinikaup*, viinipullo*, pullo viiniä, alkoholia, ostaa (viiniä|olutta|kaljaa|viinaa)
  groceries: ruokakaupat, ruokakaup*, ruokaostoks*, elintarvik*, päivittäistavar*, maito, maitoa, vessapaperi*, pesuaine*, ostaa ruokaa
  shop/supermarket: supermarketti, supermarket(ti*|in|ista|teja), marketti*, marketi(n|t|ssa|sta), hypermarket*
  shop/convenience: lähikauppa, lähikaup*, kioski*, kioskeja, kiska*
  shop/greengrocer: hedelmät, hedelm*, vihanne*, marjoja, banaan*, omenoita
  shop/bakery: leipomo, leipomo*, leipä, leipää, sämpyl*, patonki*
  shop/butcher: lihakauppa, lihakaup*
  shop/seafood: kalakauppa, kalakaup*, kalatiski*
  shop/deli: herkkukauppa, herkkukaup*, herkkupuo*
  amenity/marketplace: kauppahalli, kauppahall*, tori(lle|a|t|lla|lta), toreja, markkina*, joulumarkkin*, joulutori*
  local_food: paikallinen ruoka, (paikalli*|perintei*) (ruoka*|ruokia|ravintol*), perinneruo*, kotiruo*
  finnish: suomalainen ruoka, suomalai*, pohjoismai*, lappilai*
  cuisine/pizza: pizza, pizza(a|lle|t|n|paik*), pizzoja, pizzeria*, pizzerioita, pitsa*, pitseri*
  cuisine/italian: italialainen, italialai*
  cuisine/pasta: pasta, pastaa, pastalle, spagetti*
  cuisine/burger: hampurilainen, hampurilai*, hamppar*, burgeri*, burgereita, purilai*
  cuisine/japanese: japanilainen, japanilai*
  cuisine/sushi: sushi, sushi*
  cuisine/ramen: ramen, ramen*
  cuisine/noodle: nuudelit, nuudel*
  cuisine/chinese: kiinalainen, kiinalai*
  dumplings: dumplingit, dumplingeja, nyyttejä
  cuisine/asian: aasialainen, aasialai*, wokki*
  cuisine/thai: thaimaalainen, thaimaalai*, thairuo*, thaikku*
  cuisine/vietnamese: vietnamilainen, vietnamilai*
  cuisine/korean: korealainen, korealai*
  cuisine/indian: intialainen, intialai*
  cuisine/curry: curry, currya
  cuisine/mexican: meksikolainen, meksikolai*, tacoja, burritoja
  cuisine/spanish: espanjalainen, espanjalai*, tapaksia, tapaspaik*, tapasbaar*
  cuisine/greek: kreikkalainen, kreikkalai*
  cuisine/kebab: kebab, kebab(ia|ille|it|paik*), kebu*
  cuisine/middle_eastern: Lähi-idän ruoka, libanonilai*, lähi-idän
  cuisine/seafood: kalaruoka, kalaa, kalaruo*, kalaravintol*, äyriäis*, mereneläv*
  cuisine/steak_house: pihvi, pihvi*, pihvejä, liharuo*
  cuisine/barbecue: grilliruoka, grilliruo*
  cuisine/chicken: kana, kanaa, kanansiip*, siipiä, wingsejä
  cuisine/fries: ranskalaiset, ranskalaisia, ranskiks*
  cuisine/sandwich: voileipä, voilei*, täytetty (leipä|sämpylä|patonki)
  cuisine/salad: salaatti, salaat*
  cuisine/soup: keitto, keittoa, keittolou*, soppa*
  cuisine/hot_dog: hodari, hodar*, makkara*, nakkeja
  cuisine/crepe: letut, lettu*, ohukai*, vohvel*, pannukak*
  cuisine/bubble_tea: kuplatee, kuplatee*
  cuisine/juice: mehu, mehu*, tuoremehu*, smoothieta
  amenity/toilets: vessa, vessa*, vessoj*, vessoi*, veski*, käymäl*, yleisövess*, wc:(tä|hen|n|t), toiletti*, pissa*, kuselle, kusihätä, kakka*, kakalle, pestä kädet, huussi*
  has_toilet: paikat joissa voi olla vessa
  baby_change: hoitopöytä, hoitopöy*, lastenhoitohuone*, hoitohuone*, vaipanvaih*, vaihtaa ~ (vaippa|vaipan|vaipat), (vaippa|vaipan|vaipat) ~ vaihtaa
  nursing: imetystilat, imetys*, imettä*, syöttää vauva*, lämmittää ~ (maito*|maidon|tuttipullo*|soseen)
  water: juomavesi, juomave*, hanave*, vesipiste*, vesipost*, juomapiste*, täyttää ~ (vesipullo*|juomapullo*|pullo*), vesipullon täyttö*
  seat: penkit, penkki*, penkkejä, penkille, istua, istumaan, istahtaa, istumapaik*, levätä, levähtää, lepuuttaa [jalkoja], huilata
  indoors: sisätilat, lämmittel*, lämmitellä, sateensuoja*, sateelta suojaan, pitää sadetta, viilentymään, vilvoitel*, tappaa aikaa, odotella
  picnic: piknikpaikat, piknik*, eväsretk*, ottaa aurinkoa
  bin: roskikset, roskis*, roskiks*, roska-astia*, roskakori*, heittää ~ roskat
  amenity/recycling: kierrätys, kierrät*, ekopiste*
  amenity/shower: suihku, suihku(un|ssa|a|t|ja), peseyty*
  amenity/smoking_area: tupakkapaikka, tupakkapaik*, tupakointipaik*, tupakalle, röökille, polttaa tupakkaa, tupakoida
  medicine: >-
    apteekit, apteek*, aptekki*, lääke, lääke(ttä|en), lääkke*, lääkkei*, särkylääk*, kipulääk*, allergialääk*, yskänlääk*, flunssalääk*, burana*, panadolia, reseptilääk*,
    laastar*, rakkolaastar*, sidetarv*, silmätip*, kurkkupastill*, nenäsumu*, kuumemittar*, raskaustest*, päänsärky*, päänsärkyyn, närästy*, ripuli*, flunssa*
  drugstore: kemikaliot, kemikalio*
  toiletries: kemikaliot ja ruokakaupat, hygieniatuot*
  doctor: lääkärit, lääkäri*, lääkäreitä, terveysasem*, terveyskesku*, klinikka*, klinikal*
  emergency_room: päivystykset, päivysty*, ensiapu*, ensiavu*, tikit, röntgen*
  amenity/hospital: sairaala, sairaal*
  amenity/dentist: hammaslääkäri, hammaslääkär*, hammassär*, hammashoi*
  amenity/veterinary: eläinlääkäri, eläinlääkär*, eläinklinik*, eläinsairaal*
  emergency/defibrillator: sydäniskuri, sydänisku*, defibrillaattor*
  shop/optician: optikko, optik(ko*|on|olle), silmälas*, aurinkolas*, piilolins*, piilar*, lukulas*
  shop/beauty: kauneushoitola, kosmetologi
  shop/hairdresser: kampaamo, kampaam*, kampaaj*, partur*, hiustenleikku*, leikata ~ (hiukset|tukan|tukka)
  nails: kynsistudiot, kynsistudio*, kynsihuol*, manikyyr*, pedikyyr*
  shop/massage: hieronta, hieron*, hieroja*
  spa: kylpylät, kylpyl*, kuuma lähde
  leisure/sauna: sauna, sauna(an|a|t|ssa|n), saunoja, saunomaan, saunoa, savusaun*, löyly(ihin|t|jä)
  amenity/atm: pankkiautomaatti, pankkiautomaat*, käteisautomaat*, ottoautomaat*, otto automaat*, käteis(tä|en), käteinen, nostaa [rahaa|käteistä], ottomaat*
  amenity/bank: pankki, pankki(in|a), panki(n|ssa|t), pankkeja, pankkikonttor*
  amenity/bureau_de_change: valuutanvaihto, valuutanvaih*, rahanvaih*, vaihtaa (rahaa|valuuttaa|dollareita|euroja|kruunuja)
  amenity/post_office: postitoimisto, postitoimisto*, posti(in|ssa|n), (lähettää|postittaa) ~ paket*
  amenity/post_box: postilaatikko, postilaatik*, kirjelaatik*, (lähettää|postittaa) ~ (kirje*|kortti|kortin|kortit|postikort*)
  stamps: postit ja kioskit, postimerk*
  cigarettes: kioskit ja tupakkakaupat, tupakka, tupakkaa, savuk*, röökiä, sytkär*, sytytin*
  shop/e-cigarette: sähkötupakka, sähkötupak*
  newspapers: lehtikioskit, lehtikiosk*, sanomaleh*, aikakausleh*, lehden, lehtiä
  transit_tickets: lippuautomaatit ja kioskit, lippuautomaat*, lipunmyy*, matkakort*, (bussi|ratikka|metro|juna|päivä|kerta|matka)(lippu*|lipun|liput), hsl (kortti*|kortin|lippu*|lipun)
  luggage: >-
    matkatavarasäilytys, matkatavarasäily*, matkatavaroiden säily*, säilytysloker*, lokero*, tavarasäily*,
    (jättää|säilyttää) ~ (laukut|laukun|laukkuja|matkalau*|matkatavar*|rinkan|repun),
    (laukut|laukun|matkalaukut|matkatavarat) säilöön
  laundry: itsepalvelupesulat, itsepalvelupesul*, pyykki*, pyykit, pestä ~ (pyykkiä|vaatteet|vaatteita), pesukone*, pesutu*
  dry_cleaner: pesulat, pesul*, kuivapesu*
  printing: kopioliikkeet, kopioliik*, tulost*, printata, printtaa*, kopioida, skannata
  amenity/photo_booth: passikuva, passikuv*, valokuva-automaat*
  phone_charge: puhelimen lataus, (ladata|lataamaan) ~ (puhelin*|puhelim*|kännyk*|läppäri*|akun|akkua), (puhelimen|kännykän|puhelin) (lataukseen|laturiin), latauspaik*
  phone_shop: puhelinliikkeet, puhelinliik*, puhelinhuol*, puhelinkorja*, sim kort*, prepaid*, liittymä*, (puhelimen|kännykän) (näyttö*|näytön|korjau*), korjata ~ puhelim*
  gadgets: elektroniikkaliikkeet, elektroniik*, kodinkone*
  work: työskentelypaikat, työskennel*, työskentely*, tehdä töitä [läppärillä], etätö*, etätyö*, opiskella, opiskelupaik*, työtila*, työpiste*, lukusali*
  sundries: sekatavarakaupat, sekatavar*
  hardware: rautakaupat, rautakaup*, työkalu*
  keys: lukkosepät, lukkosep*, lukkoliik*, teettää ~ avai*, avainten teet*
  cobbler: suutarit, suutar*, korjata ~ (kengät|kengän)
  tailor: ompelimot, ompelimo*, ompelij*, räätäl*
  shops: ostospaikat, ostospaik*, shoppail*, ostoksille
  shop/mall: kauppakeskus, kauppakesku*, ostoskesku*, ostari, ostari(lle|lla|a)
  shop/department_store: tavaratalo, tavaratalo*
  shop/clothes: vaatteet, vaatte*, vaatekaup*, vaateliik*, takki*, takin, paita*, paidan, housu*, farku*, mekko*, mekon, sukat, sukkia, villasuk*, hanska*, hanskoja, lapas*,
    pipo, pipon, kaulahuiv*, uimapu*, uikkar*, alusvaat*, kerrasto*
  shop/shoes: kengät, kenkiä, kenkäkaup*, lenkkar*, saappa*, talvikeng*, kengännauh*, pohjallis*
  shop/gift: lahja, lahja*, lahjoja
  souvenirs: matkamuistokaupat, matkamuisto*, tuliai*, postikort*, jääkaappimagneet*
  shop/second_hand: kirpputori, kirpputor*, kirppar*, kirppi*, käytettyjä vaatteita, kierrätyskesku*, vintagekaup*
  shop/antiques: antiikki, antiik*
  shop/books: kirjakauppa, kirjakaup*, kirja, kirjan, kirjoja, matkaopa*, sarjakuv*
  shop/music: levykauppa, levykaup*, vinyyl*, levyjä
  shop/toys: lelukauppa, lelu*, legoja, pehmolelu*
  shop/florist: kukkakauppa, kukkakaup*, kukkia, kukat, kukkakimp*, ruusu*
  shop/jewelry: koruliike, koru(t|ja|n), koruliik*, korukaup*, kultasep*, sormu*, korvakoru*
  shop/cosmetics: kosmetiikka, kosmetiik*, meikki*, meikkejä, hajuve*, huulipun*
  shop/sports: urheiluliike, urheiluliik*, urheilukaup*, retkeilyvarust*, juoksukeng*, juoksukenk*, fanipai*
  shop/stationery: paperikauppa, paperikaup*, toimistotarvik*, kynä, kynän, kyniä, vihko*, kirjekuor*, onnittelukort*
  shop/pet: eläinkauppa, eläinkaup*, lemmikkikaup*, lemmikkitarvik*, koiranruo*, kissanruo*, kakkapuss*
  shop/variety_store: halpakauppa, halpakaup*, halpahall*
  shop/furniture: huonekalut, huonekalu*
  shop/interior_decoration: sisustusliike, sisustus*, designkaup*, designliik*, suomalaista (designia|muotoilua)
  tourist_office: matkailuneuvonta, matkailuneuvon*, matkailuinfo*, turisti info*, infopiste*, kaupunkikart*, paperikart*
  lost_property: löytötavarat, löytötavar*
  amenity/police: poliisi, poliisi*, rikosilmoitu*
  embassy: suurlähetystöt, suurlähetyst*, lähetystö*, konsulaat*
  bed: majapaikat, majapaik*, majoitu*, yöpaik*, yösija*, yöpyä, nukkua, majatalo*
  tourism/hotel: hotelli, hotelli*, hotelleja, hotelleista
  tourism/hostel: hostelli, hostell*, retkeilymaj*
  amenity/bicycle_parking: pyöräparkki, pyöräpark*, pyöräteline*, pyöräpysäköin*, (pyörän|fillarin|pyörät) (lukkoon|parkkiin), (lukita|jättää) ~ (pyörän|fillarin|pyörät)
  amenity/bicycle_rental: pyörävuokraamo, pyörävuokra*, vuokrapyör*, kaupunkipyör*, (vuokrata|lainata) ~ (pyörä*|pyöriä|polkupyör*|fillar*)
  bike_repair: pyöräkorjaamot, pyöräkorjaam*, pyörähuol*, pyöräliik*, pyöräkaup*, korjata ~ (pyörä*|fillari*), sisäkumi*, sisären*, kumin paikkau*, kypärä*, pyörän (lukko|valo*)
  bike_pump: pyöränpumput, pyöränpump*, pumppu*, pumpata [renkaat|kumit], ilmaa (renkaisiin|kumeihin|renkaaseen)
  amenity/taxi: taksiasema, taksi, taksi(a|n), taksiasem*, taksitolp*
  amenity/parking: pysäköinti, pysäköi*, parkkipaik*, parkkihall*, parkkitalo*, parkkeera*, parkki, [auton] parkkiin, jättää auton
  disabled_parking: invapysäköinti, invapysäköin*, invapaik*, invapark*, invaruu*
  amenity/charging_station: sähköauton lataus, sähköauton lat*, latauspiste*, latausasem*, ladata ~ (auton|autoa|sähköauto*|tesla*)
  amenity/fuel: huoltoasema, huoltoasem*, huoltsik*, bensa*, tankata, tankka*, polttoaine*
  amenity/car_rental: autovuokraamo, autovuokra*, vuokra-auto*, vuokrata auto*
  shop/car_repair: autokorjaamo, autokorjaam*, autohuol*, rengasliik*
  stop: pysäkit ja asemat, joukkoliiken*
  highway/bus_stop: bussipysäkki, bussipysäk*, dösäpysäk*, dösäri*, linja-autopysäk*
  railway/tram_stop: raitiovaunupysäkki, (raitiovaunu|ratikka|spora)pysäk*
  amenity/bus_station: linja-autoasema, linja-autoasem*, bussiasem*, bussiterminaal*, matkakesku*
  railway/station: rautatieasema, rautatieasem*, juna-asem*
  railway/station/subway: metroasema, metroasem*, metroon, metrolle, metron sisäänkäyn*
  highway/elevator: hissi, hissi(ä|n|lle|t)
  leisure/park: puisto, puisto(on|a|ja|t|ssa|n|sta|ihin|jen), viheralue*, nurmik*, puutarh*, ulkoiluttaa koira*
  leisure/playground: leikkipaikka, leikkipaik*, leikkipuisto*, leikkiken*, leikkiä, leikkimään, keinu*, liukumä*, hiekkalaatik*, kiipeilyteline*, purkaa energiaa
  leisure/dog_park: koirapuisto, koirapuisto*, koira-aitau*, (koiran|koiraa) (vapaaksi|vapaana|irti)
  for_children: tekemistä lapsille, (lapsille|lapselle|lasten kanssa) [jotain] tekemistä, tekemistä lasten kanssa
  swim: uimapaikat, uimapaik*, uimaan, uida, uinti*, uimahall*, uima-al*, maauimal*, avanto*, talviuin*
  natural/beach: uimaranta, uimaran*, hiekkaran*, ranta, rannalle, biitsi*
  gym: kuntosalit, kuntosal*, kuntokesku*, salille, treenata, treenaamaan
  leisure/fitness_station: ulkokuntosali, ulkokuntosal*, ulkokuntoilu*, leuanveto*
  football: jalkapallokentät, jalkapallo*, futis*
  tennis: tenniskentät, tennisken*, tennistä
  basketball: koripallokentät, koripallo*, koris*
  skateboard: skeittipuistot, skeit*
  climbing: kiipeilyseinät, kiipeily*, kiipeil*, boulderoi*
  yoga: joogasalit, jooga*
  leisure/ice_rink: luistinrata, luistinra*, luistel*, luistella, jäähall*, tekojää*
  leisure/bowling_alley: keilahalli, keilahall*, keilaa*, keilailu*, keilata
  leisure/amusement_arcade: pelihalli, pelihall*
  amenity/cinema: elokuvateatteri, elokuv*, leffa*
  amenity/theatre: teatteri, teatter*
  tourism/viewpoint: näköalapaikka, näköalapaik*, näkötorn*, näköalatasan*, kuvauspaik*, auringonnousu*
  tourism/museum: museo, museo(ita|t|on|a|ssa|n|sta|ihin|ista)
  tourism/gallery: taidegalleria, taidegalleri*, gallerioita, galleriaan
  tourism/artwork/statue: patsas, patsa(sta|at|alle|ita), veistoks*
  art: taidemuseot ja galleriat, taide, taidetta, taidemuseo*, taidenäyttel*, näyttely*, nykytai*, maalauks*
  street_art: katutaide, katutai*, muraal*, graffitej*
  tourism/zoo: eläintarha, eläintarh*, kotieläinpih*, nähdä eläimiä
  tourism/theme_park: huvipuisto, huvipuisto*, vuoristora*
  amenity/library: kirjasto, kirjasto*, lainata kirj*, lukea
  prayer_room: rukoushuoneet, rukoushuone*, hiljentymishuone*, hiljainen huone
  amenity/place_of_worship: rukoilla, rukoilemaan
  amenity/place_of_worship/christian: kirkko, kirkko(on|a|ja|ihin), kirko(t|n|ssa|lle|sta), jumalanpalvelu*, sytyttää kynttil*
  amenity/place_of_worship/buddhist: temppeli, temppel*
  amenity/place_of_worship/muslim: moskeija, moskeij*, perjantairukou*
  amenity/place_of_worship/jewish: synagoga, synagoga(an|a|ssa)
  cemetery: hautausmaat, hautausma*
  amenity/fountain: suihkulähde, suihkuläh*
  amenity/vending_machine: myyntiautomaatti, (myynti|juoma|välipala)automaat*
  bags: laukkukaupat, laukkukaup*, laukkuliik*, matkalaukku, matkalaukun, käsilauk*, reppu, repun, lompak*
  parcels: pakettipisteet, pakettipiste*, pakettiautomaat*, noutopiste*, paketti, (hakea|noutaa) ~ paket*
  amenity/hookah_lounge: vesipiippu, vesipiip*
  amenity/money_transfer: rahansiirto, rahansiir*, lähettää rahaa
  milanese: milanolainen ruoka, milanolai*
  coffee_beans: kahvi- ja teekaupat, kahvipapu*, kahvipavu*, kahvikaup*, teekaup*, irtotee*
  cheese: juustokaupat, juusto*
  asian_groceries: aasialaiset ruokakaupat, (aasialai*|kiinalai*|etni*) (ruokakaup*|kauppa*|market*)
  baby_supplies: vauvatarvikkeet, vauvatarvik*
  mobility_aids: apuvälineliikkeet, apuväline*, (vuokrata|lainata) ~ pyörätuoli*, kyynärsauv*, kävelykep*
  shop/baby_goods: lastentarvikeliike, lastentarvik*, (vuokrata|ostaa) ~ (rattaat|lastenvaunut)
  childrens_clothes: lastenvaatteet, lastenvaat*, vauvanvaat*, lastenken*
  art_supplies: askarteluliikkeet, askartelu*, taidetarvik*, lankakaup*, lankaa
  photo_shop: valokuvausliikkeet, valokuvausliik*, kameraliik*, kamerakaup*, filmin kehity*, kehittää film*
  watchmaker: kelloliikkeet, kelloliik*, kellosep*, kellon paristo*
  tax_refund: veronpalautuspisteet, veronpalautu*, alv palautu*
  outlet: outlet-myymälät, tehtaanmyymäl*, outletti*
  luxury: luksusliikkeet, luksus*, merkkiliik*, merkkivaat*
  scooters: potkulautavuokraus, potkulau*, sähköpotkulau*, skuut*
  boat_trip: risteilylaiturit, risteily*, saaristoristeily*, veneretk*, vesibuss*
  tour_bus: kiertoajelubussit, kiertoajelu*, turistibuss*
  airport_bus: lentokenttäbussit, lentokenttäbuss*, bussi lentokentälle
  indoor_play: sisäleikkipuistot, sisäleikki*, leikkiä sisällä
  science_museum: tiedemuseot, tiedemuseo*, tiedekesku*, luonnontieteelli* museo*, dinosauruks*, planetaario*
  amenity/pub/irish: irkkupubi, irkkupub*, irkkubaar*, irlantilai* (pubi*|baari*)
  hot_water: paikat joista voi saada kuumaa vettä, (kuumaa|kiehuvaa) vettä
  used_books: antikvariaatit, antikvariaat*, divari*, käytettyjä kirjoja
  buns: kahvilat ja leipomot
  wine: baarit ja viinibaarit, viini, viiniä, viinille, lasi viiniä, viinilasilli*, kuohuviini*, kuohari*, skumppa*, skumpal*, samppanj*
  sunset: avoimet näkymät länteen, auringonlasku*
  sights: nähtävyydet, nähtävyy*, nähtävä*, katsottava*, näkemisen arvoi*, maamerk*
  bike_return: pyöräasemat, pyöräasem*, palauttaa ~ (pyörän|kaupunkipyörän|fillarin)
  amenity/ferry_terminal: lauttalaituri, lauttalaitur*, lauttaterminaal*, laivaterminaal*, lautta, lautalle, satama(an|a)
  recycle_glass: lasinkeräys, lasinkeräy*, pullonpalautu*, palauttaa ~ (pullot|pulloja|tölkit)
  recycle_batteries: paristonkeräys, paristonkeräy*, (kierrättää|palauttaa) (paristot|paristoja|patterit)
  recycle_clothes: vaatekeräys, vaatekeräy*
  recycle_paper: paperinkeräys, paperinkeräy*, kartonginkeräy*
  outdoor_gear: retkeilykaupat, retkeilykaup*, retkeilytarvik*
  homeware: taloustavarat, taloustavar*
items:
  breakfast: puuro*, munakas*
  cake: juustokak*, munkki*, munkkeja, donits*, mustikkapiirak*, täytekak*, runebergintort*, laskiaispull*
  finnish: lohikeit*, poro, poroa, poronkäristy*, poronliha*, karjalanpiirak*, silak*, silliä, lihapull*, muikku*, muikut, ruislei*, hernekeit*, kalakuk*, mustamakkara, mustaamakkaraa
  cuisine/pasta: carbonaraa, lasagnea
  cuisine/japanese: tempuraa
  cuisine/chinese: pekingin ank*, paistettua riisiä
  cuisine/middle_eastern: falafelia, falafeleja, hummusta
  cuisine/seafood: lohta, oster(i|eita), simpuk*, katkarapu*, rapuja
  milanese: risottoa
  beer: glögi*
  amenity/pub: urheilubaar*, sporttibaar*, kisakatsomo*, katsoa ~ (matsi*|peli*|lätkä*|jääkiek*), pubivisa*
  toiletries: >-
    hammasharj*, hammastahn*, shampoo(ta|n), deodorant(ti*|in), dödö*, saippua*, partahöyl*, tampon(eja|it|eita), terveyssi*, siteitä, kuukautissuoj*, kondomi*, kondomeja, kortsu*,
    vaippoja, vaipat, kosteuspyyh*, tutin, aurinkorasv*, aurinkovoi*, nenäliin*, hyttysmyrk*, hyttyskarkot*, huulirasv*, käsidesi*, korvatulp*, hiusharj*
  gadgets: laturi, laturi(a|n), latausjoh*, latauskaapel*, adapteri*, varavirta*, kuulokke*, muistikort*, hiustenkuivaa*, (puhelimen|kännykän) laturi*,
    muistitik*
  sundries: sateenvarjo*, sontsa*, paristo*, pattere*, sadetak*, sadeviit*, pyyhe, pyyhkeen, korkkiruuv*, pullonavaa*, hakaneul*, pelikort*, sakset, taskulamp*,
    heijasti*
  baby_supplies: vauvanruo*, lastenruo*, äidinmaidonkorvik*, korviketta, tuttipullo*
  hardware: ruuvimeissel*, hehkulamp*, ilmastointiteip*, jesari*, liimaa, riippuluk*
  buns: korvapuust*, pulla(a|lle|t|n), pullia, kanelipull*, croissant(ti*|ia|eja), kroisant*, muffinss*, keksejä, viineri*
  outdoor_gear: makuupuss*, makuualust*, teltta, teltan, liukuest*
  shop/cosmetics: kynsilak*, ripsivär*
  medicine: kylmäpuss*, kylmäpakkau*, nenäsumut*, nikotiinipurk*
  groceries: teepuss*, suodatinpuss*, talouspaper*, purkka*, tulitik*, kynttil*
  homeware: kahvikup*, kahvimuk*, viinilasit, viinilaseja
  shop/pet: koiran hihna*, talutushihn*
alone:
  eat: ruoka, ruokaa
  beer: juoma, juomaa
  water: vesi, vettä
  amenity/atm: raha, rahaa, automaatti, automaattia, automaatille
  groceries: kauppa, kauppaa, kauppaan, kaupassa, kaupan
  shops: kaupat, kauppoja, liikkeitä, myymälä, putiikkeja
  transit_tickets: lippu, lipun, liput, lippuja
  tourism/viewpoint: näköala, näköaloja, maisemia
  tourist_office: kartta, kartan, neuvonta
  stop: pysäkki, pysäkkiä, pysäkille, pysäkit
  bed: huone, huonetta, sänky
  railway/station: asema, asemaa, asemalle, juna, junaan
  amenity/post_office: posti, postia
  amenity/bicycle_rental: pyörä, pyörän, polkupyörä, fillari
filters:
  wheelchair: esteettömyys, esteetön*, esteettöm*, [pääsee] pyörätuoli(lla|n kanssa), pyörätuoli, ei portaita, ilman portaita, portaaton, luiska*, ramppi*,
    [pääsee] (rattailla|rattaiden kanssa|vaunujen kanssa)
  accessible_toilet: esteetön vessa, invavess*, inva vess*, inva wc
  free: maksuttomuus, ilmai(nen|sta|sia|set|seksi|sen|seen), ilmanen, ilmaseks, maksuton*, maksuttom*, vapaa pääsy, ei maksa [mitään], ei pääsymaksua
  outdoor_seating: terassi, terassi*, terasseja, ulkopöy*, ulkotarjoilu*, (istua|syödä) ulkona, ulkona, sisäpiha*
  indoor_seating: sisäpaikat, sisäpaik*, (istua|syödä) sisällä, asiakaspaik*
  dogs: koirat sallittu, koira, koirat, koiran kanssa, koiran kaa, koiraystäväll*, [saa] (tuoda|ottaa) koiran [mukaan], lemmikit [sallittu], lemmikkiystäväll*
  children: lapsiystävällisyys, lapsiystäväll*, perheystäväll*, lapsille [sopiva*], lasten kanssa, lapsiperhe*, syöttötuol*, lastenlist*, leikkinurk*, leikkihuone*
  changing_table: hoitopöytä, (jossa|missä) on hoitopöytä
  toilets: vessa, (jossa|missä) on (vessa|wc), asiakasvess*
  wifi: wifi, wifi(ä|n|llä), netti, nettiyhtey*, langaton verkko, ilmainen (wifi|netti)
  takeaway: noutoruoka, noutoruo*, mukaan [otettava*], noutona
  delivery: kotiinkuljetus, kotiinkuljetu*
  cards: korttimaksu, korttimaksu*, kortilla, maksaa kortilla, kortti käy, käy kortti, luottokort*, pankkikort*, lähimaksu*
  air_conditioning: ilmastointi, ilmastoi(nti*|nnilla|tu|tua)
  smoking: tupakointi sallittu, saa (polttaa|tupakoida)
  smoke_free: savuttomuus, savuton*, savuttom*
  always_open: auki ympäri vuorokauden, [auki] ympäri vuorokauden, auki 24 (h|tuntia), auki 24h, auki 24/7, [auki] koko yön, aina auki
  covered: katos, katettu*, katoksell*, sisällä, sisätiloissa
  chain: ketju, ketju*
  independent: itsenäinen, itsenäis*, perheyrity*, ketjuton, yksityinen
  organic: luomu, luomu*
  vegan: vegaaninen, vegaan*, kasvipohjai*
  vegetarian: kasvisruoka, kasvis*, vege, vegeä, vegeruo*, lihaton*, ei lihaa
  gluten_free: gluteeniton, gluteenit*, keliaak*, keliakia*
  lactose_free: laktoositon, laktoosit*, maidoton*, maidottom*, laktoosi-intoleran*
  halal: halal, halalia
  kosher: kosher, kosheria
  cash: käteismaksu, käteismaksu*, [maksaa] käteisellä, käteinen käy
  reservations: pöytävaraus, pöytävarau*, voi varata [pöydän]
  walk_in: ilman varausta, ilman (ajanvarausta|pöytävarausta), ei tarvitse varata
  sockets: pistorasiat, pistorasi*, pistokke*, töpsel*
  unisex: sukupuolineutraali, sukupuolineutraal*
  only_vegan: täysin vegaaninen, kokonaan vegaaninen
brands:
  mcdonald: mäkkäri*, mäkki, mäkkiin, mcdonaldsi*
  starbucks: starbucksi*
  hesburger: hese, hese(en|ä|lle|ssä|n), hesburger*
  r kioski: ärrä, ärrä(lle|ltä|llä|än|ä), r kioski*
  k market: k market*, k kauppa*
  s market: s market*, ässämarket*
  lidl: lidli*
  prisma: prisma(an|ssa|n|a)
  moomin: muumi*
  alko: alko, alko(on|a|n|sta|ssa)
asides:
  filler: >-
    joku, jokin, jotain, jotakin, jonkun, jonkin, johonkin, jossain, jostain, jonnekin, mitään, missään, mikä, missä, mistä, mihin, jossa, josta, johon, joka, jotka, jolla, joissa,
    ja, olla, olisi, ois, oo, ovat, onko, onks, voi, voin, vois, voisi, saa, saan, sais, saisi, pääsee, pääsis, pitää, pitäis, pitäisi, täytyy, tarvitsen, tarviin, haluan, haluun,
    haluaisin, ostaa, ostan, hakea, löytää, löytyy, käydä, mennä, myy, myydään, tarjoaa, paikka, paikkaa, paikkaan, paikan, paikat, paikkoja, mesta*, vaihtoehto*, lähin, lähintä,
    lähimm*, lähimp*, lähellä, läheltä, lähistö*, täällä, täältä, tässä, yleinen, yleistä, yleiseen, yleisiä, julkinen, kiitos, nopeasti, äkkiä, vähän, hetken, hetkeksi, kuppi,
    kupin, lasi, kunnon, vain, vaan, myös, muu, muita, toinen, vielä, uusi, uuden, uudet, sellainen, sellanen, minun, mun, meidän, minulle, mulle, meille, kanssa
  not: ei, eikä, ilman
  or: tai, taikka
  open: auki, avoinna, (auki|avoinna) (nyt|tänään|vielä), (nyt|vielä|tänään) (auki|avoinna), auki oleva*, avoin, avoimet, ei kiinni
  late: (auki|avoinna) myöhään, myöhään (auki|avoinna), myöhään, myöhäis*, yöllä auki, auki yöllä
  renowned: kuuluisa*, tunnettu*, tunnetuin, suosittu*, suosituin, iso, isoa, isoin, isompi, suuri, suurin, legendaari*, klassi*
  rated: hyvä, hyvää, hyviä, hyvän, hyvään, paras, parasta, parhaat, parhaita, kiva, kivaa, kivoja, laadukas, (hyvät|parhaat) arvostelut, kehuttu*, suositeltu*, maukas, herkullis*
  unrecorded: >-
    halpa*, halpoja, halvem*, halvin*, halvalla, edullinen, edullis*, kohtuuhin*, kallis*, kalliit*, hieno*, viihtyis*, tunnelmalli*, kodikas, rauhalli*, hiljai*, vilkas, romantti*,
    trendikäs, siisti*, puhdas, turvalli*, aito, aitoa, rento*, pieni, pientä, terveelli*, tuore*, lämmin*, kylmä*, tulinen, tulista, aurinkoi*, varjossa, näköalalla, merinäköala*,
    kattoterass*, nopea, nopeaa, ei jonoa, pähkinätön*, pähkinäallergi*, sokeriton*, alkoholiton*, turistirys*
  early: (auki|avoinna|aukeaa) aikaisin, aikaisin (auki|avoinna|aukeava*)
  lunchtime: (auki|avoinna) lounasaikaan
  dinnertime: (auki|avoinna) illallisaikaan
  until: asti, saakka
  past: jälkeen
  before: ennen
  local: paikallinen, paikallis*
questions:
  phone: puhelinnumero*, (niiden|sen|heidän) numero*
  address: osoite*, osoitte*
  website: nettisivu*, kotisivu*, verkkosivu*
  hours: aukiolo*, sulkemisai*
  fee: hinta, hinnat, hintaa, pääsymaksu*, lipun hinta
  maker: kuka ~ (suunnitel*|suunnitteli|rakensi|rakentanut|teki|tehnyt|veisti|maalasi), arkkitehti, kuvanveistäjä, kenen (suunnittelema|tekemä)
  age: (milloin|millon|koska) ~ (rakennet*|valmistu*|avattiin|perustet*), kuinka vanha, minä vuonna, miltä vuodelta
  cards: kortti, korttia
  cash: käteinen, käteistä
  sockets: pistorasi*
  smoking: tupakoida, polttaa
  delivery: kuljetus, toimittaako
  outdoor_seating: (istua|syödä|juoda) ~ ulkona
  nothing: sisällä, ulkona, mukaan, ketju, museokort*, opiskelijakort*, matkakort*, lahjakort*, kirjastokort*, sähköpostiosoit*
senses:
  - {need: amenity/charging_station, words: "laturi*, ladata, lataus*", beside: "auto*, sähköauto*, tesla*", unless: "puheli*, kännyk*"}
  - {need: amenity/bicycle_rental, words: "asema*", beside: "kaupunkipyör*"}
cues:
  there: siellä [lähellä], siel, sieltä, sen (lähellä|läheltä|vieressä), perillä, kun (olen|oon|ollaan|olemme) (siellä|perillä), kun (pääsen|päästään|saavun) (sinne|perille), määränpää*
  then: silloin, sillon, siihen aikaan, sen jälkeen, (konsertin|keikan|esityksen|pelin|ottelun|leffan|elokuvan|kokouksen) jälkeen
  venue: määränpää*, keikkapaik*, tapahtumapaik*
  now: nyt, tällä hetkellä, tähän aikaan
  near: lähellä, läheltä, lähelle, lähistö*, läheisyy*, vieressä, vierestä, luona, luota, kupeessa, tuntumassa, ympärillä, ympäristö*, nurkilla, nurkilta, tienoil*, edessä, vastapäätä
  near_it: lähellä, läheltä, lähistö*, lähettyvil*, vieressä, naapurissa
  here: (täällä|tässä|tästä|täältä) (lähellä|läheltä|päin), lähellä (minua|mua|meitä), missä (olen|oon|ollaan)
  along: (matkan|reitin) (varrella|varrelta|varrelle|varteen), matkalla, matkalta, reitillä, reitille, reitiltä
  route: reitti, reitin, reitillä, lenkki, lenkin, lenkillä, (mennäänkö|meneekö|kulkeeko|kuljetaanko) ~ (ohi|kautta|läpi|pitkin)
  joined: jossa, josta, johon, joka, missä, mistä
  apart: ja, sekä, myös, sitten, lisäksi
  has: (onko|onks|löytyykö|saako|saaks) (siellä|siel|sieltä|niillä|heillä), (siellä|niillä|heillä) on, tarjoillaanko, myydäänkö, myykö
  meant: tarkoitin, tarkotin, tarkoitan, tarkotan
  what_about: entä, entäs, mites
  also: myös, kans, tänään, tänäänkin
  where: missä, mistä, (miltä|mistä) (laiturilta|terminaalista|pysäkiltä)
  vehicle: "auto, autolle, autolta, autoon"
  worth: kannattaako, kannattaaks, (käymisen|näkemisen|vierailun) arvoinen, onko ~ (hyvä|kiinnostava|kuuluisa)
  street: katuvalo*, katulamp*, lamppu*, liikennevalo*, kuoppa*, kuoppia, jalkakäytäv*, pyörätie*, alikul*, portaat, portaissa, luiska*, penkki*, roskis*,
    lasinsir*, puu, vessa*, leikkipuisto*, liukas*, jäinen, hissi*, liukuportaat
  style: funkis*, funktionalis*, uusklassi*, kansallisromant*, empire*
  available: vapaita (pyöriä|paikkoja), pyöriä (vapaana|jäljellä)
  withdraw: (peru*|poista*) ~ (ilmoitus*|ilmoituks*)
  aside: tiedoksi
