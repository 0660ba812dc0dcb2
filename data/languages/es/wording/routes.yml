mode.walk: a pie
mode.wheelchair: en silla de ruedas
mode.bike: en bici
mode.car: en coche
mode.paced: "{mode} a {kmh} km/h"
mode.car_pace: En coche me guío por la velocidad de cada vía, así que no puedo cambiar el ritmo.
mode.run: "corriendo"

route.way: "Salida: {origin}. Destino: {destination}{via}. En total, {time} {mode}, {distance}."
route.loop: "Una vuelta desde {origin}{via}: {time} {mode}, {distance}."
route.via: ", pasando por {stops}"
route.avoids: No pasa por {places}.
route.hazards: "Cuidado: la ruta incluye {hazards}."
route.hazard: "{hazard} ({details})"
route.hazard_comma: ", "
route.hazard_count: "en {count} puntos"
route.unavoided: No he podido evitar del todo {places}.
route.without_outline: "La ruta evita lo que el mapa muestra de {places}. Al mapa le falta el contorno, así que aún podría cruzar una parte."
route.others: Esta es la ruta {number}. También puedes tomar {others}.
route.other: la ruta {number} ({time}, {distance})
route.target_missed: Pediste {length}, y esto es lo más parecido que permiten estas calles.
route.gap: La ruta se queda a {distance} de {place}. El mapa no muestra cómo acercarse más {mode}.
route.gap_then: La ruta se queda a {distance} de {place}. El mapa no muestra un paso más cercano que esté abierto a esa hora.

gain.scores: Obtiene {scores}.
gain.score: "{score} sobre 100 en {word}"
gain.score_avoided: "{score} sobre 100 en {word} (cuanto menos, mejor)"

better.any: "más cercano a lo que pediste"
better.quiet: más tranquilo
better.lively: más animado
better.green: más verde
better.waterside: más cercano al agua
better.fashionable: más de moda
better.historic: más histórico
better.scenic: más pintoresco
better.artsy: más artístico
better.lit: mejor iluminado
better.shopping: mejor para ir de compras
better.food: mejor para comer
better.nightlife: mejor para salir de noche
better.romantic: más romántico
better.upscale: más elegante
better.jogging: mejor para correr
better.smooth: más liso
better.shady: más sombreado
better.sheltered: "más resguardado"
better.cycling: "mejor para la bici"
better.flat: "más llano"
better.car_free: "más alejado de los coches"
better.sunny: "más soleado"

doubt.little_data: Por aquí tengo pocos datos sobre {words}, así que tómalo solo como orientación.
doubt.safety: Me guío por lo que muestran el mapa y las publicaciones, como la iluminación y las calles concurridas. Eso no garantiza la seguridad, así que usa tu propio criterio.
doubt.unproven: Había demasiados caminos para compararlos todos, así que puede existir uno mejor.

level.all: El mapa no muestra escalones y confirma que todo el camino está libre de ellos.
level.part: El mapa no muestra escalones. Confirma {confirmed} sin escalones y no da detalles del resto ({unrecorded}).
level.none: El mapa no muestra escalones, pero tampoco da detalles que confirmen que no los hay.
level.kerbs:
  one: No consta cómo son los bordillos de un cruce.
  other: No consta cómo son los bordillos de {count} cruces.
level.lifts:
  one: La ruta incluye un ascensor, y no puedo saber si funciona.
  other: La ruta incluye {count} ascensores, y no puedo saber si funcionan.

edit.same_route: Eso no cambia la ruta.
edit.already_quickest: Este ya es el camino más rápido.
edit.no_other_route: No he encontrado otro camino lo bastante distinto para ofrecértelo.
edit.no_more_routes: Solo he encontrado {count} rutas, así que aquí tienes la primera.
edit.undone: Volvemos a la ruta anterior.
edit.loop_has_no_way_back: Es una ruta circular, así que ya te trae de vuelta. No puedo invertirla.
edit.usual_loop: La he calculado para {time}. Dime si la quieres más larga o más corta.
wish.unknown: Aquí no tengo con qué valorar «{word}», así que lo he dejado fuera.
wish.too_many: Puedo tener en cuenta {limit} preferencias a la vez, así que he dejado fuera «{word}».
length.longest: Lo máximo que puedo planear es {length}.
length.nothing: Así no quedaría nada de tiempo ni de distancia, por lo que no lo he tenido en cuenta.
place.around: "Zona de {name}"
place.centre: Centro de la ciudad
place.stands_in: "{place}, que solo lleva su nombre: mi mapa no tiene el lugar en sí con ese nombre"
place.unknown: No encuentro «{said}» en mi mapa de {city}.
place.none_of_kind: No encuentro nada del tipo «{said}» en mi mapa de {city}.
place.the_city: "{said} es toda la ciudad, así que necesito un lugar o una calle."
place.left_out: He dejado fuera «{said}», porque no he podido ubicarlo.
place.too_many: Un trayecto no admite más lugares de ese tipo, así que he dejado fuera {place}.

ask.both: ¿De dónde sales? Dime también adónde vas, o cuánto quieres que dure la vuelta.
ask.origin: ¿De dónde sales?
ask.origin_for: "Destino: {destination}. ¿De dónde sales?"
ask.destination: ¿Adónde vas desde {origin}? O dime cuánto tiempo tienes y te preparo una vuelta.
ask.here: No puedo ver dónde estás. Comparte tu ubicación o dime un lugar o una calle que tengas cerca.
ask.there: ¿A qué lugar te refieres?
ask.which: Hay más de un lugar que coincide con «{said}». ¿A cuál te refieres?
ask.did_you_mean: ¿Es alguno de estos? Si no, dime una calle o un punto de referencia cercano.
ask.another_name: ¿Puedes darme otro nombre, o una calle o un punto de referencia cercano?
ask.change: ¿Qué quieres cambiar? Puedes decirme otros lugares, una preferencia, un límite de tiempo u otra forma de ir.

refuse.too_long: No es posible en {limit}. Incluso por el camino más rápido tardas {time} {mode} y recorres {distance}.
refuse.trip: "He buscado un camino entre {places}."
refuse.allow: ¿Amplío el límite a {length}?
refuse.far_from_street: Mi mapa de {city} no tiene por dónde ir {mode} a menos de {distance} de {place}. Prueba con un lugar dentro de la ciudad.
refuse.no_way: El mapa no muestra ningún camino {mode} entre esos lugares. Prueba con un origen o un destino cercano.
refuse.no_level_way: El mapa no muestra ningún camino sin escalones para ese trayecto, y no voy a llevarte por escaleras. Prueba con un origen o un destino cercano.
refuse.no_loop: No he encontrado ninguna vuelta {mode} desde allí. Prueba con otro punto de partida u otra longitud.
refuse.same_place: Eso empieza y termina en el mismo lugar. Dime otro destino, o puedo prepararte una vuelta circular.

why.quickest: Es el camino más rápido {mode} sin correr riesgos innecesarios. Dime una preferencia, como tranquilo o verde, y también la tendré en cuenta.
why.length: He buscado una ruta de alrededor de {length} que repita calles lo menos posible.
why.best: He buscado el mejor camino en cuanto a {wishes} que no alargue más de una cuarta parte el tiempo del más rápido.
why.best_within: He buscado el mejor camino en cuanto a {wishes} sin pasar de {limit}.
why.best_of_length: He buscado, entre las rutas de alrededor de {length}, la mejor en cuanto a {wishes}.
why.chosen: Elegiste la ruta {number}, que va por calles distintas de las de mi primera opción.
why.avoiding: evitar {words}
why.step_free: He descartado todos los caminos en los que el mapa muestra escalones.
why.stops: Tiene que pasar por {stops}.
why.evidence: "En cuanto a {word}: {sentences}"
why.reasons: Comparadas con el resto de la ciudad, estas calles tienen {reasons}.
why.more: más {thing}
why.less: menos {thing}
why.places: Pasas por {names}, o muy cerca.
why.post: Una publicación de esa zona dice {text}.
why.measured: Las mediciones de la propia ciudad cubren la mayor parte del camino.
why.skips: El camino más rápido ({time}) te llevaría por {streets}.
why.scale: Una calle normal obtiene 50. Donde todo un barrio puntúa alto, comparo con las calles de alrededor.

step.listed: "{number}. {step}"
step.one: "Paso {number} de {total}: {step}"
step.with_distance: "{text} ({distance})"
step.no_more: Ese era el último paso. ¡Has llegado!
step.whole: En total, {distance}, alrededor de {time} {mode}.
step.remaining: "Por recorrer: {distance}, alrededor de {time} {mode}."
step.go_on: Sigue {distance} más.
step.replanned: Te has salido de la ruta, así que la he recalculado desde donde estás.
step.off_route: Estás a aproximadamente {distance} de la ruta. Di «desde aquí» y la recalculo.
step.far_from_start: "La ruta empieza en {place}, a {distance} de ti, alrededor de {time}."
step.offer_start: "¿Te guío primero hasta el inicio?"

streets.best: "Las calles de {city} que más destacan en {word}:"
streets.least: "Las calles de {city} que menos puntúan en {word}:"
streets.best_near: "Las calles cerca de {place} que más destacan en {word}:"
streets.least_near: "Las calles cerca de {place} que menos puntúan en {word}:"
streets.item: "{number}. {name} ({score} sobre 100)"
streets.none: Aquí ninguna calle destaca en {word}.
streets.whole_city: No he podido ubicar «{said}», así que esto es para toda la ciudad.
streets.one_word: Muestro una palabra cada vez, así que he dejado fuera {words}.
streets.which_word: ¿Qué buscas? Tranquilo, verde, animado o cualquier otra palabra.
streets.unknown: Aquí no tengo con qué valorar «{word}». Prueba con otra palabra.

button.why: ¿Por qué por ahí?
button.directions: Indicaciones
button.others: Otra ruta
button.back: El camino de vuelta
button.quiet: Más tranquila
button.green: Más verde
button.lively: Más animada
button.route: Ruta {number} · {time}
button.quickest: La más rápida
button.longer: Dar más tiempo
button.guide: Paso a paso
button.next: Siguiente
button.to_start: "Ir al inicio"
button.how_far: ¿Cuánto falta?
button.loop: Una vuelta de {time}
button.allow: Permitir {length}
button.no_limit: Sin límite
button.bike: En bici
button.walk: A pie
button.no_stops: Sin las paradas
button.leave_out: Dejarlo fuera
button.go_to: "Destino: {place}"

edit.no_such_stop: "No hay ninguna parada con ese número."
edit.goal_left_out: "Ya no va a {place}."
kind.offer_another: "Así no queda ninguna parada para «{what}». ¿Elijo otra?"
button.another_stop: "Elegir otra"
edit.reordered: "He puesto las paradas en el orden que acorta el camino."
edit.now_avoiding: "Evitaré {words} donde pueda."
edit.in_all: "Con el tramo anterior son {time} en total."
edit.lasting: "Lo mantendré en esta conversación hasta que pidas otra cosa."
edit.wishes_left_out: "Tus preferencias anteriores no se aplican a esta ruta."
button.earlier_wishes: "Usarlas también"
