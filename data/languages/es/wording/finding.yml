find.near: 'Para «{what}», desde {place}:'
find.near_at: 'Para «{what}», desde {place}, {when}:'
find.along: 'Para «{what}» a lo largo de tu ruta:'
find.along_at: 'Para «{what}» a lo largo de tu ruta, {when}:'
find.item: '{number}. {name}{category}. {details}.'
find.detour: Añade {time}
find.on_the_way: Te queda de camino
find.after: 'A {time} de la salida'
find.none: No he encontrado nada para «{what}» a una distancia razonable en mi mapa de {city}. Puede que al mapa le falten cosas.
find.none_along: No he encontrado nada para «{what}» a lo largo de tu ruta. Puede que al mapa le falten cosas.
find.none_within: No he encontrado nada para «{what}» a menos de {length}.
find.all_closed: Todo lo que he encontrado cerca para «{what}» está cerrado a esa hora.
find.no_more: Es todo lo que tengo cerca para «{what}».
find.no_closer: No tengo nada más cerca que esto.
find.no_route: Aún no hay una ruta por la que buscar, así que he buscado cerca.
find.what: ¿Qué buscas? Prueba con «un baño» o «comida vegana».
find.thin: Hasta lo más cercano queda lejos. Mi mapa tiene pocos lugares así, y puede que le falte alguno más próximo.
find.instead: 'Mi mapa no tiene nada cerca para «{what}», así que esto es lo más parecido: {instead}.'
find.unanswered: El mapa no tiene datos para {words}, así que no lo he tenido en cuenta.
find.unmatched: Ningún lugar de mi mapa lleva {words} en el nombre o la descripción, así que no lo he tenido en cuenta.
find.nearer: Los lugares en los que consta quedan lejos, así que he añadido otros más cercanos en los que no consta.
find.unrecorded: 'En ninguno de estos consta {words}, así que pregunta o compruébalo antes.'
find.no_hours: No sé si están abiertos, porque no consta su horario.
find.most: Puedo mostrar {count} cada vez.
find.unconfirmed: "Mi mapa no confirma «{item}» en ningún lugar, así que he buscado «{instead}». Pregunta o compruébalo antes."
find.partly_confirmed: "Mi mapa solo menciona «{item}» en {places}. El resto sale de buscar «{instead}», así que pregunta o compruébalo antes."
find.chains: "Considero cadena lo que tiene una marca o varios locales en mi mapa."
find.sunset: "El sol se pone a las {clock}."
find.which_service: "No sé cuál de estos lleva a {place}, así que compruébalo antes de ir."
find.reach: "Mi mapa solo abarca aproximadamente {width} por {height}, alrededor de {place}."
find.sights: "lugares de interés"
find.open_to_the_west: "Según los edificios del mapa, a estos les llega el último sol."
button.more_places: Muéstrame más
button.open_only: Solo los abiertos
button.wider: 'Buscar {what}'
button.add_stop: "Parada: {place}"
button.take_me: Llévame allí
kind.chosen: 'Para «{what}» he elegido {place}{details}.'
kind.no_other: No he encontrado otro lugar abierto y cercano para «{what}», así que mantengo {place}.
kind.shut: "Este lugar estará cerrado cuando llegues: {place}. {hours}."
kind.dropped: "{place} ya no encaja y no he encontrado otro lugar para «{what}», así que he quitado la parada."
kind.closed: Todo lo que hay cerca para «{what}» estará cerrado cuando llegues.
hours.until: Abierto hasta las {clock}
hours.until_day: "Abierto (cierre: {day} a las {clock})"
hours.around_the_clock: Abierto las 24 horas
hours.closed: Cerrado
hours.opens: Cerrado, abre a las {clock}
hours.opens_day: "Cerrado (próxima apertura: {day} a las {clock})"
hours.closed_today: "Hoy cerrado (próxima apertura: {day} a las {clock})"
hours.of_day: '{day}: {hours}'
hours.unrecorded: No consta el horario
hours.as_written: 'No puedo deducirlo de su horario, que el mapa da como «{hours}»'
describe.which: ¿A qué lugar te refieres?
describe.sentence: '{text}.'
describe.named: '{name}: {text}'
describe.verdicts: '{name} – {text}'
describe.is: '{name} ({category}).'
describe.nothing: El mapa no dice nada más sobre {name}.
describe.not_that: De {name} solo puedo decirte lo que consta en el mapa.
describe.try_website: 'Quizá lo diga su web: {website}'
describe.try_phone: Puedes preguntar en el {phone}.
describe.cannot_book: No puedo reservar por ti.
describe.above: En cuanto a «{word}», las calles de allí superan al {percent} % de las de {city}, así que están por encima de la media.
describe.middling: En cuanto a «{word}», las calles de allí están en la media de {city}.
describe.below: En cuanto a «{word}», las calles de allí están por debajo de la media de {city}.
describe.little_data: Tengo muy pocos datos de las calles de allí para valorar «{word}».
unrecorded.hours: No consta su horario.
unrecorded.fee: No consta si hay que pagar.
unrecorded.price: No consta el precio.
unrecorded.childrens_price: No consta un precio para niños.
unrecorded.access: No consta si es accesible en silla de ruedas.
unrecorded.address: No consta su dirección.
unrecorded.phone: No consta su teléfono.
unrecorded.website: No consta su sitio web.
unrecorded.booking: No consta si hay que reservar.
unrecorded.dogs: No consta si admite perros.
unrecorded.children: No consta qué servicios tiene para niños.
unrecorded.toilets: No consta si tiene baño.
unrecorded.food: No consta qué sirve.
unrecorded.word: No consta nada sobre «{word}» allí.
verdict.yes: '{label}: sí'
verdict.no: '{label}: no'
verdict.unrecorded: '{label}: no consta'
known.address: La dirección es {value}
known.beside: No consta la dirección, pero está junto a {street}
known.phone: El teléfono es {value}
known.note: 'El mapa indica: «{value}»'
known.charge: El precio es {charge}
known.customers: Solo para clientes
known.cuisine: 'Cocina: {cuisines}'
known.booking.required: Hay que reservar
known.booking.recommended: Se recomienda reservar
known.booking.yes: Acepta reservas
known.booking.no: No acepta reservas
known.free.yes: Gratis
known.free.no: Hay que pagar
known.wheelchair.yes: Accesible en silla de ruedas
known.wheelchair.no: No es accesible en silla de ruedas
known.wheelchair.limited: Accesible solo en parte en silla de ruedas
known.wheelchair.unrecorded: No consta el acceso en silla de ruedas
known.accessible_toilet.yes: Baño accesible
known.accessible_toilet.no: Sin baño accesible
known.outdoor_seating.yes: Con terraza
known.outdoor_seating.no: Sin terraza
known.indoor_seating.yes: Mesas en el interior
known.dogs.yes: Admite perros
known.dogs.no: No admite perros
known.children.yes: Tiene servicios para niños
known.children.no: Tiene límite de edad
known.changing_table.yes: Cambiador de bebés
known.changing_table.no: Sin cambiador de bebés
known.toilets.yes: Tiene baño
known.toilets.no: Sin baño
known.wifi.yes: Wifi
known.wifi.no: Sin wifi
known.takeaway.yes: Comida para llevar
known.takeaway.no: Sin comida para llevar
known.delivery.yes: Entrega a domicilio
known.cards.yes: Acepta tarjetas
known.cards.no: No acepta tarjetas de crédito
known.air_conditioning.yes: Aire acondicionado
known.air_conditioning.no: Sin aire acondicionado
known.smoking.yes: Se puede fumar
known.smoking.no: No se puede fumar dentro
known.smoke_free.yes: No se puede fumar dentro
known.covered.yes: Bajo techo
known.organic.yes: Productos ecológicos
known.vegan.yes: Comida vegana
known.vegan.no: Sin comida vegana
known.vegetarian.yes: Comida vegetariana
known.vegetarian.no: Sin comida vegetariana
known.gluten_free.yes: Comida sin gluten
known.gluten_free.no: No tiene comida sin gluten
known.lactose_free.yes: Comida sin lactosa
known.halal.yes: Comida halal
known.halal.no: No es halal
known.kosher.yes: Comida kosher
describe.website: 'Sitio web: {value}'
describe.no_sight: "No está entre los lugares de interés de mi mapa."
describe.no_reviews: "No tengo reseñas, así que me guío por su fama."
voice.describe.try_website: Quizá lo diga su web.
voice.describe.website: "Tiene un sitio web, que no puedo leerte en voz alta."
describe.not_the_rest: "No tengo nada sobre el resto de tu pregunta."
unrecorded.maker: "No consta quién lo hizo."
unrecorded.age: "No consta de cuándo es."
find.closed_then: "Cerrados a esa hora: {places}."
find.lacking: "Para {words}, mi mapa no tiene nada cerca."
find.no_reviews: "No tengo reseñas, así que doy preferencia a los lugares más conocidos."
find.beyond: "«{place}» no está en mi mapa, así que no puedo planear ese viaje ni darte los horarios. Pregunta en el punto de salida."
wish.style: "No sé distinguir estilos como «{said}», así que me he guiado por «{word}» en general."
find.not_live: "No tengo datos en tiempo real, así que no sé qué hay disponible ahora."
button.without: "Sin «{what}»"
