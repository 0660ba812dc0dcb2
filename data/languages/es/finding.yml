# The English file explains the lists.
needs:
  anywhere: cafeterías y edificios públicos
  eat: >-
    sitios para comer, comer, almorzar, almuerzo, cenar, cena, ceno, hambre, menú del día, comida corrida, corrientazo, bufé, tenedor libre, comedor,
    papear, morfar
  any_food: restaurantes y cafeterías
  amenity/restaurant: restaurante, restorán, mesón, fonda, bodegón, casa de comidas
  amenity/fast_food: comida rápida, comida (callejera|chatarra|basura), puesto de comida, rotisería, antojitos
  snack: tentempiés, tentempié, picar, picotear, picoteo, merienda, merendar, botana, bocado, refrigerio, comer algo rápido, algo ligero
  breakfast: desayuno, desayunar
  brunch: brunch
  amenity/cafe: café, cafecito, cafelito, café con leche, cortado, capuchino, descafeinado, chocolate caliente, algo (caliente|calentito), bebida caliente, tomar once
  tea: té, tetería, salón de té, casa de té, infusión
  cake: pasteles, pastel, pastelería, tarta, postre, repostería, confitería, algo dulce
  sweets: tiendas de dulces, dulces, dulcería, golosina, caramelo, chuches, bombones, chocolatería, regaliz
  amenity/ice_cream: helado, heladería, nevería, paletería, granizado, sorbete, malteada
  drink: cafeterías y bares, tomar algo, beber algo, algo de (beber|tomar), tengo sed
  soft_drink: tiendas con bebidas, refresco, gaseosa, bebida fría, botella de agua, botellín de agua, comprar agua, agua (mineral|embotellada),
    agua (con|sin) gas, agua mineral
  beer: pubs y bares, cerveza, cervecita, cervecería, caña, chela, copas, tomar una copa, trago
  amenity/pub: pub, tasca
  craft_beer: cerveza artesanal, cerveza artesana, cervecería artesanal
  wine_bar: bares de vinos, bar de vinos, vinoteca, cata de vinos
  cocktails: coctelerías, cóctel, cócteles, coctelería, vermut, vermú, mojito, mezcal, pisco sour, gin tonic, cubata
  amenity/nightclub: discoteca, boliche, antro, bailar, salir de (fiesta|marcha), rumbear
  live_music: música en vivo, música en directo, concierto, sala de conciertos
  gay_bar: locales LGBTQ, bar (de ambiente|lgtb|lgtbi)
  bottle_shop: tiendas de licores, licorería, licores, botillería, vinatería, botella de vino, comprar (vino|cerveza|cervezas|alcohol)
  groceries: >-
    tiendas de alimentación, comestibles, abarrotes, víveres, hacer (la compra|las compras|el súper|el mandado), comprar comida, leche, huevos, papel higiénico,
    detergente, almacén, colmado, pulpería, ultramarinos, papel de baño
  shop/supermarket: supermercado, hipermercado
  shop/convenience: tiendita, minisúper, kiosco, quiosco, kiosko, maxikiosco
  shop/greengrocer: frutería, verdulería, fruta, verdura
  shop/bakery: panadería, barra de pan, comprar pan, tahona
  shop/butcher: carnicería
  shop/seafood: pescadería, mercado de pescado
  shop/deli: charcutería, fiambrería, embutidos, productos típicos
  amenity/marketplace: mercado, mercadillo, tianguis, mercado de (abastos|pulgas), mercado navideño, plaza de mercado
  local_food: comida típica, (comida|cocina) (local|tradicional|regional|casera), cocina típica, (plato típico|platos típicos), restaurante típico
  finnish: comida finlandesa, finlandés, finlandesa, nórdica
  cuisine/pizza: pizza, pizzería, porción de pizza
  cuisine/italian: italiano, italiana
  cuisine/pasta: pasta, espaguetis, tallarines
  cuisine/burger: hamburguesa, hamburguesería
  cuisine/japanese: japonés, japonesa
  cuisine/noodle: fideos
  cuisine/chinese: comida china, chino, cocina china, chifa
  dumplings: empanadillas chinas
  cuisine/asian: asiático, asiática
  cuisine/thai: tailandés, tailandesa
  cuisine/vietnamese: vietnamita
  cuisine/korean: coreano, coreana
  cuisine/indian: comida india, indio, hindú, cocina india
  cuisine/mexican: mexicano, mexicana, taquería
  cuisine/spanish: español, española, bar de tapas, tapear
  cuisine/greek: griego, griega
  cuisine/middle_eastern: comida árabe, árabe, libanés, libanesa
  cuisine/seafood: marisco, marisquería, pescado
  cuisine/steak_house: carne, asador, filete, bife, chuletón
  cuisine/barbecue: parrilla, parrillada, asado, barbacoa
  cuisine/chicken: pollo, pollo (frito|asado), pollería, alitas
  cuisine/fries: patatas fritas, papas fritas
  cuisine/sandwich: bocadillo, bocata, sánguche, emparedado, sandwichería
  cuisine/salad: ensalada, comida (sana|saludable), algo (sano|saludable)
  cuisine/soup: sopa
  cuisine/hot_dog: perrito caliente, perro caliente, salchicha
  cuisine/crepe: crepes, crepa, panqueque, tortitas, gofre
  cuisine/bubble_tea: té de burbujas
  cuisine/juice: zumo, jugo, licuado, batido, juguería
  cuisine/fine_dining: alta cocina, menú degustación
  amenity/toilets: >-
    baño, baño público, aseo, sanitarios, servicios [higiénicos], lavabo, váter, retrete, [hacer] pis, hacer (pipí|popó|caca), mear, meando, meo, orinar,
    lavarme las manos
  has_toilet: sitios que pueden tener baño
  baby_change: cambiador de bebés, cambiador, mudador, (cambiar|cambiarle) ~ (pañal|pañales|bebé), cambio de pañal
  nursing: salas de lactancia, sala de lactancia, lactario, amamantar, dar (el pecho|pecho|la teta|de mamar), calentar ~ (biberón|mamadera|papilla)
  water: agua potable, bebedero, fuente (de agua|para beber), agua del grifo, (llenar|rellenar|recargar) ~ (botella|botellas|cantimplora|termo), beber agua, tomar agua
  seat: bancos para sentarse, banco para (sentarse|sentarme|sentarnos), banquito, sentarse, sentarme, sentarnos, descansar, asiento, sombra
  indoors: >-
    sitios bajo techo, entrar en calor, (calentarme|calentarnos|refrescarme|refrescarnos), hacer tiempo, matar el tiempo, esperar, sala de espera,
    (resguardarme|resguardarnos|resguardarse|refugiarme|refugiarnos|refugiarse|guarecerme|cubrirme) [de la lluvia|del frío|del calor|del sol]
  picnic: sitios para un pícnic, pícnic, merendero, día de campo, tomar [el] sol
  bin: papeleras, papelera, basura, basurero, (bote|tacho|cubo) de basura, caneca, (tirar|botar) ~ basura
  amenity/recycling: reciclaje, reciclar, punto limpio, (tiro|tirar|reciclar) ~ latas
  amenity/shower: ducha, ducharme, ducharse, regadera
  amenity/smoking_area: zona de fumadores, área de fumar, fumar
  medicine: >-
    farmacias, farmacia, botica, medicina, medicamento, remedio, pastilla, receta, analgésico, ibuprofeno, aspirina, acetaminofén, antihistamínico, jarabe, tirita,
    curita, vendas, inhalador, insulina, colirio, antiácido, termómetro, (test|prueba) de embarazo, (píldora|pastilla) del día (después|siguiente), pomada, antibiótico,
    dolor de (cabeza|garganta|estómago|regla), fiebre, gripe, gripa, resfriado, diarrea, ampolla, picadura,
    algo para [el|la] (tos|mareo|resaca|fiebre|alergia|dolor)
  drugstore: droguerías y perfumerías
  toiletries: droguerías y supermercados, artículos de (aseo|higiene)
  doctor: médicos, médico, centro de salud, ambulatorio, clínica, consultorio, centro médico, pediatra
  emergency_room: servicios de urgencias, urgencias, sala de emergencias, guardia médica, radiografía
  amenity/dentist: dentista, odontólogo, dolor de (muela|muelas), clínica dental
  amenity/veterinary: veterinario, veterinaria
  emergency/defibrillator: desfibrilador
  shop/optician: óptica, gafas [de sol], lentes [de sol|de contacto], anteojos, lentillas, líquido (de|para) lentillas
  shop/beauty: salón de belleza, centro de estética
  shop/hairdresser: peluquería, barbería, peluquero, corte de (pelo|cabello), (cortarme|cortarse) el (pelo|cabello)
  nails: salones de uñas, manicura, pedicura, (hacerme|arreglarme) las uñas
  shop/massage: masaje
  spa: baños termales y spas, balneario, termas, aguas termales, baños (termales|árabes)
  leisure/sauna: sauna pública, sauna (finlandesa|tradicional|de humo), baño de vapor
  amenity/atm: cajero, cajero automático, efectivo, (sacar|retirar|saco) (dinero|plata|efectivo|lana|euros|pesos)
  amenity/bank: banco, sucursal bancaria
  amenity/bureau_de_change: casa de cambio, cambio de (moneda|divisas), (cambiar|cambio) (dinero|plata|moneda|dólares|euros|pesos)
  amenity/post_office: oficina de correos, correos, oficina postal, (enviar|mandar) ~ paquete
  amenity/post_box: buzón, (enviar|mandar|echar) ~ (carta|postal|postales)
  stamps: oficinas de correos y quioscos, sello, estampilla
  cigarettes: estancos y quioscos, estanco, tabaco, cigarro, cigarrillo, puchos, mechero, encendedor, papel de liar
  shop/e-cigarette: tienda de vapeo, vapeador
  newspapers: quioscos de prensa, periódico, revista, prensa, puesto de (diarios|periódicos)
  transit_tickets: >-
    máquinas de billetes y quioscos, boletería, (billete|boleto|pasaje|tarjeta|abono) (de|del) (metro|bus|autobús|tranvía|tren|transporte), bonobús,
    (recargar|recargo|cargar) la (tarjeta|sube|bip), (billete|billetes|boleto|boletos) de (tranvía|metro|autobús|bus)
  luggage: >-
    consignas, consigna, guardaequipaje, taquillas, casillero, (dejar|guardar|dejo) ~ (maleta|maletas|valija|valijas|equipaje|mochila|mochilas)
  laundry: lavanderías, lavandería, lavar [la] ropa, hacer la colada
  dry_cleaner: tintorería, limpieza en seco
  printing: copisterías, copistería, imprimir, fotocopia, fotocopiar, escanear, cibercafé, locutorio, imprimir ~ (documento|billete|boleto|entradas)
  amenity/photo_booth: fotomatón, (foto|fotos) [de] (carnet|carné|pasaporte)
  phone_charge: carga de teléfonos, (cargar|enchufar|cargo) ~ (móvil|celular|celu|cel|teléfono|portátil|compu), enchufe
  phone_shop: tiendas de telefonía, tienda de (móviles|celulares), (tarjeta|tarjetas) sim, (arreglar|reparar) ~ (móvil|celular|pantalla)
  gadgets: tiendas de electrónica, electrónica
  work: sitios para trabajar, trabajar, teletrabajar, estudiar, trabajar con ~ (compu|portátil|ordenador|computadora|laptop)
  sundries: bazares y tiendas generales
  hardware: ferreterías, ferretería, tlapalería, bricolaje, herramientas
  keys: cerrajerías, cerrajería, cerrajero, (copia|duplicado) de (llave|llaves)
  cobbler: zapateros, zapatero, reparación de calzado, (arreglar|reparar) ~ (zapato|zapatos|botas|tacón)
  tailor: sastres, sastre, sastrería, costurera, arreglos de ropa
  shops: sitios para ir de compras, ir de (compras|tiendas)
  shop/clothes: ropa, abrigo, chaqueta, chamarra, campera, camiseta, remera, camisa, pantalón, pantalones, vestido, calcetines, guantes, gorro, bufanda, bañador,
    traje de baño, ropa (interior|térmica)
  shop/shoes: zapatería, zapatos, zapatillas, calzado, botas, sandalias, chanclas, cordones
  shop/gift: regalo
  souvenirs: tiendas de recuerdos, recuerdo, recuerdito, suvenir, postales, imán de nevera, imanes, artesanía
  shop/second_hand: segunda mano, ropa (usada|vintage|de segunda mano), feria americana
  shop/antiques: antigüedades, anticuario
  shop/books: librería, libro, guía de viaje, novela
  shop/music: tienda de discos, disquería, vinilo
  shop/toys: juguetería, juguete, peluche
  shop/florist: floristería, florería, flores, ramo de flores
  shop/jewelry: joyería, joyas, anillo, aretes
  shop/cosmetics: cosméticos, maquillaje, perfumería
  shop/sports: tienda de deportes, (ropa|material) (deportiva|deportivo|de montaña), camiseta de fútbol
  shop/stationery: papelería, bolígrafo, cuaderno, libreta, tarjeta de cumpleaños
  shop/pet: tienda de (mascotas|animales), (comida|alimento) (para|de) (perro|perros|gato|gatos), bolsas (para|de) [la] (caca|cacas|perro|perros|excrementos),
    bolsitas (para|de) [la] (caca|perro)
  shop/variety_store: bazar, todo a (cien|100|un euro)
  shop/furniture: muebles, mueblería
  shop/interior_decoration: tienda de (diseño|decoración), decoración, diseño (finlandés|nórdico|italiano)
  tourist_office: información turística, oficina de turismo, punto de información, (mapa|plano) (turístico|de la ciudad)
  lost_property: objetos perdidos
  amenity/police: comisaría, policía, poner una denuncia, denunciar un robo
  embassy: embajadas, embajada, consulado
  bed: alojamientos, alojamiento, hospedaje, dormir, alojarme, alojarnos, hospedarme, hospedarnos, pasar la noche
  tourism/hostel: albergue, hostal
  amenity/bicycle_parking: >-
    aparcabicis, bicicletero, biciestacionamiento, (aparcamiento|estacionamiento|parking) (de|para) (bicis|bicicletas),
    (aparcar|estacionar|atar|amarrar|candar|dejar) ~ (bici|bicis|bicicleta|bicicletas)
  amenity/bicycle_rental: >-
    alquiler de bicis, (alquiler|renta|arriendo|estación) de (bicis|bicicletas), (bicis|bicicletas) públicas, (alquilar|rentar|arrendar) ~ (bici|bicis|bicicleta|bicicletas)
  bike_repair: >-
    talleres de bicis, (taller|tienda|reparación) de (bicis|bicicletas), bicicletería, (arreglar|reparar) ~ (bici|bicicleta|pinchazo), pinchazo, cámara de bici
  bike_pump: infladores de bici, inflador, bomba de aire, (inflar|hinchar) ~ (rueda|ruedas|llanta|llantas)
  amenity/taxi: parada de taxis, (parada|sitio|paradero) de (taxi|taxis)
  amenity/parking: aparcamiento, estacionamiento, parqueadero, aparcar, estacionar, estacionarme, parquear, cochera, dejar el (coche|auto|carro)
  disabled_parking: aparcamiento accesible, (aparcamiento|estacionamiento|plaza) (para|de) (discapacitados|movilidad reducida)
  amenity/charging_station: punto de (recarga|carga), electrolinera, cargador (para|de) [el] (coche|auto|carro) [eléctrico], cargar el (coche|auto|carro)
  amenity/fuel: gasolinera, gasolina, nafta, bencina, bencinera, gasóleo, estación de servicio, repostar, tanquear, combustible
  amenity/car_rental: (alquiler|renta) de (coches|autos|carros), (alquilar|rentar) un (coche|auto|carro)
  shop/car_repair: taller mecánico, mecánico, (arreglar|reparar) el (coche|auto|carro)
  stop: paradas y estaciones, transporte público
  highway/bus_stop: autobús, colectivo, parada (de|del) (autobús|bus|colectivo|camión)
  amenity/bus_station: estación de autobuses, (terminal|central) de (autobuses|buses|ómnibus|micros), central camionera
  railway/station: tren
  railway/station/subway: subte, (boca|entrada) (de|del) metro
  highway/elevator: ascensor, elevador
  leisure/park: zona verde, área verde, jardín, jardines, césped, árboles, naturaleza, (pasear|sacar) al perro
  leisure/playground: parque infantil, (zona|área|plaza) de juegos, juegos (infantiles|para niños|para chicos), columpio, tobogán, resbaladilla, arenero, jugar,
    parque con (columpios|juegos), (niños|chicos|peques) (jueguen|corran|puedan jugar|puedan correr)
  leisure/dog_park: parque (canino|para perros|de perros), pipicán, canil, soltar (al|a la|a mi) (perro|perra)
  for_children: planes para niños, (planes|actividades|algo|cosas) (para|con) [los] (niños|chicos|peques), entretener a los (niños|chicos)
  swim: sitios para nadar, nadar, piscina, alberca, pileta, bañarme, bañarnos, bañarse, chapuzón, me baño [en el mar], darme un baño
  natural/beach: playa
  gym: gimnasios, gimnasio, entrenar, hacer (ejercicio|pesas)
  leisure/fitness_station: gimnasio al aire libre, calistenia, barras de dominadas
  football: campos de fútbol, [campo de|cancha de|jugar al|jugar] fútbol
  tennis: pistas de tenis, [pista de|cancha de|jugar al|jugar] tenis
  basketball: canchas de baloncesto, [pista de|cancha de|jugar al|jugar] (baloncesto|básquet|básquetbol)
  skateboard: pistas de skate, pista de skate, monopatín, patineta
  climbing: rocódromos, rocódromo, escalada, escalar
  yoga: centros de yoga
  leisure/ice_rink: pista de hielo, patinar sobre hielo, patinaje [sobre hielo]
  leisure/bowling_alley: bolera, bolos
  leisure/amusement_arcade: salón recreativo, recreativos, maquinitas
  amenity/cinema: cine, película, peli
  tourism/viewpoint: mirador, vista panorámica, [ver] [el] amanecer
  art: museos de arte y galerías, arte, museo de arte, exposición, exposiciones, pintura, arte (moderno|contemporáneo)
  street_art: arte urbano, arte callejero, grafiti
  tourism/zoo: zoológico, ver animales
  tourism/theme_park: parque de (atracciones|diversiones), montaña rusa
  amenity/library: biblioteca, leer [un libro]
  prayer_room: salas de oración, sala de (oración|rezo)
  amenity/place_of_worship: rezar, orar, lugar de culto
  amenity/place_of_worship/christian: iglesia, misa, capilla, (encender|prender) una vela
  amenity/place_of_worship/muslim: mezquita
  amenity/place_of_worship/jewish: sinagoga
  cemetery: cementerios, cementerio
  amenity/fountain: fuente
  amenity/vending_machine: máquina expendedora
  bags: tiendas de bolsos y maletas, maleta, valija, bolso, mochila, billetera
  parcels: puntos de paquetería, paquetería, punto de recogida, (recoger|retirar|dejar) ~ paquete
  amenity/hookah_lounge: cachimba, narguile
  amenity/money_transfer: envío de dinero, (enviar|mandar|girar) (dinero|plata), remesas
  milanese: cocina milanesa, comida milanesa
  coffee_beans: tiendas de café y té, café (en grano|molido), té a granel
  cheese: queserías y charcuterías, queso, quesería
  asian_groceries: tiendas de comida asiática, (supermercado|súper|tienda) (asiático|asiática|oriental|japonés|coreano)
  baby_supplies: artículos para bebés
  mobility_aids: ortopedias, ortopedia, muletas, bastón, (alquilar|rentar|arreglar|alquiler de) ~ silla de ruedas
  shop/baby_goods: tienda de bebés, (alquilar|rentar|comprar) ~ (cochecito|carriola|carrito)
  childrens_clothes: ropa infantil, ropa (de|para) (niño|niños|niña|bebé|chicos)
  art_supplies: tiendas de bellas artes y manualidades, manualidades, material de (dibujo|bellas artes)
  photo_shop: tiendas de fotografía, tienda de (fotos|fotografía|cámaras), revelar ~ (fotos|carrete|rollo)
  watchmaker: relojerías, relojería, relojero, (pila|correa) (de|del|para el) reloj
  tax_refund: oficinas de devolución del IVA, devolución (del iva|de impuestos)
  outlet: tiendas outlet
  luxury: tiendas de lujo, marcas de lujo, ropa de marca
  scooters: alquiler de patinetes, patinete [eléctrico], (alquilar|rentar) un (patinete|scooter)
  boat_trip: embarcaderos, (paseo|excursión|tour) en (barco|lancha|bote)
  tour_bus: autobuses turísticos, (bus|autobús) turístico, turibús
  airport_bus: autobuses al aeropuerto, (bus|autobús) (al|del) aeropuerto
  indoor_play: parques infantiles cubiertos, parque de bolas, pelotero, ludoteca
  science_museum: museos de ciencias, museo de (ciencia|ciencias|historia natural|tecnología), dinosaurios, planetario
  amenity/pub/irish: (pub|bar) irlandés
  hot_water: sitios que pueden dar agua caliente, agua caliente, agua para el mate
  used_books: librerías de segunda mano, librería de (viejo|segunda mano|usados), libros (usados|de segunda mano)
  buns: cafeterías y panaderías
  wine: bares y vinotecas, vino, vinito, copa de vino
  sunset: vistas abiertas al oeste, [ver] [el] atardecer, [ver] [la] puesta (de|del) sol
  sights: lugares de interés, (lugar|sitio|sitios|puntos) de interés, atracción, atracciones, (algo|cosas) (que|para) ver, algo interesante
  bike_return: estaciones de bicis, (devolver|anclar) ~ (bici|bicis|bicicleta)
  amenity/ferry_terminal: terminal de ferris, ferri, embarcadero, muelle
  recycle_glass: contenedores de vidrio, contenedor de vidrio, (tiro|tirar|reciclar) ~ (vidrio|botellas)
  recycle_batteries: contenedores de pilas, contenedor de pilas, (tiro|tirar|reciclar) [las] pilas
  recycle_clothes: contenedores de ropa, contenedor de ropa
  recycle_paper: contenedores de papel, contenedor de (papel|cartón)
  outdoor_gear: tiendas de montaña, material de acampada
  homeware: tiendas de menaje, menaje
items:
  breakfast: tostadas, chilaquiles
  cake: tarta de (queso|cumpleaños), (pastel|torta) de cumpleaños, churrería, alfajor, alfajores, dona, rosquilla
  finnish: sopa de salmón, reno, arenque, albóndigas
  cuisine/pasta: lasaña, ñoquis, ravioles
  cuisine/chinese: pato (pekinés|laqueado), arroz (frito|chaufa)
  cuisine/mexican: tacos al pastor, enchiladas, pozole, tamales
  cuisine/spanish: pinchos, tortilla de patatas, croquetas, jamón
  cuisine/seafood: ceviche, cevichería, ostras, mejillones, gambas, camarones, pulpo
  cuisine/barbecue: costillas, choripán
  beer: vino caliente, hora feliz
  amenity/pub: ver el (partido|fútbol)
  toiletries: >-
    cepillo de dientes, pasta (de dientes|dental), champú, desodorante, jabón, tampones, compresas, toallas (femeninas|sanitarias|higiénicas), condón, condones,
    preservativo, pañal, pañales, toallitas, chupete, (protector|crema) solar, bloqueador, pañuelos, repelente, mascarilla, cubrebocas, barbijo, peine, cortaúñas
  gadgets: cargador, adaptador [de enchufe], auriculares, audífonos, batería externa, tarjeta de memoria, secador,
    cargador (de|del|para el) (móvil|celular|teléfono), funda (de|para el) móvil, memoria usb
  sundries: paraguas, pilas, chubasquero, impermeable, toalla, sacacorchos, imperdible, aguja e hilo, baraja [de cartas], tijeras, linterna
  baby_supplies: leche (de fórmula|en polvo|para bebé), potito, papilla, biberón, mamadera
  hardware: destornillador, desarmador, bombilla, pegamento, cinta adhesiva, candado
  buns: cruasán, medialuna, bollo, bollería, pan dulce, magdalena, galleta, (rollo|rollos|bollo|bollos) de canela
  outdoor_gear: (saco|bolsa) de dormir, tienda de campaña, bastones de senderismo
  shop/cosmetics: (esmalte|pintura) de uñas, pintauñas, rímel
  medicine: bolsa de (hielo|agua caliente), espray nasal, pastillas para la garganta
  groceries: bolsitas de té, cerillas, velas, chicle, servilletas, cubitos de hielo
  shop/pet: correa (para|de) [el] perro
alone:
  eat: comida, cocina, como
  drink: beber, tomar, sed
  water: agua
  shop/bakery: pan
  amenity/atm: dinero, plata
  shops: tienda, compras
  transit_tickets: billete, boleto, pasaje
  tourism/viewpoint: vistas
  tourist_office: mapa, información
  stop: parada, paradero
  bed: habitación, cama
  railway/station: estación
  amenity/bicycle_rental: bici, bicicleta
filters:
  wheelchair: acceso en silla de ruedas, accesible, accesibles, adaptado, adaptada, [adaptado para|accesible en|para] silla de ruedas, [para] discapacitados,
    movilidad reducida, sin (escalones|escaleras|barreras|gradas), rampa, con [el|la] (cochecito|carrito|carriola)
  accessible_toilet: baño accesible, con (baño|aseo) (accesible|adaptado|para discapacitados)
  free: gratis, gratuito, gratuita, gratuitos, gratuitas, entrada (libre|gratuita|gratis), sin (pagar|costo|coste), no (cobren|cobran), no haya que pagar
  outdoor_seating: terraza, (mesas|sentarse|sentarnos|comer) (fuera|afuera|al aire libre), al aire libre, afuera, con jardín, mesas en la (calle|vereda)
  indoor_seating: mesas dentro, (mesas|sentarse|sentarnos|comer) (dentro|adentro), con (mesas|asientos)
  dogs: admite perros, perro, perros, mascota, mascotas, (admita|admitan|admite|admiten|acepte|acepten|acepta|aceptan|permita|permitan) (perros|mascotas|animales)
  children: servicios para niños, niños, chicos, familias, trona, periquera, (apto|bueno) para niños, menú (infantil|para niños), zona infantil
  changing_table: cambiador de bebés, [con] cambiador
  toilets: baño, baños, aseos, con (baño|baños|aseo|aseos)
  wifi: wifi, conexión, wifi (gratis|gratuito)
  takeaway: para llevar
  delivery: entrega a domicilio, a domicilio, reparto, domicilios
  cards: pago con tarjeta, (acepte|acepten|acepta|aceptan|reciban|pagar con|con) (tarjeta|tarjetas), tarjeta de (crédito|débito), datáfono
  air_conditioning: aire acondicionado, climatizado, climatizada
  smoking: para fumadores, se (pueda|puede) fumar
  smoke_free: sin humo, no fumadores, libre de humo
  always_open: abierto las 24 horas, [abierto|abierta] [las] 24 (horas|hs), (abierto|abierta) toda la noche, siempre (abierto|abierta)
  covered: a cubierto, cubierto, cubierta, techado, techada, bajo techo, dentro, adentro
  chain: cadena, cadenas, franquicia, franquicias
  independent: independiente, independientes, negocio familiar
  organic: ecológico, ecológica, orgánico, orgánica
  vegan: vegano, vegana, veganos, veganas
  vegetarian: vegetariano, vegetariana, vegetarianos, vegetarianas, sin carne
  gluten_free: sin gluten, sin tacc, libre de gluten, celíaco, celíaca, celíacos, celíacas
  lactose_free: sin lactosa, sin lácteos, deslactosado, deslactosada, intolerante a la lactosa
  halal: halal
  kosher: kosher
  cash: pago en efectivo, (acepte|acepten|acepta|aceptan|pagar en|pagar con|solo) efectivo
  reservations: admite reservas, (acepte|acepten|acepta|aceptan) (reservas|reservaciones), se (pueda|puede) reservar
  walk_in: sin reserva, sin (reservar|reservación|cita|cita previa|turno)
  sockets: enchufes, con (enchufe|enchufes|tomacorrientes)
  unisex: unisex
  only_vegan: totalmente vegano, (solo|100%) vegano
brands:
  mcdonald: macdonalds, macdonal, mcdonal
  moomin: mumin, mumins
asides:
  filler: >-
    el, la, los, las, lo, un, una, unos, unas, algún, alguna, algunos, algo, de, del, al, en, por, y, que, donde, se, me, nos, mi, mis, hay, haya, sea, sean, esté,
    estén, tenga, tengan, tiene, tengo, soy, somos, sitio, sitios, lugar, lugares, tomar, tomarme, tomo, comprar, compro, conseguir, encontrar, hacer, ir, echar,
    puedo, pueda, podemos, puede, venda, vendan, venden, sirva, sirvan, cerca, cerquita, cercano, cercana, cercanos, cercanas, aquí, acá, más, poco, rato, público,
    pública, públicos, públicas, otro, otra, otros, otras, tipo, estilo, opción, opciones, solo, también, todavía, aún, muy, porfa, taza, vaso, (para|de) (dos|tres|cuatro),
    trozo, pedazo
  not: "no, sin, nada de"
  or: o, u
  with: con, para
  open: abierto, abierta, abiertos, abiertas, (abierto|abierta|abiertos|abiertas) (ahora|ahorita|hoy), abra, abran, abre, abren, de (guardia|turno), ahora
  late: "[abierto|abierta|abiertos|abiertas|abra|abran] hasta tarde, (cierre|cierren|cierra) tarde, nocturno, nocturna"
  renowned: famoso, famosa, famosos, famosas, conocido, conocida, principal, grande, emblemático, emblemática, clásico
  rated: buen, bueno, buena, buenos, buenas, mejor, mejores, rico, rica, ricos, excelente, decente, recomendado, recomendable, [buenas] (reseñas|opiniones|críticas),
    (bien|mejor) (valorado|valorada|valorados|calificado|puntuado)
  unrecorded: >-
    barato, barata, baratos, baratas, baratito, económico, económica, económicos, a buen precio, caro, cara, carísimo, carísima, bonito, bonita, lindo, linda,
    tranquilo, tranquila, tranqui, acogedor, acogedora, elegante, romántico, romántica, animado, limpio, limpia, limpios, seguro, auténtico, auténtica, turístico,
    pequeño, rápido, sano, caliente, picante, con (vistas|vista|sombra|encanto|ambiente), azotea, sin (cola|fila), hablen español, sin (azúcar|alcohol|frutos secos)
  early: (abierto|abierta|abiertos|abra|abre|abran) (temprano|pronto), (abierto|abierta) para (desayunar|el desayuno)
  lunchtime: (abierto|abierta|abiertos|abra) (a mediodía|al mediodía|para comer|para almorzar)
  dinnertime: (abierto|abierta|abiertos|abra) para (cenar|la cena)
  until: hasta, no cierre (antes de|hasta)
  past: después de, pasadas
  before: antes de
  local: de barrio, del barrio, de toda la vida, de la zona
questions:
  maker: "quién [lo|la] (diseñó|construyó|hizo|esculpió|pintó), arquitecto, escultor"
  age: "cuándo (se|fue) (constru*|hizo|inaugur*|fund*), (de|en) qué año, de cuándo es"
  phone: número de (teléfono|contacto), su (número|teléfono)
  address: dirección
  website: (página|sitio) (web|oficial), su (web|página)
  hours: horario, horarios, hora de (apertura|cierre)
  fee: precio, precios, cuánto (cuesta|vale|sale|cobran), es gratis
  cards: tarjeta, tarjetas
  cash: efectivo
  sockets: enchufe, enchufes
  smoking: fumar
  outdoor_seating: (comer|sentarse|sentarnos|tomar algo) (fuera|afuera)
  nothing: dentro, adentro, afuera, al aire libre, gratis, gratuito, gratuita, cubierto, cadena, cadenas, independiente, rampa,
    tarjeta (turística|sim|de transporte|de estudiante|regalo), (perrito|perro|perros) (caliente|calientes)
senses:
  - {need: amenity/charging_station, words: "cargador, cargadores, cargar", beside: "coche, auto, carro, Tesla", unless: "móvil, celular"}
  - {need: amenity/bicycle_rental, words: "estación, estaciones", beside: "(bici|bicis|bicicleta) (pública|públicas|de alquiler)"}
  - {need: water, words: "fuente, fuentes", beside: "beb*, sed, botella, rellenar"}
  - {need: seat, words: "banco, bancos", beside: "sentar*, siente, descans*"}
  - {need: recycle_batteries, words: "pilas", beside: "tirar, recicl*"}
cues:
  there: (por|desde|cerca de|al lado de) (allí|ahí|allá), (allí|ahí|allá) cerca, al llegar, cuando (llegue|lleguemos), una vez (allí|ahí|allá), cerca (del|de mi) destino
  then: a esa hora, para entonces, después de eso, a la salida, después (del|de la) (concierto|partido|espectáculo|película|obra|función|reunión|visita),
    después de (comer|cenar)
  venue: (el|del|al) (destino|recinto), la (sala|llegada)
  now: ahora, ahorita, en este momento
  near: cerca, cerquita, junto a, junto al, al lado, alrededor, frente a, frente al, enfrente, por la zona de, desde
  near_it: cerca, cerquita, al lado, por la zona, en los alrededores, por ahí
  here: (por|cerca de|desde) (aquí|acá), (aquí|acá) cerca, cerca (de mí|mío), donde (estoy|estamos)
  along: de camino, de paso, de pasada, (en|por) (el|mi) (camino|trayecto|recorrido), (en|por|sobre) (la|mi) ruta, pasamos por
  route: (la|mi|esta|esa) (ruta|caminata), (el|mi|este|ese|del) (camino|recorrido|trayecto|paseo), (pasa|pase|pasar|pasamos) (por|cerca|junto)
  joined: donde, con, que, para, en, de
  apart: "y, también, luego, además"
  has: hay, tiene, tienen, sirven, venden
  meant: quise decir, quería decir, me refería, me refiero, hablaba de
  what_about: y (el|la|los|las|en|para), qué (tal|hay de), lo mismo para
  also: también, hoy
  where: dónde, qué (muelle|terminal|parada)
  vehicle: "coche, carro, auto, mi bici"
  worth: (vale|merece|valdrá) la pena, lo recomiendas, es (bueno|buena|famoso|famosa|bonito|bonita|interesante)
  on_street: de, en, sobre
  of: de, del, de la, para, para el, para la
  many_senses: bolsa, bolsas, bolso, estación, banco, tren, anillo, plaza, puerto, escuela, gafas
  street: farola*, alumbrado, semáforo*, bache*, socavón, acera*, carril bici, bordillo*, pasarela, paso (de peatones|subterráneo), escalera*, rampa, papelera*,
    basura, árbol, fuente, baño*, hielo, ascensor
  style: gótic*, barroc*, neoclásic*, románic*, funcionalis*, renacentista*
  available: (bicis|plazas) (disponibles|libres)
  withdraw: (cancela*|borra*|retira*|elimina*|anula*) (ese|el|mi|mis) (aviso|avisos|reporte|reportes)
  what_sort: qué (tipo|clase)
  aside: por cierto, para que lo sepáis, para que lo sepas
