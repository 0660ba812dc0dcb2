# The English file explains the lists.
needs:
  anywhere: bar ed edifici pubblici
  eat: posti per mangiare, mangiare, mangiar, pranzo, pranzare, cena, cenare, fame, pasto, pausa pranzo, tavola calda, mensa, mettere qualcosa sotto i denti, buffet, all you can eat,
    pranzo di lavoro
  any_food: ristoranti e bar
  amenity/restaurant: trattoria, osteria, ristorantino, bistrot, locanda
  amenity/fast_food: fast food, cibo di strada, street food, rosticceria, cibo da asporto
  snack: spuntini, spuntino, boccone, merenda, stuzzicare, sgranocchiare, pranzo veloce, supplì, arancino, arancine, schiscetta, pranzo al sacco
  breakfast: colazione, cappuccino e (brioche|cornetto)
  brunch: brunch
  amenity/cafe: caffè, caffetteria, cappuccino, caffettino, macchiato, cioccolata calda, torrefazione, qualcosa di caldo, pausa caffè, bar per un caffè,
    [caffè] decaffeinato, cioccolata con [la] panna, marocchino
  tea: tè, sala da tè, tisana
  cake: dolci, dolce, pasticceria, torta, pasticcino, dolcetto, qualcosa di dolce
  sweets: negozi di dolciumi, caramella, cioccolato, cioccolatino, cioccolateria
  amenity/ice_cream: gelato, gelateria, granita, ghiacciolo, sorbetto, cono
  drink: bar e caffè, bar, baretto, sete, bere qualcosa, qualcosa da bere
  soft_drink: negozi con bibite, bibita, bottiglietta d'acqua, bottiglia d'acqua, comprare (l'acqua|acqua|dell'acqua), acqua (fresca|frizzante|naturale|minerale)
  beer: pub e bar, birra, birretta, birreria, pinta, bevuta, bicchiere della staffa, birra alla spina
  craft_beer: birra artigianale, birrificio
  wine_bar: enoteche, enoteca, vineria, bacaro
  cocktails: cocktail bar, aperitivo, apericena, ape, spritz, negroni, cocktail, amaro
  amenity/nightclub: discoteca, ballare, locale notturno, fare serata
  live_music: musica dal vivo, concerto, musica live
  gay_bar: locali LGBTQ, (locale|bar) (gay|lgbt)
  bottle_shop: negozi di alcolici, alcolici, liquori, bottiglia di vino, comprare (vino|del vino|birra|birre)
  groceries: negozi di alimentari, alimentari, spesa, latte, minimarket, carta igienica, detersivo, provviste, uova
  shop/supermarket: supermercato, super, ipermercato, discount
  shop/greengrocer: fruttivendolo, frutta, verdura, ortofrutta
  shop/bakery: pane, panetteria, panificio, forno, fornaio, panettiere
  shop/butcher: macellaio, macelleria
  shop/seafood: pescheria, pescivendolo, mercato del pesce
  shop/deli: gastronomia, salumeria, salumiere, prodotti tipici, salumi
  amenity/marketplace: mercato, mercatino, mercato (coperto|rionale|delle pulci), mercatini
  local_food: cucina tipica, cucina (locale|tradizionale|regionale|casalinga), piatti tipici, tipico
  finnish: cucina finlandese, finlandese
  cuisine/pizza: pizza, pizzeria, trancio, pizza al (taglio|trancio), pinsa, margherita
  cuisine/italian: italiano, italiana
  cuisine/pasta: pasta, spaghetti, pasta fresca
  cuisine/burger: hamburger, hamburgeria
  cuisine/japanese: giapponese, giappo
  cuisine/chinese: cinese
  dumplings: ravioli cinesi, ravioleria
  cuisine/asian: asiatico, asiatica, orientale
  cuisine/thai: thailandese, tailandese
  cuisine/vietnamese: vietnamita
  cuisine/korean: coreano, coreana
  cuisine/indian: indiano, indiana
  cuisine/mexican: messicano, messicana
  cuisine/spanish: spagnolo, spagnola
  cuisine/greek: greco, greca
  cuisine/kebab: kebab, kebabbaro
  cuisine/middle_eastern: mediorientale, libanese
  cuisine/seafood: pesce, frutti di mare
  cuisine/steak_house: bistecca, carne, bisteccheria, tagliata
  cuisine/barbecue: grigliata, griglieria
  cuisine/chicken: pollo, pollo fritto
  cuisine/fries: patatine [fritte]
  cuisine/sandwich: panino, paninoteca, piadineria, toast, paninaro
  cuisine/salad: insalata, insalatona
  cuisine/soup: zuppa, minestra
  cuisine/crepe: crêpe, creperia
  cuisine/juice: spremuta, centrifuga, frullato, succo
  amenity/toilets: bagno, bagni pubblici, toilette, gabinetto, cesso, servizi [igienici], pipì, cacca, vespasiano, lavarmi le mani
  has_toilet: posti che possono avere un bagno
  baby_change: fasciatoio, cambiare ~ (pannolino|bambino|bimbo|bimba|bambina), cambio [del] pannolino
  nursing: spazi per allattare, allattare, allattamento, scaldare ~ (biberon|pappa|latte)
  water: acqua potabile, fontanella, vedovella, drago verde, nasone, casa dell'acqua, riempire ~ (borraccia|borracce|bottiglia|bottiglietta), acqua da bere
  seat: panchine, panchina, sedersi, sedermi, sederci, riposare, riposarmi, riposarci, riposarsi, fare una pausa, sedere, posto all'ombra, ombra
  indoors: posti al chiuso, scaldarsi, scaldarmi, scaldarci, riscaldarmi, rinfrescarsi, rinfrescarmi, rinfrescarci, al fresco, al caldo,
    (ripararsi|ripararmi|ripararci|riparo) [dalla pioggia|dal sole|dal freddo|dal caldo], ammazzare il tempo, aspettare, sala d'attesa, al calduccio
  picnic: posti per un picnic, picnic, pic nic, prendere il sole
  bin: cestini, cestino, spazzatura, bidone, pattumiera, buttare ~ (rifiuti|spazzatura|carta), cassonetto
  amenity/recycling: raccolta differenziata, riciclare
  amenity/shower: doccia, docce
  amenity/smoking_area: area fumatori, fumare
  medicine: >-
    farmacie, farmacia, farmacista, medicina, medicinale, farmaco, ricetta, antidolorifico, tachipirina, aspirina, oki, moment, brufen, paracetamolo, ibuprofene,
    antistaminico, sciroppo [per la tosse], cerotto, collirio, pomata, disinfettante, termometro, pastiglia, mal di (testa|gola|pancia), test di gravidanza, tampone, pillola [del giorno dopo],
    raffreddore, tosse, febbre, influenza, vescica, vesciche, scottatura, diarrea, nausea, punture di zanzara
  drugstore: parafarmacie, parafarmacia
  toiletries: farmacie e supermercati
  doctor: medici, medico, dottore, guardia medica, ambulatorio, poliambulatorio, clinica, pediatra
  emergency_room: pronto soccorso
  amenity/dentist: dentista, mal di denti
  amenity/veterinary: veterinario
  emergency/defibrillator: defibrillatore, dae
  shop/optician: ottico, occhiali [da sole], lenti a contatto
  shop/hairdresser: parrucchiere, parrucchiera, barbiere, (tagliare|tagliarmi|farmi) i capelli, taglio di capelli, piega, barba
  nails: centri per le unghie, unghie, manicure
  shop/beauty: estetista, centro estetico, ceretta
  shop/massage: massaggio
  spa: terme e spa, terme, centro benessere
  amenity/atm: bancomat, sportello [bancomat|automatico], prelevare [contanti|soldi], prelievo, contanti, ritirare [dei|i] (soldi|contanti), postamat
  amenity/bank: banca
  amenity/bureau_de_change: cambiavalute, cambio valuta, cambiare [i|dei] (soldi|dollari|valuta|sterline), ufficio cambio
  amenity/post_office: posta, poste, ufficio postale, spedire [un|il] pacco, raccomandata, pagare ~ bollettino
  amenity/post_box: buca delle lettere, cassetta (postale|delle lettere), (imbucare|spedire) ~ (lettera|cartolina|cartoline)
  stamps: poste e tabaccai, francobollo
  cigarettes: tabaccai, tabaccaio, tabacchi, tabaccheria, tabacchino, sigaretta, accendino, tabacco, marca da bollo,
    marche da bollo, ricarica (telefonica|del cellulare)
  newspapers: edicole, edicola, giornale, giornalaio, rivista
  transit_tickets: biglietterie ed edicole, biglietteria, (biglietto|biglietti) ~ (metro|tram|bus|autobus|treno|atm|mezzi), abbonamento,
    biglietto giornaliero, (ricaricare|caricare) ~ (tessera|abbonamento)
  luggage: deposito bagagli, armadietto, (lasciare|depositare) ~ (valigia|valigie|bagagli|bagaglio|zaino|zaini|trolley), armadietti per [i] bagagli,
    deposito (valigie|valige|zaini)
  laundry: lavanderie, lavanderia [a gettoni|automatica|self service], (lavare|fare) (i vestiti|il bucato|la lavatrice)
  dry_cleaner: tintoria, lavasecco
  printing: copisterie, copisteria, stampare, fotocopia, fotocopiare, stampare ~ (documento|documenti|biglietto|biglietti)
  amenity/photo_booth: fototessera
  phone_charge: ricarica del telefono, (caricare|ricaricare) ~ (telefono|cellulare|pc|computer), presa [elettrica|di corrente]
  phone_shop: negozi di telefonia, telefonia, scheda sim, riparare ~ (telefono|cellulare), (riparare|ripari) ~ schermo,
    riparazione (cellulare|cellulari|telefono)
  gadgets: negozi di elettronica, elettronica
  work: posti per lavorare, lavorare [al pc|al computer], studiare, aula studio
  sundries: empori
  hardware: ferramenta, bricolage, lampadina, cacciavite, lucchetto
  keys: duplicazione chiavi, fabbro, (copia|duplicare|rifare) ~ (chiave|chiavi)
  cobbler: calzolai, calzolaio, riparare ~ (scarpe|tacco)
  tailor: sartorie, sartoria, sarto, sarta, orlo
  shops: negozi per lo shopping, fare (shopping|compere|acquisti)
  shop/clothes: abbigliamento, vestito, abito, moda, giacca, maglione, maglietta, pantaloni, calze, calzini, guanti, sciarpa, cappello, costume [da bagno], maglia
  shop/shoes: scarpe, calzature, stivali, sandali, lacci [per] [le] [scarpe], stringhe
  shop/gift: regalo, pensierino
  souvenirs: negozi di souvenir, souvenir, ricordino, cartolina, calamita
  shop/second_hand: usato, seconda mano, vestiti usati
  shop/antiques: antiquario, antiquariato
  shop/books: libro, libreria, fumetto
  shop/music: dischi, vinili
  shop/toys: giocattolo, giocattolaio
  shop/florist: fiori, fiorista, fioraio, mazzo di fiori, rose, mazzo
  shop/jewelry: gioielleria, gioiello
  shop/cosmetics: profumeria, profumo, trucchi, cosmetici
  shop/sports: articoli sportivi, maglia (del milan|dell'inter|della squadra), maglia da calcio
  shop/stationery: cartoleria, penna, quaderno
  shop/pet: negozio (di|per) animali, cibo per (cani|gatti), crocchette, croccantini, sacchetti (igienici|per [il] cane|per cani|per la cacca|per i bisogni)
  tourist_office: ufficio turistico, (ufficio|punto) informazioni, informazioni turistiche, infopoint, cartina, pro loco
  lost_property: oggetti smarriti
  amenity/police: polizia, carabinieri, questura, commissariato, vigili, denuncia
  embassy: ambasciate, ambasciata, consolato
  bed: posti per dormire, dormire, alloggio, pernottare, pensione, passare la notte, letto [per stanotte|per la notte]
  tourism/hotel: albergo
  tourism/hostel: ostello
  amenity/bicycle_parking: rastrelliera, parcheggio [per] [le] (bici|biciclette), (legare|parcheggiare|lasciare) ~ (bici|bicicletta|biciclette)
  amenity/bicycle_rental: >-
    noleggio (bici|biciclette), (noleggiare|affittare) ~ (bici|bicicletta), bikemi, bici a noleggio, (noleggio|prendere a noleggio) [una] (bici|bicicletta)
  bike_repair: ciclofficine, ciclofficina, ciclista, biciclettaio, negozio di (bici|biciclette),
    (riparare|aggiustare|riparazione|meccanico) ~ (bici|bicicletta|biciclette), camera d'aria, foratura, gomma (bucata|a terra), lucchetto (per|della) [la] bici
  bike_pump: pompe per bici, pompa [per la bici], gonfiare ~ (gomme|ruote|gomma|ruota)
  amenity/taxi: posteggio [dei] taxi, (stazione|fermata|parcheggio) [dei] taxi
  amenity/parking: parcheggio, posteggio, autorimessa, autosilo, (parcheggiare|posteggiare|lasciare) (la macchina|l'auto), parcheggiare
  disabled_parking: parcheggio disabili, (parcheggio|posto) per disabili
  amenity/charging_station: colonnina [di ricarica|elettrica], (ricaricare|caricare) (l'auto|la macchina), colonnine di ricarica, ricarica auto [elettrica]
  amenity/fuel: benzina, benzinaio, distributore [di benzina], pompa di benzina, fare il pieno, gasolio, rifornimento, stazione di servizio
  amenity/car_rental: autonoleggio, noleggio auto, noleggiare (un'auto|una macchina)
  shop/car_repair: meccanico, officina, gommista
  stop: fermate e stazioni, mezzi [pubblici]
  highway/bus_stop: autobus, fermata ~ (bus|autobus)
  highway/elevator: ascensore
  leisure/park: parco, giardino, giardinetti, area verde, verde, prato, portare [fuori] il cane
  leisure/playground: parco giochi, area giochi, giochi per (bambini|bimbi), altalena, scivolo, [far] giocare [i bambini|i bimbi], giostrine, far sfogare i bambini,
    far (correre|sfogare) (i|il|la|le) (bambini|bimbi|bambino|bambina|bambine), parco con [i] giochi
  leisure/dog_park: area cani, area (per|dei) cani, sgambamento, (liberare|far correre) il cane
  for_children: cose per bambini, attività per (bambini|bimbi), ludoteca
  swim: posti per nuotare, nuotare, piscina, nuotata, fare (il|un) bagno, tuffo
  natural/beach: spiaggia
  gym: palestre, palestra, allenarmi, allenarsi
  football: campi da calcio, campo da (calcio|calcetto), calcetto, giocare a (pallone|calcio)
  tennis: campi da tennis, campo da tennis
  basketball: campi da basket, [campo da] basket, campetto
  climbing: palestre di arrampicata, arrampicata, arrampicare
  leisure/ice_rink: pattinare, pista di pattinaggio
  amenity/cinema: vedere un film
  tourism/viewpoint: punto panoramico, belvedere, terrazza panoramica
  art: musei d'arte e gallerie, arte, mostra, pinacoteca, quadri, museo d'arte
  street_art: arte di strada, murales
  prayer_room: sale di preghiera, (sala|stanza) di preghiera
  amenity/place_of_worship: pregare
  amenity/place_of_worship/christian: messa, basilica, messa domenicale
  amenity/place_of_worship/muslim: moschea
  amenity/place_of_worship/jewish: sinagoga
  cemetery: cimiteri, cimitero
  amenity/fountain: fontana
  amenity/vending_machine: distributore automatico, macchinetta
  amenity/car_wash: autolavaggio, lavaggio auto
  healthcare/sample_collection: (punto|centro) prelievi, (analisi|esami) del sangue
  bags: valigerie, valigia, borsa, zaino
  parcels: punti di ritiro, ritirare ~ pacco
  shop/tattoo: tatuaggio, tatuatore
  milanese: cucina milanese, cucina lombarda, milanese
  amenity/pub: (vedere|guardare) la partita
  coffee_beans: negozi di caffè e tè, caffè (in grani|macinato)
  cheese: formaggerie e gastronomie, formaggio, formaggeria, parmigiano
  asian_groceries: alimentari asiatici, (supermercato|alimentari|market) (asiatico|cinese|giapponese|etnico)
  baby_supplies: articoli per neonati
  mobility_aids: sanitarie, sanitaria, stampelle, (noleggio|noleggiare) ~ (sedia a rotelle|carrozzina)
  shop/baby_goods: (noleggio|noleggiare|comprare) ~ (passeggino|passeggini)
  childrens_clothes: abbigliamento per bambini, (vestiti|abbigliamento|scarpe) (per|da) (bambini|bambino|bimbi|neonati)
  art_supplies: negozi di belle arti, belle arti, colorificio
  photo_shop: negozi di fotografia, (sviluppare|sviluppo) ~ (rullino|rullini|foto), rullino
  watchmaker: orologiai, orologiaio, orologeria, (pila|pile|batteria) ~ orologio
  tax_refund: uffici per il rimborso IVA, rimborso iva
  outlet: outlet, spaccio
  luxury: negozi di lusso, grandi firme, alta moda
  scooters: noleggio monopattini, monopattino [elettrico]
  boat_trip: imbarcaderi, (giro|gita) in (barca|battello), battello
  tour_bus: bus turistici, (bus|autobus) turistico
  airport_bus: navette per l'aeroporto, (navetta|bus|autobus|pullman) per l'aeroporto
  indoor_play: aree gioco al chiuso, (parco giochi|area giochi) al (chiuso|coperto), gonfiabili
  science_museum: musei della scienza, museo (della scienza|di storia naturale|della tecnica), planetario, dinosauri
  hot_water: locali con acqua calda, acqua calda
  used_books: librerie dell'usato, libri usati
  buns: caffè e pasticcerie
  wine: bar ed enoteche, (bicchiere|calice) di vino, vino, prosecco, bollicine
  sunset: punti aperti a ovest, (vedere|guardare) il tramonto, tramonto
  sights: >-
    cose da vedere, (qualcosa|cosa|niente) da (vedere|fotografare), monumenti, attrazioni, (vale|valga) la pena (vedere|fotografare), merita una foto,
    qualcosa di interessante
  bike_return: stazioni delle bici, (restituire|riconsegnare) ~ (bici|bicicletta)
  amenity/ferry_terminal: imbarco dei traghetti, traghetto, molo, imbarco
  recycle_glass: raccolta del vetro, campana del vetro, (buttare|butta|riciclare) il vetro
  recycle_batteries: raccolta delle pile, (buttare|riciclare|smaltire) [le] (pile|batterie)
  recycle_clothes: raccolta degli abiti usati
  recycle_paper: raccolta della carta
  outdoor_gear: negozi per il campeggio, articoli da campeggio
  homeware: casalinghi
  amenity/library: leggere
items:
  cake: tiramisù, cannolo, panettone, crostata, maritozzo, ciambella
  finnish: zuppa di salmone, renna
  cuisine/pasta: carbonara, lasagna, gnocchi, ravioli, tortellini, tagliatelle, amatriciana
  cuisine/seafood: ostriche, cozze, fritto misto
  cuisine/steak_house: fiorentina
  cuisine/sandwich: piadina, tramezzino, focaccia, panzerotto, lampredotto
  milanese: risotto, ossobuco, cotoletta, polenta, mondeghili, cassoeula
  beer: vin brulè
  toiletries: >-
    spazzolino, dentifricio, deodorante, sapone, rasoio, assorbente, preservativo, pannolino, salviette, ciuccio, crema solare, fazzoletti, antizanzare, mascherina,
    spazzola [per capelli]
  gadgets: caricabatterie, caricatore, cavetto, cavo, adattatore, cuffie, auricolari, chiavetta usb, cover [per il telefono]
  sundries: ombrello, pile, batteria, asciugamano, spilla da balia, ago e filo, carte da gioco, forbici, torcia
  baby_supplies: latte (in polvere|artificiale|per neonati), omogeneizzato, biberon
  buns: brioche, cornetto, biscotto, girella alla cannella, cinnamon roll, croissant
  outdoor_gear: sacco a pelo, tenda da campeggio, bastoncini da trekking
  shop/cosmetics: smalto [per unghie], mascara
  medicine: borsa (del ghiaccio|dell'acqua calda), ghiaccio (secco|istantaneo), spray nasale, pastiglie per la gola
  groceries: bustine di tè, fiammiferi, candeline, gomme da masticare, tovaglioli, cubetti di ghiaccio
  homeware: (tazza|tazzina|tazzine) da caffè, (bicchieri|calici) da vino
  shop/pet: guinzaglio
alone:
  eat: cibo, cucina
  drink: bere, locale, localino
  water: acqua
  amenity/atm: soldi
  shops: negozio, bottega
  transit_tickets: biglietto
  tourism/viewpoint: vista
  tourist_office: mappa, informazioni
  stop: fermata
  bed: camera, stanza
  railway/station: stazione
  amenity/bicycle_rental: bici, bicicletta
filters:
  wheelchair: accesso in sedia a rotelle, accessibile, accessibili, sedia a rotelle, carrozzina, [per] disabili, senza (barriere|gradini|scale|scalini), rampa,
    con [il] passeggino, col passeggino
  accessible_toilet: bagno accessibile, con [il] bagno (accessibile|per disabili|disabili)
  free: gratis, gratuito, gratuita, gratuiti, gratuite, ingresso (libero|gratuito), senza pagare, non a pagamento, non si paga, senza biglietto
  outdoor_seating: tavoli all'aperto, (tavoli|tavolini|posti|sedersi) (fuori|all'aperto|esterni), all'aperto, dehors, dehor, terrazza, fuori, con giardino
  indoor_seating: posti all'interno, posti a sedere
  dogs: cani ammessi, cane, cani, animali [ammessi], (accetta|accettano|accetti|ammette) [i] (cani|animali)
  children: servizi per bambini, bambini, bimbi, famiglie, seggiolone, adatto ai bambini, menù (bimbi|bambini)
  changing_table: fasciatoio, con [il] fasciatoio
  toilets: bagno, con [il] bagno
  wifi: Wi-Fi, wifi, connessione, wifi (gratis|gratuito)
  takeaway: da asporto, asporto, da portare via
  delivery: consegna a domicilio, a domicilio, consegna
  cards: pagamento con carta, (accetta|accettano|pagare con) [la|le|il] (carta|carte|bancomat), carta di credito, carte [di credito], pos,
    pagare col (pos|bancomat), (prenda|prende|prendono) il bancomat
  air_conditioning: aria condizionata, climatizzato
  smoking: per fumatori
  smoke_free: non fumatori
  always_open: sempre aperto, [aperto|aperta] (24 ore [su 24]|h24|tutta la notte), 24 su 24
  covered: al coperto, coperto, coperta, al chiuso, dentro, all'interno
  chain: catena, catene
  independent: indipendente, a conduzione familiare, indipendenti, non di catena
  organic: biologico, biologica, bio
  vegan: vegano, vegana, vegani, vegane
  vegetarian: vegetariano, vegetariana, vegetariani, vegetariane, senza carne
  gluten_free: senza glutine, celiaci, celiaco, celiaca
  lactose_free: senza lattosio
  halal: halal
  kosher: kosher, kasher
  cash: pagamento in contanti, (accetta|accettano|pagare in|solo) contanti
  reservations: prenotazione, prenotabile, (si può|posso) prenotare
  walk_in: senza prenotazione, senza (prenotare|appuntamento)
  sockets: prese di corrente, con [le] prese
  unisex: unisex
  only_vegan: solo vegano, (tutto|100%) vegano
brands:
  mcdonald: mc, mec, mc donald's
asides:
  filler: >-
    il, lo, la, le, gli, l, un, uno, una, di, d, del, della, dello, dei, degli, delle, dell, da, dal, al, alla, ai, all, su, e, che, dove, si, mi, ci, ho, c, sia,
    siano, abbia, mio, mia, miei, mie, qualcosa, qualche, posto, posti, posticino, luogo, fare, farmi, farsi, prendere, comprare, trovare, andare, può, posso,
    possiamo, vende, vendono, fa, fanno, vicino, vicina, vicini, qui, qua, più, po, pubblico, pubblica, pubblici, altro, altra, altri, al volo, tipo, piatto, solo,
    anche, ancora, opzioni, piatti, due, fetta, pezzo
  not: non, senza, niente
  or: o, oppure
  with: con, col, per
  open: aperto, aperta, aperti, aperte, (aperto|aperta|aperti|aperte) (ora|adesso|oggi), di turno, adesso
  late: "[aperto|aperta|aperti] fino a tardi, (aperto|aperta|aperti|chiude|chiuda) tardi, notturna, notturno"
  renowned: famoso, famosa, famosi, famose, principale, grande, noto, storico, storica
  rated: buon, buono, buona, buoni, buone, migliore, migliori, miglior, ottimo, ottima, bel, bello, bella, belli, [buone|ottime] recensioni, consigliato, stellato, decente
  unrecorded: >-
    economico, economica, economici, a buon mercato, caro, cara, costoso, senza spendere (troppo|tanto|molto), costi poco, carino, carina, tranquillo, tranquilla, elegante, romantico,
    accogliente, pulito, puliti, turistico, affollato, autentico, artigianale, veloce, piccolo, sicuro, con vista, all'ombra, leggero, caldo, fresco
  early: (aperto|aperta|aperti|apre|apra) presto, (aperto|aperta|aperti) (a|per) colazione
  lunchtime: (aperto|aperta|aperti) (a|per) pranzo
  dinnertime: (aperto|aperta|aperti) (a|per) cena
  until: fino, non chiuda prima
  past: dopo, oltre
  before: prima
  local: del posto, del luogo, posto locale, posticino locale
questions:
  maker: "chi (l'ha|ha|lo ha|la ha) (progett*|costru*|fatt*|realizz*), architetto, scultore, autore"
  age: "quando (è stato|è stata|fu) costru*, (di|in) che anno, a quando risale"
  phone: numero di telefono, recapito, (loro|suo) (numero|telefono)
  address: indirizzo
  website: sito (web|internet), (loro|suo) sito
  hours: (orari|orario) di (apertura|chiusura)
  fee: prezzo, prezzi, quanto costa
  cards: bancomat, con [la] carta
  cash: contanti
  sockets: prese
  smoking: fumare
  outdoor_seating: (mangiare|stare|sedere|sederci) (fuori|all'aperto)
  nothing: fuori, dentro, all'interno, all'aperto, gratis, gratuito, gratuita, gratuiti, gratuite, coperto, consegna, catena, catene, indipendente, a conduzione familiare, rampa
senses:
  - {need: amenity/charging_station, words: "ricarica, ricaricare, caricatore, caricatori", beside: "auto, macchina, Tesla", unless: "telefono, cellulare"}
  - {need: amenity/bicycle_rental, words: "stazione, stazioni", beside: "bike sharing, (bici|bicicletta) (a noleggio|pubblica|comunale)"}
  - {need: water, words: "fontana, fontane", beside: "bere, beva, sete, borraccia"}
  - {need: recycle_batteries, words: "pile, batterie", beside: "buttare, ricicl*, smaltire"}
cues:
  there: (lì|là) (vicino|intorno|accanto), da (lì|là), quando (arrivo|arriviamo), una volta (lì|là|arrivato|arrivata|arrivati), all'arrivo, vicino alla destinazione
  then: a quell'ora, e poi, subito dopo, dopo (il|lo|la) (concerto|spettacolo|partita|film|riunione|visita), dopo (cena|pranzo)
  venue: (la|alla) (sala|destinazione), (l'|all')arrivo
  now: adesso, in questo momento
  near: vicino, accanto, intorno, presso, zona, davanti, da, dal, dalla
  near_it: vicino, nei (paraggi|dintorni), in zona, accanto
  here: qui vicino, vicino a me, da qui
  along: lungo (la strada|il percorso|il tragitto), per strada, sul percorso, strada facendo
  route: (il|del) (percorso|giro|tragitto), (passa|passare|passiamo) (per|lungo|vicino|dal|dalla)
  joined: dove, con, che, per, in, al, da
  apart: e, ed, anche, poi
  has: c'è, ci sono, ha, hanno, servono, vendono, fanno
  meant: intendevo, intendo, volevo dire, parlavo
  what_about: e (il|la|lo|per), invece
  also: anche, oggi
  where: dove, quale molo
  vehicle: "macchina, auto, mia bici"
  worth: (vale|valga) la pena, merita, è (famoso|famosa|bello|bella), conviene
  on_street: in, di, su
  of: di, del, della, dello, dei, delle, da, a, per
  many_senses: borsa, stazione, banca, banco, treno, anello, piazza, porto, scuola, penna
  street: lampione, lampioni, illuminazione, semaforo, buca, buche, marciapiede, marciapiedi, pista ciclabile, sottopasso, passerella, scala, scale, rampa,
    panchina, cestino, rifiuti, albero, fontanella, bagno, ghiaccio, ascensore
  style: liberty, gotic*, barocc*, rinasciment*, romanic*, razionalis*
  available: (bici|posti) (disponibili|liberi|libere)
  withdraw: (annulla*|cancella*|ritira*|elimina*) (la|quella|la mia|le mie) (segnalazione|segnalazioni)
  what_sort: che (tipo|genere)
  aside: a proposito, tra l'altro, per info
