# ../en/places.yml explains this file.
stop: el la los las un una de del al y en
before_station: (estación|parada) [de|del]
spare: barrio, colonia, distrito, zona, edificio, entrada

kinds:
  station: estación, estación de tren, estación de trenes, estación de ferrocarril
  metro: subte, estación de metro, boca de metro
  stop: parada, paradero
  street: calle, avenida, av, avda, bulevar, paseo, callejón, calzada
  square: plaza, plazuela, plazoleta, glorieta
  park: parque
  garden: jardín, jardines
  cathedral: catedral
  church: iglesia, basílica, parroquia
  chapel: capilla, ermita
  shrine: santuario
  temple: templo
  museum: museo, museos, museo de arte
  picture gallery: pinacoteca
  gallery: galería, galerías
  theatre: teatro
  opera: ópera, teatro de la ópera
  cinema: cine
  library: biblioteca
  university: universidad
  school: escuela, colegio
  hospital: hospital
  hostel: hostal, albergue
  cafe: cafetería
  restaurant: restaurante, restorán
  store: tienda, grandes almacenes, librería
  mall: centro comercial
  pharmacy: farmacia
  city hall: ayuntamiento, municipalidad, alcaldía
  castle: castillo, fortaleza
  palace: palacio
  tower: torre
  bridge: puente
  gate: puerta
  statue: estatua, escultura, monumento
  fountain: fuente
  cemetery: cementerio
  stadium: estadio
  harbour: puerto, terminal de ferris
  bay: bahía
  island: isla

describing:
  crossing: cruce
  central: principal
  national: nacional
  market: mercado
  hall: cubierto, techado
  old: viejo, vieja, antiguo, antigua
  new: nuevo, nueva
  great: grande, gran
  saint: san, santa, santo
  north: norte
  south: sur
  east: este
  west: oeste
  east exit: salida este
  west exit: salida oeste
  south exit: salida sur
  north exit: salida norte
  royal: real
  presidential: presidencial, presidente
  parliament: parlamento
  senate: senado
  government: gobierno
  swedish: sueco, sueca, suecia
  finnish: finlandés, finlandesa, finlandia
  german: alemán, alemana, alemania
  russian: ruso, rusa, rusia
  japanese: japonés, japonesa, japón
  italian: italiano, italiana, italia
  chinese: chino
  lutheran: luterano, luterana
  orthodox: ortodoxo, ortodoxa
  art: arte, artes, bellas artes
  modern: moderno, moderna, contemporáneo, contemporánea
  design: diseño
  architecture: arquitectura
  history: historia, histórico, histórica
  natural: naturales, naturaleza
  science: ciencia, ciencias
  technology: tecnología, técnica
  archaeological: arqueológico, arqueología
  photographic: fotografía, fotográfico
  music: música
  folk: artesanía, artesanías
  sword: espada, espadas
  fire: bomberos
  memorial: conmemorativo
  botanical: botánico
  olympic: olímpico
  public: público, pública, públicos
  embassy: embajada
  consulate: consulado
  police: policía, comisaría
  academy: academia, académica
  ferris wheel: noria, rueda de la fortuna
  sea: mar
  pool: piscina, piscinas, alberca, pileta
  bank: banco
  post office: correos, oficina de correos
  aquarium: acuario
  zoo: zoológico
  arch: arco
  column: columna, columnas
  peace: paz
  liberty: libertad
  republic: república
  victory: victoria
  silence: silencio
  rock: roca, piedra
  smith: herrero, herreros
  prince: príncipe
  city: ciudad, municipal
  centre: centro
  house: casa
  cat: gato, gatos
  last supper: última cena
  two: dos
  three: tres
  four: cuatro
  five: cinco
  twenty four: veinticuatro
  twenty five: veinticinco
  twenty two: veintidós
  venti: veinte
  second: segundo

names:
  uspenski: uspensky
  moomin: mumin, mumins
  venezia: venecia
  canals: canales
  grazie: gracias
  napoleone: napoleón
  ambrogio: ambrosio

looks:
  great: grande, principal, famoso, famosa
  white: blanco, blanca
  red: rojo, roja, de ladrillo [rojo], de ladrillos [rojos]
  yellow: amarillo, amarilla
  wooden: de madera
  glass: de (cristal|vidrio)

cities:
  tokyo: tokio
  kyoto: kioto
  beijing: pekín
  rome: roma
  florence: florencia
  naples: nápoles
  bologna: bolonia
  london: londres

phrases:
  city:
    - "(?:la )?ciudad de (?P<name>.+)"
  corner:
    - "(?:(?:la |el )?(?:esquina|cruce) (?:de|entre) )?(?P<one>.+?),? (?:y|esquina(?: con| a)?|esq\\.?) (?P<other>.+)"
    - "(?:la |el )?(?:esquina|cruce) de (?P<one>.+?) con (?P<other>.+)"
  here:
    - "(desde |por |de )?(aqui|aca|aki)( mismo)?|(mi |la )?(ubicacion|posicion)( actual)?|donde (estoy|estamos|me encuentro)( ahora)?"
  nearest:
    - "(?P<what>.+?) (?:mas )?(?:cercan[oa]s?|proxim[oa])(?: a mi| de aqui)?"
    - "(?P<what>.+?) (?:(?:mas )?cerca(?: de (?:mi|aqui|aca))?|por (?:aqui|aca))"
  beside:
    - "(?P<what>.+?) (?:(?:mas )?cerca del?|(?:mas )?cercan[oa] al?|junto al?|al lado del?|frente al?|enfrente del?) (?P<anchor>.+)"
  centre:
    - "(el |al )?(centro( de la ciudad| ciudad| historico)?|microcentro|casco (antiguo|viejo|historico))"
  area:
    - "(la |el )?(zona|barrio|colonia|distrito) .+"
  any:
    - "(?:un|una|algun|alguna|cualquier) .+"

article: "^(?:el|la|los|las|una?|unos|unas|alg[uú]n|alguna) "
shop: "^(?:tiendas?|locale?s?|sitios?) de |^restaurantes? (?:de )?"
