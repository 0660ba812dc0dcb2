# ../en/text.yml explains this file.
stop: >-
  aca ahi al algo algun alguna algunas algunos alla alli aqui asi cada con cual cuales cuando cuanto de del desde donde
  el ella ellas ellos en entre eres es esa esas ese eso esos esta estaba estamos estan estar estas este esto estos estoy fue
  ha haber habia hacia han hasta he hemos la las le les lo los mas mi mis mucha muchas mucho muchos muy nos nosotros nuestra
  nuestras nuestro nuestros otra otras otro otros para por porque pues que quien se ser si sobre somos su sus tambien
  tanto tener tengo ti tiene tienen toda todas todo todos tu tus un una unas uno unos usted ustedes vos y ya yo
fillers: calle calles camino caminos ruta rutas recorrido paseo zona zonas sitio sitios lugar lugares lleno llena cerca junto bastante bien
lessening: menos poco poca pocos pocas lejos evita evitar evitando
generic: vistas bonito bonita bonitos bonitas lindo linda hermoso hermosa precioso preciosa agradable chulo chula antiguo antigua familia familiar exclusivo
lodgings: apartamento apartamentos departamento depto piso habitacion habitaciones dormitorio dormitorios recamara cama camas atico alojamiento alquiler monoambiente
outdoors: calle calles callejon callejuelas avenida plaza barrio colonia zona parque paseo
ambiguous: >-
  paz agua rio mar puerto sol seguro segura plano plana planos pendiente pendientes bancos bancas bano banos
  comida comercial caro chicos cubierto cubierta amplio amplia ancho parejo lisa liso corro trote fiesta copas ferias
  historia colonial florida lomas cerros canales plantas humo transito autos
endings:
  plural: {a: as, e: es, o: os, i: is, u: us, l: les, r: res, n: nes, d: des, z: ces}
stemming: {telling: "[ñáíóú]|(cion|ciones|dad|dades)$"}
negation:
  not: "no, sin, nunca, jamas, ningun, ninguna, ninguno, tampoco, ya no, nada de, para nada, ni siquiera"
  hardly: poco, apenas
  or: o, ni
  but: pero, aunque, sino, sin embargo
  only: solo, solamente
  unnegated: sin embargo, sin duda
contacts:
  dot: punto
  at: arroba
  digits: cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve
