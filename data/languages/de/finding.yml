# ../en/finding.yml explains the lists.
needs:
  anywhere: Cafés und öffentliche Gebäude
  eat: >-
    Essen, essen gehen, (was|etwas) zu essen, Mittagessen, [zu] Mittag essen, Mittagstisch, Mittagsmenü, Abendessen, [zu] Abend essen, Abendbrot, Nachtessen,
    Nachtmahl, Zmittag, Znacht, Hunger, hungrig, Kohldampf, Mahlzeit, warme Küche, einkehren, Einkehr, Kantine, speisen, futtern
  any_food: Restaurants und Cafés
  amenity/restaurant: Restaurant, Speiselokal, Wirtschaft, Beisl, Beiz, Brauhaus, Gasthäuser, Lokale
  amenity/fast_food: Imbiss, Fastfood, Imbissbude, Schnellimbiss, Schnellrestaurant, Streetfood, Foodtruck
  snack: Snacks, Kleinigkeit [zu essen], Happen, Jause, Brotzeit, Znüni, Zvieri, Proviant, was (Kleines|Schnelles), für zwischendurch
  breakfast: Frühstück, frühstücken, Zmorge, Morgenessen, Frühstückscafé, Fruehstueck
  brunch: Brunch, brunchen
  amenity/cafe: >-
    Kaffee, Kaffee trinken, Kaffeepause, Kaffeestopp, Käffchen, Kafi, Milchkaffee, Melange, Eiskaffee, Kakao, heiße Schokolade, Heißgetränk,
    was Warmes zu trinken, Rösterei, Koffein, Kaffee und Kuchen
  tea: Tee, Teehaus, Teestube
  cake: Kuchen, Torte, Konditorei, Nachtisch, Nachspeise, Mehlspeise, (was|etwas) Süßes, Süßes, Gebäck
  sweets: Süßwarenläden, Süßigkeiten, Süßwaren, Schokolade, Schoggi, Pralinen, Lakritz, Bonbons, Confiserie
  amenity/ice_cream: Eis, Eis essen, Eiscreme, Softeis, Speiseeis, Eisbecher
  drink: Cafés und Bars, (was|etwas) zu trinken, Durst, durstig
  soft_drink: Läden mit Getränken, Getränke, kaltes Getränk, Limo, Mineralwasser, Flasche Wasser, Wasser kaufen, Sprudel, Schorle
  beer: Kneipen und Bars, Bier, Bierchen, Feierabendbier, Pils, Weißbier, Absacker, (was|etwas|einen) trinken [gehen], Bier trinken
  amenity/pub: Kneipe, Bierlokal, Bierstube, Eckkneipe
  craft_beer: Craft-Bier, Craftbier, Craftbeer, Brauerei, Hausbrauerei
  wine_bar: Weinbars, Weinbar, Weinstube, Weinlokal, Vinothek, Weinprobe, Heuriger, Heurigen, Buschenschank
  cocktails: Cocktailbars, Cocktailbar, Apéro
  amenity/nightclub: Nachtclub, Disko, Diskothek, tanzen [gehen], feiern [gehen]
  live_music: Livemusik, Live-Musik, Konzert, Jazzclub, Konzertsaal
  gay_bar: queere Lokale, Schwulenbar, Lesbenbar, queere Bar
  amenity/karaoke_box: Karaoke, Karaokebar
  bottle_shop: Wein- und Getränkeläden, Getränkemarkt, Weinladen, Weinhandlung, Spirituosen, Alkohol, Flasche Wein, (Wein|Bier|Alkohol) kaufen
  groceries: >-
    Lebensmittelläden, Lebensmittel, Lebensmittelladen, Lebensmittelgeschäft, einkaufen, Einkauf, Einkäufe, Milch, Eier, Joghurt, Klopapier, Toilettenpapier, Waschmittel
  shop/supermarket: Supermarkt, Discounter, Großeinkauf, Wocheneinkauf
  shop/convenience: Minimarkt, Büdchen, Trinkhalle
  shop/greengrocer: Obst und Gemüse, Obst, Gemüse, Gemüseladen, Früchte, Bananen, Äpfel
  shop/bakery: Bäckerei, Baeckerei, Brot, Brötchen, Semmel, Semmeln, Schrippen, Weggli, Backstube
  shop/butcher: Metzgerei, Metzger, Fleischer, Fleischerei, Fleischhauer
  shop/seafood: Fischgeschäft, Fischladen, Fischhändler, Fischmarkt
  shop/deli: Feinkost, Feinkostladen, Delikatessen
  amenity/marketplace: Markt, Markthalle, Bauernmarkt, Flohmarkt, Weihnachtsmarkt, Christkindlmarkt
  local_food: regionale Küche, (einheimische|lokale|traditionelle|typische|landestypische) (Küche|Gerichte|Spezialitäten), (einheimisches|typisches|lokales) Essen, Hausmannskost, gutbürgerlich*
  finnish: finnische Küche, finnisch*, skandinavisch*, nordisch*
  cuisine/pizza: Pizza, Pizzen
  cuisine/italian: italienische Küche, italienisch*, Italiener
  cuisine/pasta: Pasta, Nudeln, Teigwaren
  cuisine/burger: Burger, Burgerladen, Burgerrestaurant
  cuisine/japanese: japanische Küche, japanisch*, Japaner
  cuisine/sushi: Sushi, Sushirestaurant, Sushibar
  cuisine/ramen: Ramen
  cuisine/noodle: Nudelsuppe
  izakaya: Izakaya
  cuisine/chinese: chinesische Küche, chinesisch*, Chinesen, Chinarestaurant
  dumplings: Teigtaschen
  cuisine/hotpot: Feuertopf
  cuisine/asian: asiatische Küche, asiatisch*, Asiate, Asiaten, Asia-Imbiss
  cuisine/thai: thailändische Küche, thailändisch*, Thailänder
  cuisine/vietnamese: vietnamesische Küche, vietnamesisch*, Vietnamesen
  cuisine/korean: koreanische Küche, koreanisch*, Koreaner
  cuisine/indian: indische Küche, indisch*, Inder
  cuisine/curry: Curry
  cuisine/mexican: mexikanische Küche, mexikanisch*, Mexikaner
  cuisine/spanish: spanische Küche, spanisch*, Spanier, Tapasbar
  cuisine/greek: griechische Küche, griechisch*, Grieche
  cuisine/kebab: Döner, Dönerladen, Dönerbude, Doener, Kebap, Dürüm, Schawarma
  cuisine/middle_eastern: orientalische Küche, orientalisch*, libanesisch*, arabisch*
  cuisine/seafood: Fisch, Fischrestaurant, Fischlokal, Meeresfrüchte
  cuisine/fish_and_chips: Fish and Chips, Backfisch
  cuisine/steak_house: Steak, Steakhaus, Fleisch
  cuisine/barbecue: Gegrilltes, Grillrestaurant
  cuisine/chicken: Hähnchen, Brathähnchen, Hendl, Broiler
  cuisine/fries: Pommes, Fritten, Pommesbude
  cuisine/sandwich: Sandwich, belegte Brötchen, belegtes Brötchen, Stulle, Weckerl
  cuisine/salad: Salat, Salate, (was|etwas) Gesundes
  cuisine/soup: Suppe, Eintopf
  cuisine/hot_dog: Würstchen, Wurst, Bratwurst, Würstelstand, Würstchenbude
  cuisine/crepe: Crêpes, Pfannkuchen, Palatschinken, Waffel, Waffeln
  cuisine/bubble_tea: Bubble Tea
  cuisine/juice: Saft, Saftbar, Säfte
  cuisine/fine_dining: gehobene Küche, Gourmetrestaurant, Sternerestaurant, Haubenlokal
  amenity/toilets: Toilette, Klo, Häusl, Pipi, pinkeln, pieseln, stilles Örtchen, Pissoir, Hände waschen, (muss|müssen) mal, für kleine (Jungs|Mädchen)
  has_toilet: Orte, die eine Toilette haben könnten
  baby_change: Wickeltisch, Wickelraum, Wickelmöglichkeit, wickeln, gewickelt, (Windel|Windeln) wechseln
  nursing: Stillräume, Stillraum, Stillzimmer, stillen, (Fläschchen|Brei) (aufwärmen|warm machen)
  water: Trinkwasser, Leitungswasser, (Flasche|Wasserflasche|Trinkflasche|Wasser) (auffüllen|nachfüllen|füllen), Trinkbrunnen, Wasserspender
  seat: Sitzbänke, Bänke, Sitzbank, Parkbank, Bankerl, Bänkli, Sitzgelegenheit, hinsetzen, sitzen, ausruhen, verschnaufen, Pause machen, rasten, Schattenplatz
  indoors: Orte im Trockenen, aufwärmen, abkühlen, unterstellen, ins (Warme|Trockene|Kühle), Zeit totschlagen, warten, Warteraum, Schutz vor [dem] Regen
  picnic: Picknickplätze, Picknick, picknicken, Picknickplatz, Liegewiese, sonnenbaden
  bin: Mülleimer, Abfalleimer, Papierkorb, Mistkübel, Abfallkübel, Mülltonne, (Müll|Abfall) (wegwerfen|entsorgen)
  amenity/recycling: Recycling, Wertstoffhof
  amenity/shower: Dusche, duschen, frisch machen
  amenity/smoking_area: Raucherbereich, Raucherzone, [eine] rauchen
  medicine: >-
    Apotheken, Apotheke, Notapotheke, Nachtapotheke, Medikament, Medikamente, Medizin, Arznei, Tabletten, Rezept [einlösen], Schmerzmittel, Schmerztabletten,
    Kopfschmerztabletten, Kopfschmerzen, Kopfweh, Halsschmerzen, Halsweh, Bauchschmerzen, Hustensaft, Husten, Nasenspray, Augentropfen, Pflaster, Blasenpflaster,
    Verband, Verbandszeug, Salbe, Fieber, Fieberthermometer, Erkältung, Grippe, Heuschnupfen, Durchfall, Übelkeit, Sonnenbrand, Mückenstich,
    Schwangerschaftstest, Pille danach, Desinfektionsmittel
  drugstore: Drogerien
  toiletries: Drogerien und Supermärkte, Hygieneartikel, Drogerieartikel
  doctor: Arztpraxen, Arzt, Ärztin, Ärzte, Arztpraxis, Hausarzt, Kinderarzt, Doktor, Ärztezentrum, Bereitschaftspraxis, Ordination
  emergency_room: Notaufnahmen, Notaufnahme, Rettungsstelle, Notfallambulanz, Notfallstation
  amenity/dentist: Zahnarzt, Zahnärztin, Zahnarztpraxis, Zahnschmerzen, Zahnweh
  amenity/veterinary: Tierarzt, Tierärztin, Tierklinik
  emergency/defibrillator: Defibrillator, Defi
  shop/optician: Optiker, Brille, Sonnenbrille, Lesebrille, Kontaktlinsen, Kontaktlinsenmittel
  shop/beauty: Kosmetikstudio, Schönheitssalon
  shop/hairdresser: Friseur, Frisör, Friseursalon, Haarschnitt, Haare schneiden [lassen], Barbier
  nails: Nagelstudios, Nagelstudio, Maniküre, Pediküre, Fußpflege
  shop/massage: Massage
  spa: Bäder und Spas, Therme, Thermalbad, Wellness, Badehaus
  leisure/sauna: Sauna, öffentliche Sauna, Rauchsauna, finnische Sauna, saunieren, Dampfbad
  amenity/atm: Geldautomat, Bargeld, [Geld|Bargeld] abheben, Geld (holen|ziehen|beheben), EC-Automat
  amenity/bank: Bank, Bankfiliale, Sparkasse
  amenity/bureau_de_change: Wechselstube, Geldwechsel, Geld (wechseln|tauschen|umtauschen)
  amenity/post_office: Postfiliale, Postamt, Poststelle, (Paket|Päckchen) (aufgeben|verschicken)
  amenity/post_box: Briefkasten, Briefkästen, Postkasten, (Brief|Postkarte|Postkarten) einwerfen
  stamps: Postfilialen und Kioske, Briefmarke
  cigarettes: Tabakläden und Kioske, Zigaretten, Kippen, Tabak, Tabakladen, Trafik, Feuerzeug
  shop/e-cigarette: E-Zigaretten
  newspapers: Zeitungsläden, Zeitung, Zeitschrift, Zeitungskiosk
  transit_tickets: Fahrkartenautomaten und Kioske, Fahrkarte, Fahrschein, Fahrscheine, Billett, Tageskarte, Fahrkartenautomat, Ticketautomat, Billettautomat, Fahrkartenschalter
  luggage: Gepäckaufbewahrung, Schließfach, Schließfächer, Gepäckschließfach, (Gepäck|Koffer|Rucksack|Taschen) (abgeben|aufbewahren|einschließen|unterstellen|lassen|deponieren)
  laundry: Waschsalons, Waschsalon, Wäscherei, Wäsche waschen, Waschmaschine
  dry_cleaner: Reinigung, Textilreinigung, Putzerei
  printing: Copyshops, Copyshop, Kopierladen, drucken, ausdrucken, kopieren, scannen, Internetcafé
  amenity/photo_booth: Fotoautomat, Passfoto, Passbild, Passbilder
  phone_charge: Lademöglichkeit fürs Handy, (Handy|Akku|Laptop|Natel|Smartphone) (laden|aufladen), Steckdose
  phone_shop: Handyläden, Handyladen, SIM-Karte, Handyreparatur, (Handy|Display) reparieren [lassen], Handyguthaben
  gadgets: Elektronikläden, Elektronik, Elektromarkt, Elektronikladen
  work: Orte zum Arbeiten, arbeiten, lernen, Arbeitsplatz
  sundries: Läden für Alltagsbedarf
  hardware: Baumärkte, Baumarkt, Eisenwaren, Werkzeug
  keys: Schlüsseldienste, Schlüsseldienst, Schlüssel nachmachen [lassen]
  cobbler: Schuhmacher, Schuster, Schuhreparatur, Schuhe reparieren [lassen]
  tailor: Schneidereien, Schneiderei, Schneider, Änderungsschneiderei
  shops: Einkaufsmöglichkeiten, shoppen [gehen]
  shop/clothes: Kleidung, Klamotten, Kleider, Modegeschäft, Kleiderladen, Jacke, Mantel, Pullover, Pulli, Hemd, Socken, Handschuhe, Mütze, Schal, Unterwäsche, Badehose, Badeanzug, Regenjacke
  shop/shoes: Schuhe, Schuhgeschäft, Schuhladen, Turnschuhe, Stiefel, Sandalen, Schnürsenkel
  shop/gift: Geschenke, Geschenk, Geschenkeladen
  souvenirs: Souvenirläden, Souvenirladen, Andenken, Mitbringsel, Postkarte, Ansichtskarte
  shop/second_hand: Secondhandladen, Secondhandläden, Trödel, Trödelladen, Brockenhaus, Brocki
  shop/antiques: Antiquitäten
  shop/books: Buchhandlung, Buch, Bücher, Reiseführer
  shop/music: Plattenladen, Schallplatten
  shop/toys: Spielzeug, Spielwaren, Spielzeugladen, Kuscheltier
  shop/florist: Blumenladen, Blumen, Blumenstrauß, Blumengeschäft
  shop/jewelry: Schmuck, Juwelier, Ohrringe, Halskette
  shop/cosmetics: Kosmetik, Parfümerie, Parfüm, Schminke, Lippenstift
  shop/sports: Sportgeschäft, Sportladen, Outdoorladen, Laufschuhe, Wanderschuhe, Trikot
  shop/stationery: Schreibwaren, Schreibwarenladen, Kugelschreiber, Notizbuch, Briefumschlag, Geburtstagskarte
  shop/pet: Tierbedarf, Zoohandlung, Hundefutter, Katzenfutter, Tierfutter, Kotbeutel, Hundekotbeutel, Kackbeutel, Gassibeutel
  shop/variety_store: Ein-Euro-Laden, 1-Euro-Shop, 100-Yen-Laden
  shop/furniture: Möbel, Möbelhaus
  shop/interior_decoration: Einrichtungsladen, Designladen, Designläden, Deko, (finnisches|nordisches|skandinavisches|italienisches) Design
  tourist_office: Touristeninformation, Touristeninfo, Touristinfo, Tourismusbüro, Fremdenverkehrsamt, Besucherzentrum, Stadtplan
  lost_property: Fundbüro, Fundamt
  amenity/police: Polizei, Anzeige erstatten, Diebstahl melden
  embassy: Botschaften, Botschaft, Konsulat
  bed: Unterkünfte, Unterkunft, übernachten, Übernachtung, schlafen, Zimmer für die Nacht, Gästehaus
  tourism/hostel: Hostel, Jugendherberge
  amenity/bicycle_parking: Fahrradständer, Radständer, Veloständer, Fahrradparkplatz, Veloparkplatz, Fahrradbügel, (Fahrrad|Rad|Velo|Räder) (abstellen|abschließen|anschließen|parken|parkieren)
  amenity/bicycle_rental: Fahrradverleih, Radverleih, Veloverleih, Leihrad, Leihräder, Stadtrad, (Fahrrad|Rad|Velo|Räder|Fahrräder) (leihen|ausleihen|mieten|ausborgen),
    (Stadtrad|Leihrad|Citybike) (leihen|ausleihen|mieten)
  bike_repair: Fahrradwerkstatt, Fahrradladen, Radladen, Veloladen, Velomech, Fahrradreparatur, (Fahrrad|Rad|Velo) (reparieren|flicken), Platten, Fahrradschlauch, Flickzeug, Fahrradhelm,
    Fahrradschloss, Fahrradlicht, Fahrradhelm
  bike_pump: Luftpumpen, Luftpumpe, Fahrradpumpe, Velopumpe, [Reifen] aufpumpen
  amenity/taxi: Taxistand, Taxistände, Taxistandplatz
  amenity/parking: Parkplatz, parken, parkieren, Parkgarage, Auto (abstellen|parken)
  disabled_parking: Behindertenparkplatz, Behindertenparkplätze
  amenity/charging_station: Ladesäule, Ladestation, (Auto|E-Auto) (laden|aufladen)
  amenity/fuel: Tankstelle, tanken, Benzin, Sprit, Tanke
  amenity/car_rental: Autovermietung, Mietwagen, Auto mieten
  shop/car_repair: Autowerkstatt, Kfz-Werkstatt
  stop: Haltestellen und Bahnhöfe, Haltestelle, Öffis, Nahverkehr
  highway/bus_stop: Bushaltestelle
  amenity/bus_station: Busbahnhof, ZOB
  railway/station: Bahnhof, Zug, S-Bahn
  railway/station/subway: U-Bahn-Station, U-Bahn-Eingang, Ubahn
  highway/elevator: Aufzug, Fahrstuhl
  leisure/park: Park, Grünfläche, Wiese, Garten, Gassi gehen
  leisure/playground: Spielplatz, Schaukel, Rutsche, Sandkasten, Klettergerüst, toben, austoben, spielen, Wasserspielplatz
  leisure/dog_park: Hundewiese, Hundeauslauf, Hundezone, Hundepark, Freilauffläche
  for_children: Angebote für Kinder, (Aktivitäten|Unternehmungen|Programm) (für|mit) (Kinder|Kindern), Kinderprogramm
  swim: Bademöglichkeiten, schwimmen [gehen], baden [gehen], Schwimmbad, Freibad, Hallenbad, Schwimmhalle, Badi, Badestelle, Eisbaden
  natural/beach: Strand, Strände, Badestrand
  gym: Fitnessstudios, Fitnessstudio, Fitnesscenter, trainieren, Muckibude
  leisure/fitness_station: Outdoor-Fitness, Fitnessgeräte, Trimm-dich-Pfad, Klimmzugstange
  football: Fußballplätze, Fußballplatz, Bolzplatz, Fußball spielen, kicken
  tennis: Tennisplätze, Tennisplatz, Tennis spielen
  basketball: Basketballplätze, Basketballplatz, Basketballkorb
  skateboard: Skateparks, skaten
  climbing: Kletterhallen, Kletterhalle, klettern, bouldern, Boulderhalle
  yoga: Yogastudios, Yogastudio
  leisure/ice_rink: Eisbahn, Eishalle, eislaufen, Schlittschuh laufen, Eislaufplatz
  leisure/bowling_alley: Bowling, Bowlingbahn, kegeln, Kegelbahn
  leisure/amusement_arcade: Spielhalle
  amenity/cinema: Kino, Film (schauen|gucken|sehen)
  tourism/viewpoint: Aussichtspunkt, Aussichtsturm, Fotospot, Sonnenaufgang, Blick über die Stadt
  art: Kunstmuseen und Galerien, Kunst, Kunstmuseum, Ausstellung, Gemälde, (moderne|zeitgenössische) Kunst
  street_art: Streetart, Straßenkunst, Wandbilder
  tourism/zoo: Zoo, Tierpark, Tiergarten, Streichelzoo
  tourism/theme_park: Freizeitpark, Vergnügungspark, Achterbahn
  amenity/library: Bibliothek, lesen, (Buch|Bücher) ausleihen, Stadtbibliothek
  prayer_room: Gebetsräume, Gebetsraum, Andachtsraum
  amenity/place_of_worship: Gotteshaus, beten
  amenity/place_of_worship/christian: Kirche, Gottesdienst, Kapelle, Kerze anzünden, heilige Messe
  amenity/place_of_worship/muslim: Moschee, Freitagsgebet
  amenity/place_of_worship/jewish: Synagoge
  cemetery: Friedhöfe, Friedhof
  amenity/fountain: Brunnen, Springbrunnen
  amenity/vending_machine: Verkaufsautomat, Getränkeautomat, Snackautomat
  bags: Taschengeschäfte, Koffer, Handtasche, Geldbeutel
  parcels: Paketshops, Paketshop, Packstation, Paketstation, Paket (abholen|abgeben)
  amenity/hookah_lounge: Shishabar, Wasserpfeife
  amenity/money_transfer: Geldtransfer, Geld (senden|schicken)
  milanese: Mailänder Küche, lombardisch*
  coffee_beans: Kaffee- und Teeläden, Kaffeebohnen, Teeladen, loser Tee
  cheese: Käse- und Feinkostläden, Käse, Käseladen
  asian_groceries: Asialäden, Asialaden, Asiamarkt, Asiashop, (asiatischer|asiatischen) Supermarkt, asiatische Lebensmittel
  baby_supplies: Babybedarf
  mobility_aids: Sanitätshäuser, Sanitätshaus, Rollstuhl (leihen|mieten|reparieren), Rollstuhlverleih, Krücken, Gehstock
  shop/baby_goods: Babyladen, Babyfachmarkt, Kinderwagen (leihen|mieten|kaufen)
  childrens_clothes: Kinderkleidung, Babykleidung, Kinderschuhe, Kindermode
  art_supplies: Künstler- und Bastelbedarf, Künstlerbedarf, Bastelbedarf, Bastelladen, Wolle
  photo_shop: Fotogeschäfte, Fotogeschäft, Fotoladen, (Film|Fotos) entwickeln [lassen]
  watchmaker: Uhrmacher, Uhrengeschäft, Uhrenbatterie
  tax_refund: Tax-Free-Schalter, Mehrwertsteuererstattung, Steuerrückerstattung
  outlet: Outlets, Werksverkauf, Fabrikverkauf
  luxury: Luxusgeschäfte, Luxusläden, Luxusmarken, Designerläden, Designermode
  scooters: Rollerverleih, E-Roller, Tretroller, Trottinett, Roller (leihen|mieten)
  boat_trip: Bootsanleger, Bootstour, Bootsfahrt, Hafenrundfahrt, Schiffsrundfahrt
  tour_bus: Stadtrundfahrtbusse, Stadtrundfahrt, Sightseeingbus, Touristenbus
  airport_bus: Flughafenbusse, Flughafenbus, Flughafenshuttle, Bus zum Flughafen
  indoor_play: Indoorspielplätze, Indoorspielplatz, Hallenspielplatz
  science_museum: Wissenschaftsmuseen, Wissenschaftsmuseum, Technikmuseum, Naturkundemuseum, Dinosaurier, Dinos
  amenity/pub/irish: Irish Pub, (irischer|irischen) Pub
  hot_water: Orte mit heißem Wasser, (heißes|kochendes) Wasser
  used_books: Antiquariate, Antiquariat, gebrauchte Bücher
  buns: Cafés und Bäckereien
  wine: Bars und Weinbars, Wein, Glas Wein, Achterl, Sekt, Champagner
  sunset: freier Blick nach Westen, Sonnenuntergang
  sights: Sehenswürdigkeiten, Sehenswürdigkeit, Sehenswertes, sehenswert, Wahrzeichen, Attraktion, (was|etwas) (zu sehen|Interessantes)
  bike_return: Leihradstationen, Leihradstation, (Rad|Fahrrad|Leihrad|Velo) (zurückgeben|abgeben)
  amenity/ferry_terminal: Fähranleger, Anleger, Schiffsanleger
  recycle_glass: Altglas, Altglascontainer, Glascontainer, Pfand [abgeben], Pfandautomat
  recycle_batteries: Batterierückgabe, Altbatterien, Batterien (entsorgen|abgeben)
  recycle_clothes: Altkleider, Altkleidercontainer
  recycle_paper: Altpapier, Papiercontainer
  outdoor_gear: Outdoorläden, Campingbedarf
  homeware: Haushaltswaren
items:
  breakfast: Rührei, Müsli, Haferbrei
  cake: Käsekuchen, Apfelstrudel, Sachertorte, Geburtstagstorte, Krapfen
  finnish: Lachssuppe, Rentier, Rentierfleisch, Elch, [karelische] Piroggen, Hering, Fleischbällchen, Roggenbrot
  cuisine/chinese: Pekingente, gebratener Reis
  cuisine/seafood: Austern, Muscheln, Hummer, Lachs, Garnelen, Fischbrötchen
  cuisine/barbecue: Rippchen, Spareribs
  cuisine/hot_dog: Currywurst, Käsekrainer
  amenity/restaurant: Schnitzel
  beer: Glühwein, Punsch
  amenity/pub: Sportsbar, Fußball (schauen|gucken), Kneipenquiz
  toiletries: >-
    Zahnbürste, Zahnpasta, Duschgel, Deo, Seife, Rasierer, Binden, Kondome, Windeln, Feuchttücher, Schnuller, Nuggi, Sonnencreme, Sonnenmilch, Taschentücher,
    Mückenspray, Lippenpflege, Ohrstöpsel, Haarbürste, Nagelschere
  gadgets: Ladekabel, Ladegerät, Reiseadapter, Powerbank, Kopfhörer, Speicherkarte, Föhn, Handyladekabel, Handyhülle, USB-Stick
  sundries: Regenschirm, Schirm, Batterien, Regencape, Handtuch, Nähzeug, Flaschenöffner, Korkenzieher, Sicherheitsnadel, Schuhcreme, Spielkarten, Schere,
    Taschenlampe
  baby_supplies: Babynahrung, Babybrei, Milchpulver, Babyflasche
  hardware: Schraubenzieher, Glühbirne, Klebeband, Kleber, Vorhängeschloss
  buns: Zimtschnecke, Gipfeli, Kipferl, Hörnchen, Brezel, Brezn, Franzbrötchen, Kekse
  outdoor_gear: Schlafsack, Isomatte, Zelt, Wanderstöcke, Gaskartusche
  shop/cosmetics: Nagellack, Wimperntusche
  medicine: Kühlpack, Wärmflasche, Nasenspray, Nikotinkaugummi
  groceries: Teebeutel, Kaffeefilter, Küchenrolle, Kaugummi, Streichhölzer, Kerzen, Müsliriegel, Eiswürfel
  homeware: Tasse, Kaffeetasse, Weinglas, Weingläser, Bierglas, Wasserkocher
  shop/pet: Hundeleine, Hundenapf
alone:
  eat: Küche
  beer: trinken
  water: Wasser
  amenity/atm: Geld
  amenity/post_office: Post
  amenity/ice_cream: Glace
  shops: Laden, Läden, Geschäft, Geschäfte
  tourism/viewpoint: Aussicht, Ausblick
  tourist_office: Auskunft
  bed: Zimmer, Bett
  amenity/bicycle_rental: Fahrrad, Fahrräder, Rad
filters:
  wheelchair: >-
    rollstuhlgerecht, rollstuhlgerecht*, rollstuhlgängig*, barrierefrei*, hindernisfrei*, behindertengerecht*, [mit|für] [dem] Rollstuhl, stufenlos*, ebenerdig*,
    (ohne|keine) (Stufen|Treppen|Stiegen), Rampe, mit [dem] (Kinderwagen|Buggy|Rollator)
  accessible_toilet: barrierefreie Toilette vorhanden, mit (Behindertentoilette|Behinderten-WC|barrierefreier Toilette|barrierefreiem WC)
  free: kostenlos, kostenlos*, kostenfrei*, gratis, umsonst, (freier|freiem|ohne) Eintritt, Eintritt frei, (nichts|nix) kostet, kostet (nichts|nix)
  outdoor_seating: Plätze im Freien, draußen [sitzen|essen], (Plätze|Plätzen|Tische|Tischen) draußen, im Freien, Terrasse, Außenbereich, Biergarten, Gastgarten, Schanigarten, Gartenterrasse
  indoor_seating: Plätze drinnen, drinnen (sitzen|essen), mit Sitzplätzen, Innenbereich
  dogs: Hunde erlaubt, Hund, Hunde, Hunden [erlaubt], hundefreundlich*, Hunde willkommen, Haustiere
  children: Angebote für Kinder, kinderfreundlich*, familienfreundlich*, kindgerecht*, Kinder, Kindern, Kleinkind, Hochstuhl, Kinderstuhl, Kinderkarte, Spielecke
  changing_table: Wickeltisch, mit (Wickeltisch|Wickelraum|Wickelmöglichkeit)
  toilets: Toilette, Toiletten, Klo, mit [einer|einem] (Toilette|Toiletten|Klo|WC)
  wifi: WLAN, W-LAN, (kostenloses|kostenlosem|gratis) WLAN
  takeaway: zum Mitnehmen, mitnehmen, auf die Hand, zum Abholen, über die Gasse
  delivery: Lieferung, Lieferservice, liefert, liefern
  cards: Kartenzahlung, mit Karte [zahlen|bezahlen], Kreditkarte, Kreditkarten, EC-Karte, Bankomatkarte, kontaktlos, (nimmt|nehmen) (Karte|Karten)
  air_conditioning: Klimaanlage, klimatisiert*
  smoking: Rauchen erlaubt, Raucher, Raucherlokal
  smoke_free: rauchfrei, rauchfrei*, Nichtraucher
  always_open: rund um die Uhr geöffnet, rund um die Uhr [offen], 24 Stunden [geöffnet|offen], (immer|die ganze Nacht) (geöffnet|offen)
  covered: überdacht, überdacht*, drinnen, regengeschützt*
  chain: Kette, Ketten
  independent: inhabergeführt, inhabergeführt*, unabhängig*, Familienbetrieb, familiengeführt*
  organic: bio, biologisch*, öko
  vegan: vegan, vegane, veganes, veganen, veganer, veganem, Veganerin, pflanzlich*
  vegetarian: vegetarisch, vegetarisch*, Vegetarier, Vegetarierin, vegi, fleischlos*, (ohne|kein) Fleisch
  gluten_free: glutenfrei, glutenfrei*, ohne Gluten, Zöliakie, Glutenunverträglichkeit
  lactose_free: laktosefrei, laktosefrei*, ohne Laktose, milchfrei*, laktoseintoleran*
  halal: halal
  kosher: koscher, koscher*
  cash: Barzahlung, bar (zahlen|bezahlen), (nimmt|nehmen|mit) Bargeld
  reservations: Reservierung möglich, reservierbar, reservieren kann, mit Reservierung
  walk_in: ohne Reservierung, ohne (Termin|Anmeldung|Voranmeldung|Reservation)
  sockets: Steckdosen, mit (Steckdose|Steckdosen)
  unisex: genderneutral, geschlechtsneutral*
  only_vegan: rein vegan, (komplett|nur) vegan
brands:
  mcdonald: Mäcces, Meckes, Mäci, Mäckes, McDoof
  moomin: Mumin, Mumins
asides:
  filler: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eins, nen, mein, meine, meinen, unser, unsere, ich, wir, man, mir, mich, uns, sich, es, zu, zum,
    zur, im, am, von, vom, und, wo, ist, sind, haben, gibt, kann, können, was, etwas, irgendwas, irgendwo, irgendein*, Ort, Orte, Möglichkeit, kaufen, holen,
    besorgen, bekommen, kriegen, finden, gehen, machen, brauche, suche, verkauft, Nähe, nahe, nächste*, hier, öffentlich*, bitte, schnell, kurz, mal, bisschen,
    paar, Tasse, Glas, Stück, richtig*, nur, auch, andere*, noch, schon, dringend, Optionen, Gerichte, Auswahl, für (zwei|drei|vier|2|3|4)
  not: nicht, kein, keine, keinen, ohne
  or: oder
  with: mit, für
  open: geöffnet, geöffnet*, geoeffnet, offen, offene*, (jetzt|noch|gerade|schon|heute) (geöffnet|offen|auf) [hat], (offen|auf|geöffnet) hat, hat (offen|auf|geöffnet), aufhat, Notdienst
  late: lange (geöffnet|offen|auf), bis spät [geöffnet|offen], (spät|nachts) [noch] (geöffnet|offen), spätabends
  renowned: berühmt*, bekannt*, beliebt*, große*, größte*, größere*, klassisch*, legendär*
  rated: gut, gute*, beste*, toll*, nett, nette*, schön*, lecker*, anständig*, ordentlich*, (gute|guten|besten) Bewertungen, (gut|am besten|top) bewertet*, empfehlenswert*, empfohlen*
  unrecorded: >-
    günstig*, billig*, preiswert*, bezahlbar*, teuer, teure*, schick*, edel, edle*, gehoben*, gemütlich*, urig*, ruhig*, leise, lebhaft*, voll, überfüllt*, romantisch*,
    angesagt*, sauber*, sicher, authentisch*, touristisch*, klein, kleine*, gesund*, frisch*, warme*, kalt*, scharf*, sonnig*, schattig*, mit (Aussicht|Blick|Meerblick|Seeblick),
    Dachterrasse, deutschsprachig*, englischsprachig*, ohne Schlange, nussfrei*, zuckerfrei*, alkoholfrei*, koffeinfrei*
  early: früh (geöffnet|offen|auf|aufmacht|öffnet), zum Frühstück (geöffnet|offen)
  lunchtime: mittags (geöffnet|offen|auf)
  dinnertime: abends (geöffnet|offen|auf)
  until: bis
  past: nach, später als, länger als
  before: vor
  local: einheimisch*, Einheimische, ortsansässig*
questions:
  phone: Telefonnummer, Rufnummer, (deren|ihre) Nummer
  address: Adresse, Anschrift
  website: Webseite, Internetseite
  hours: Öffnungszeiten, Öffnungszeit, Ruhetag
  fee: Preis, Preise, Eintritt, Eintrittspreis, Eintrittspreise, was kostet
  maker: wer hat ~ (gebaut|entworfen|geschaffen|gemalt), von wem, Architekt, Architektin, Bildhauer
  age: wann wurde ~ (gebaut|erbaut|errichtet|eröffnet|gegründet), wie alt ist, (welchem|welches) Jahr, Baujahr
  cards: mit Karte, (nimmt|nehmen) ~ Karte
  cash: Bargeld
  sockets: Steckdose, Steckdosen
  smoking: rauchen
  delivery: liefern
  outdoor_seating: draußen (sitzen|essen)
  nothing: drinnen, draußen, im Freien, kostenlos, umsonst, Kette, Ketten, unabhängig, Familienbetrieb, Rampe, E-Mail-Adresse
senses:
  - {need: amenity/charging_station, words: "laden, aufladen, Ladegerät, Lader", beside: "Auto, E-Auto, Elektroauto, Wagen, Tesla", unless: "Handy, ein Laden, einen Laden"}
  - {need: amenity/bicycle_rental, words: "Station, Stationen", beside: "Stadtrad, Leihrad, Citybike"}
  - {need: water, words: "Brunnen", beside: "trink*, Durst, auffüllen"}
  - {need: seat, words: "Bank", beside: "sitz*, setzen, hinsetzen, ausruhen, Pause"}
  - {need: recycle_batteries, words: "Batterien", beside: "entsorg*, recyc*, wegwerfen"}
cues:
  there: >-
    (wenn|sobald) (ich|wir) (ankomme|ankommen|da bin|da sind|dort bin|dort sind), bei [der] Ankunft, von (dort|da), (dort|da) in der Nähe, am Ziel,
    in der Nähe (vom Ziel|des Ziels)
  then: dann noch, um (die|diese) (Zeit|Uhrzeit), danach, hinterher, anschließend, nach (dem|der) (Konzert|Spiel|Film|Termin|Besuch|Vorstellung|Veranstaltung),
    nach dem (Essen|Abendessen|Mittagessen)
  venue: (am|vom|zum|beim) (Ziel|Veranstaltungsort), (der|die) Halle
  now: jetzt, gerade, im Moment
  near: Nähe, nahe, neben, bei, beim, rund um, unweit, gegenüber, vom
  near_it: in der (Nähe|Gegend|Umgebung), daneben, nebenan, drumherum, um die Ecke
  here: in (meiner|unserer) Nähe, hier in der (Nähe|Gegend), bei (mir|uns), von hier, wo (ich bin|wir sind)
  along: unterwegs, auf (dem|meinem|unserem) Weg, am Weg, (auf|an|entlang) der (Strecke|Route), (komme|kommen) (ich|wir) ~ vorbei
  route: (die|der|meine|unsere|diese) (Route|Strecke|Runde), (der|den|dem) Weg, vorbei, entlang
  joined: wo, mit, für, zum, im, vom
  apart: und, auch, dann, sowie, außerdem
  has: gibt es, gibt's, (hat|haben) (es|das|der|die|sie), verkauft, verkaufen, servieren
  meant: meinte, ich meine, gemeint
  what_about: was ist mit, wie (ist|sieht|steht) ~ mit, und (der|die|das|beim|für)
  also: auch, ebenfalls, heute
  where: wo, (welcher|welchem) (Anleger|Terminal|Steg)
  vehicle: "auto, wagen, mein rad, meinem rad"
  worth: lohnt, lohnenswert, sehenswert, einen Besuch wert, ist (es|das) (gut|schön|berühmt|interessant), taugt
  on_street: auf, in der, an der, am
  many_senses: Bank, Station, Tasche, Beutel, Zug, Ring, Platz, Schule, Schloss
  street: laterne*, straßenlaterne*, straßenlampe*, beleuchtung, ampel*, schlagloch, schlaglöcher, gehweg*, bürgersteig*, radweg*, fußweg*, bordstein*,
    unterführung, treppe*, rampe, parkbank, müll*, scherben, baum, brunnen, toilette*, spielplatz, glatt, vereist, aufzug, fahrstuhl, rolltreppe
  style: gotik, gotisch*, barock*, klassizis*, romanik, funktionalis*
  available: (räder|plätze) (frei|verfügbar), freie (plätze|räder), vorrätig
  withdraw: (meldung|meldungen) ~ (löschen|zurückziehen|zurücknehmen|stornieren|zurück), (lösch*|streich*|storniere) ~ (meldung|meldungen)
  what_sort: was für, welche art
  aside: übrigens, zur info
