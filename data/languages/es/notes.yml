restaurant:
  name: un restaurante
  words: restaurante, mesón, taquería, parrilla, menú del día, camarero, mesero, cocinero, cena, almuerzo, plato, entrante, ración, porción,
    delicioso, sabroso, riquísimo, comida, hamburguesa, paella, tacos, empanadas, ceviche, carne, pescado, marisco, pollo, arroz, sopa, ensalada,
    croquetas, postre, salsa, picante, comimos, cenamos, comer, cocina, para llevar, reservar mesa, la cuenta
  examples:
    - Comimos de maravilla, raciones generosas y buen trato
    - el menú del día trae primero, segundo y postre
    - Los tacos de suadero son lo mejor, la salsa pica bastante
    - Pedimos el bife a punto y vino seco, caro para lo que es
    - Tardaron una hora en servirnos y llegó todo frío
cafe:
  name: una cafetería
  words: cafetería, café con leche, cortado, capuchino, tostadas, desayuno, merienda, tarta, helado, heladería, chocolate caliente, churros, infusión, taza
  examples:
    - Buen café de especialidad y tostadas para desayunar
    - rincón acogedor para merendar, tiene wifi y enchufes
    - El helado de dulce de leche vale la fila
bakery:
  name: una panadería
  words: panadería, panadero, pan dulce, barra de pan, hogaza, masa madre, pastelería, bollería, medialunas, pasteles, recién horneado, obrador
  examples:
    - Sacan el pan calentito a las siete y se acaba pronto
    - las medialunas y los pasteles son del día
bar:
  name: un bar o un pub
  words: cerveza, cervecería, caña, de barril, cóctel, copas, tragos, vermut, vino, mezcal, cantina, discoteca, boliche, bailar, barra
  examples:
    - Tiran bien las cañas y hay ambiente hasta tarde
    - tragos dos por uno los jueves, se baila hasta las cinco
grocery:
  name: una tienda de alimentación
  words: supermercado, abarrotes, hacer la compra, estantes, cajas, fruta, verdura, leche, huevos, congelados, carnicería, frutería, fiambres, ofertas
  examples:
    - Bien surtido para la compra de la semana, abre los domingos
    - fruta fresca pero solo hay una caja abierta
market:
  name: un mercado
  words: mercado, mercadillo, tianguis, puestos, feriantes, regatear
  examples:
    - Puestos de queso y verdura todas las mañanas
    - los domingos ponen un mercadillo de cosas usadas
shop:
  name: una tienda
  words: tienda, ropa, zapatos, tallas, probador, rebajas, dependienta, recuerdos, regalos, centro comercial, marcas, joyas, juguetes, bolsos, escaparate
  examples:
    - Ropa de buena calidad y muchas tallas
    - compré unos regalos preciosos, hay descuentos en enero
books:
  name: una librería
  words: librería, librero, libros, novelas, cómics, papelería
  examples:
    - Librería pequeña con buena selección de novela y poesía
pharmacy:
  name: una farmacia
  words: farmacia, farmacéutico, receta médica, medicamentos, remedios, pastillas, jarabe, tiritas, pomada, genéricos
  examples:
    - Está de guardia toda la noche, me dieron algo para la tos
health:
  name: un hospital o un centro médico
  words: hospital, clínica, centro de salud, médico, doctora, enfermera, dentista, pacientes, urgencias, análisis, vacuna, consulta, radiografía, pediatra
  examples:
    - Tres horas en urgencias, pero los médicos muy atentos
hotel:
  name: un hotel
  words: hostal, albergue, habitación, cama, recepción, estancia, estadía, nos alojamos, noches, toallas, sábanas, almohadas, colchón, desayuno incluido, huéspedes
  examples:
    - Nos quedamos tres noches, habitación limpia y silenciosa
    - colchón duro y ducha pequeña, en recepción muy amables
museum:
  name: un museo
  words: museo, exposición, colección, cuadros, pinturas, audioguía, piezas, arte contemporáneo, visita guiada, retratos
  examples:
    - Colección impresionante, los domingos la entrada es gratis
    - salas bien explicadas, calcula dos horas para ver los cuadros
library:
  name: una biblioteca
  words: biblioteca, bibliotecaria, préstamo de libros, sala de lectura, sala de estudio, estudiar, hemeroteca
  examples:
    - Silenciosa para estudiar y prestan libros con el carné
theatre:
  name: un teatro
  words: teatro, concierto, orquesta, escenario, función, actores, butacas, acústica, música en vivo, obra de teatro
  examples:
    - Gran acústica, el escenario se ve bien hasta desde la última fila
cinema:
  name: un cine
  words: cine, película, pantalla, proyección, subtítulos, versión original, palomitas
  examples:
    - Pasan películas subtituladas y la pantalla es enorme
worship:
  name: un lugar de culto
  words: iglesia, catedral, basílica, capilla, parroquia, templo, santuario, mezquita, sinagoga, altar, misa, rezar, retablo, vitrales, campanario, cúpula
  examples:
    - Retablo dorado precioso, no se visita durante la misa
school:
  name: una escuela
  words: escuela, colegio, maestros, alumnos, guardería, primaria, secundaria, recreo
  examples:
    - Mi hijo cursa primaria aquí, grupos pequeños y buenos maestros
university:
  name: una universidad
  words: universidad, facultad, catedrático, estudiantes, licenciatura, tesis, aulas
  examples:
    - Hice la carrera en esta facultad, aulas llenas pero buen nivel
park:
  name: un parque
  words: parque, jardín, césped, pasto, flores, bosque, estanque, ardillas, árboles, pradera, rosaleda
  examples:
    - Mucho verde, ideal para tumbarse en el césped
    - árboles enormes y un estanque con patos
playground:
  name: un parque infantil
  words: parque infantil, juegos infantiles, zona de juegos, columpio, tobogán, resbaladilla, arenero
  examples:
    - A los peques les encantan los columpios, está vallado
sports:
  name: un gimnasio o una instalación deportiva
  words: gimnasio, entrenar, pesas, entrenador, cancha, campo de fútbol, tenis, pádel, estadio, partido, vestuarios, polideportivo
  examples:
    - Máquinas nuevas y vestuarios limpios, las canchas se alquilan por hora
swimming:
  name: una piscina o una sauna
  words: piscina, alberca, pileta, nadar, natación, termas, baño de vapor, gorro de baño
  examples:
    - Agua templada y carriles libres para nadar por la mañana
station:
  name: una estación
  words: estación, tren, andén, subte, cercanías, taquilla, boletería, torniquetes, escaleras mecánicas, transbordo
  examples:
    - El transbordo es largo y el ascensor del andén no funciona
    - pasan trenes cada cinco minutos pero hay cola en la taquilla
stop:
  name: una parada
  words: parada, paradero, autobús, colectivo, guagua, marquesina, tranvía
  examples:
    - El autobús pasa cada diez minutos, la parada no tiene techo
ferry:
  name: un puerto
  words: ferri, barco, lancha, muelle, embarcadero, crucero, embarque
  examples:
    - De este muelle salen los barcos a las islas
parking:
  name: un aparcamiento
  words: aparcamiento, estacionamiento, parqueadero, aparcar, estacionar, parquímetro, cochera
  examples:
    - Siempre hay sitio para estacionar, aunque cobran caro la hora
fuel:
  name: una gasolinera o un taller
  words: gasolinera, gasolina, nafta, gasóleo, repostar, autolavado, mecánico, neumáticos
  examples:
    - Llené el tanque a buen precio y revisaron las llantas
bicycle:
  name: un punto para bicicletas
  words: alquiler de bicis, aparcabicis, bicicletero, taller de bicis, bicicletería, pinchazo
  examples:
    - Alquilan bicis por horas y arreglan pinchazos
bank:
  name: un banco o un cajero
  words: cajero automático, sucursal, sacar dinero, efectivo, casa de cambio, comisión, cuenta bancaria
  examples:
    - El cajero no cobra comisión por sacar efectivo
post:
  name: una oficina de correos
  words: correos, oficina postal, paquete, sellos, estampillas, carta certificada, envío
  examples:
    - Media hora de fila para mandar un paquete
toilets:
  name: un baño público
  words: baños, baño público, aseos, sanitarios, papel higiénico, inodoro, cambiador
  examples:
    - Baños limpios y con papel, hay que pagar una moneda
beauty:
  name: una peluquería o un centro de estética
  words: peluquería, barbería, corte de pelo, tinte, manicura, uñas, masaje, depilación
  examples:
    - Me cortaron el pelo sin cita y quedó perfecto
monument:
  name: un monumento
  words: estatua, monumento, escultura, fuente, castillo, ruinas, placa, fortaleza, muralla
  examples:
    - Estatua de bronce en honor a los caídos, merece una foto
water:
  name: una orilla
  words: orilla, río, lago, paseo marítimo, malecón, costanera, olas, pescar, el mar
  examples:
    - Qué gusto sentarse junto al agua a ver el atardecer
beach:
  name: una playa
  words: playa, sombrilla, tumbonas, socorrista, cala, arena fina
  examples:
    - Playa de arena fina y agua transparente
farm:
  name: una granja
  words: granja, vacas, ovejas, cabras, cosecha, establo, huerto, viñedo, gallinas, ganado
  examples:
    - Vacas pastando entre maizales, venden huevos del día
mountain:
  name: una montaña
  words: montaña, cumbre, cima, esquí, esquiar, telesilla, glaciar, refugio, cascada, volcán
  examples:
    - Cuatro horas de subida hasta la cumbre, arriba queda nieve
airport:
  name: un aeropuerto
  words: aeropuerto, vuelo, avión, despegue, facturar, control de seguridad, puerta de embarque
  examples:
    - El vuelo salió tarde, pero el control fue rápido
golf:
  name: un campo de golf
  words: campo de golf, dieciocho hoyos
  examples:
    - Campo de golf de 18 hoyos muy bien cuidado
camping:
  name: un campamento
  words: acampar, tienda de campaña, carpa, autocaravana, parcelas, fogata
  examples:
    - Parcelas con sombra para acampar y duchas calientes
zoo:
  name: un zoológico o un acuario
  words: zoológico, acuario, leones, elefantes, pingüinos, jirafas, monos, tiburones, delfines
  examples:
    - Vimos jirafas y pingüinos, los animales están bien cuidados
funfair:
  name: un parque de atracciones
  words: parque de atracciones, parque de diversiones, montaña rusa, noria, tiovivo, juegos mecánicos
  examples:
    - La montaña rusa es brutal, mucha cola en las atracciones
cemetery:
  name: un cementerio
  words: cementerio, panteón, tumba, enterrado, lápidas, mausoleo
  examples:
    - Mausoleos antiguos y tumbas de gente ilustre
housing:
  name: una vivienda
  words: apartamento, departamento, alquiler, vecinos, inquilinos, casero, expensas
  examples:
    - Vivo en este edificio, pisos luminosos pero el alquiler está por las nubes
office:
  name: una oficina pública
  words: ayuntamiento, municipalidad, registro civil, comisaría, embajada, consulado, trámite, juzgado, ventanilla, cita previa
  examples:
    - Renové el pasaporte en ventanilla, hay que pedir cita
factory:
  name: una fábrica
  words: fábrica, nave industrial, polígono, galpón, obreros, chimeneas, cantera
  examples:
    - Planta con chimeneas, trabajan a tres turnos
street:
  name: un comentario sobre la calle
  words: calle, acera, vereda, banqueta, paso de cebra, baches, adoquines, empedrado, tráfico, farolas, iluminada, alumbrado, oscura, ruidosa,
    resbala, resbaladizo, hielo, charcos, basura, carril bici, ciclovía, ciclistas, peatones, cuesta arriba, subida, escalones, escaleras, rampa, bordillo,
    estrecha, cruce, semáforo, callejón, avenida, coches, motos, patinetes, carteristas, arbolada, atajo, silla de ruedas, cochecito, tramo, asfalto,
    alcantarilla, baldosas, barro, de noche, peatonal, doble fila
  examples:
    - Baldosas sueltas en la vereda, es fácil tropezar
    - De noche no hay ni una farola, da miedo pasar
    - mucho tráfico y ruido a todas horas
    - Calle arbolada, muy agradable para pasear
    - los coches van volando y cuesta cruzar
    - La banqueta no tiene rampa, con silla de ruedas no se puede
    - cuando llueve se hacen charcos y las escaleras resbalan
    - Basura y vidrios rotos por el suelo
    - Ciclovía ancha y bien separada
    - subida dura, pero arriba hay un banco con vistas
    - Se llena los sábados, ojo con los carteristas
blocked:
  name: un paso cortado
  words: calle cortada, calle cerrada, bloqueado, vallado, vallas, en obras, desvío, no se puede pasar, no hay paso, intransitable, inundado,
    árbol caído, cerrado al tráfico, andamios, prohibido el paso, acordonado
  examples:
    - Acera vallada por obras, no se puede pasar
    - El paso subterráneo está inundado, hay que dar la vuelta
    - puente cerrado, han puesto un desvío
    - Se cayó un árbol y tapa todo el camino
advert:
  name: un anuncio
  words: compra ya, llama ahora, haz clic, código de descuento, promoción, oferta única, suscríbete, sígueme, síguenos, contáctanos, gana dinero,
    préstamos, invierte, envío gratis, vendo, nuestra web, presupuesto, sorteo, nuestro, nuestra, aprovecha, solo por hoy, te esperamos
  examples:
    - Solo por hoy 50% de descuento, ¡compra ya!
    - Gana dinero desde casa con criptomonedas, escríbeme
    - Síguenos en redes y participa en el sorteo
    - ¡Ven a nuestra taquería! Bebida gratis con este código
    - Mudanzas y fletes económicos, presupuesto sin compromiso
    - Vendo moto en buen estado, precio a convenir
chatter:
  name: un mensaje de charla
  words: hola, jaja, jajaja, buenos días, buenas noches, feliz cumpleaños, te quiero, te amo, te extraño, qué aburrimiento, probando, gracias, feliz año, qué tal, saludos
  examples:
    - hola gente, qué tal el finde
    - te quiero mucho Sofi
    - jajaja qué tonto eres
    - probando probando uno dos tres
    - Vamos equipo, hoy ganamos
    - llego en cinco, espérame
    - qué sueño tengo hoy
    - cómo cambio la foto de perfil?
gibberish:
  name: un texto sin sentido
  words: bla bla
  examples:
    - bla bla ñañaña ble
    - el de que la por con los

# ../en/notes.yml explains these.
readings:
  shut: >-
    cerrad*, cerraron, cortad(a|as|os), (está|paso|puente|camino) cortado, bloquea*, bloqueo, vallad*, vallas, obras, desvío, inundad*, intransitable, andamio*,
    acordonad*, clausurad*, derrumb*, caído, se cayó
  no_way: no se (puede|deja) (pasar|cruzar), no se pasa, no hay paso, no dejan pasar, prohibido el paso, dar (la vuelta|un rodeo)
  way: >-
    calle, calles, avenida, callejón, acera*, vereda*, banqueta*, puente, paso, pasarela, camino, sendero, carril, ciclovía, escalera*, túnel, verja, portón, cruce, tramo,
    calzada, plaza
  fixture: >-
    columpio*, tobogán, banco, bancos, banca, papelera*, alcantarilla*, fuente, grifo, bebedero, farola*, semáforo*, cartel, barandilla, ventana*, parquímetro, reloj
  over: >-
    reabiert*, reabrieron, (abiert*|transitable) (de nuevo|otra vez), ya (se puede pasar|está abiert*|abrieron), despejad*, desbloquead*, terminaron, terminad(o|a|os|as),
    finalizad*, quitaron, retiraron
  regular: >-
    los (lunes|martes|miércoles|jueves|viernes|sábados|domingos|festivos|feriados), fines de semana, (cada|todas las) (noche|noches), todos los días, por las noches, horario,
    por vacaciones, a mediodía, cierra a las
  opinion: >-
    fantástic*, maravill*, precios(o|a), hermos*, espectacular, increíble, genial, estupend*, excelente, buenísim*, qué (bonito|lindo), me encanta, recomendad*, recomendable,
    imperdible, vale la pena, horrible, pésim*, decepcionante
  neutral: en esta (calle|avenida|plaza), (reabrirá*|van a reabrir|quitarán), hasta que ~ (terminen|acaben)
