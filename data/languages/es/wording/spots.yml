help.4_spots: '• Pregunta «¿qué puedo ver ahora?» o pide un tour: «tres horas desde la estación, me gusta el arte».'
talk.greet_spots: ¡Hola! Puedo sugerirte qué ver en {city} o planear un tour para el tiempo que tengas.
tour.undone: Volvemos al tour anterior.
example.spots: ¿Qué hay para ver?
decline.no_streets: No tengo el callejero de {city}, así que aquí no puedo planear rutas ni puntuar calles. Puedo sugerirte qué ver o planear un tour.
reason.suits: Encaja bien con {words}
reason.around: "Las calles de alrededor puntúan bien en {words}"
reason.like: Se parece a {place}
reason.like_suits: Se parece a {place} y encaja bien con {words}
reason.followed: '{people} visitantes vinieron aquí directamente desde {place}'
reason.featured: Un lugar destacado
reason.popular: Uno de los lugares más visitados
reason.main_sight: Uno de los principales lugares de interés
reason.known: Un lugar muy conocido
reason.close: A solo unos pasos
reason.other: Un lugar emblemático de la zona
hours.open: Abierto {spans}
hours.open_now: "Abierto ahora, {spans}"
hours.always: Abierto todo el día
spots.intro: "Esto es lo que vale la pena ver en {city}:"
spots.intro_near: 'Desde {place}, te sugiero:'
spots.item: '{number}. {name} ({category}). {details}.'
spots.between: '. '
spots.way: '{time} {mode}'
spots.way_about: Alrededor de {time} {mode}
spots.closed: He dejado fuera lo que estará cerrado cuando llegues, o es probable que lo esté.
spots.where: Dime dónde estás y te digo a qué distancia queda cada lugar.
spots.none: No tengo nada más que sugerirte en {city} que esté cerca y abierto.
spots.none_suits: No he encontrado nada abierto y cercano que encaje con {words}.
spots.seen: 'Anotado: ya has visto {places}.'
spots.off_map: Mi mapa de {city} no tiene ningún camino desde {place}.
button.more_spots: Otra cosa
button.tour: Planear un tour
button.tour_start: Ir a la primera parada
button.tour_loop: Volver al inicio
button.tour_longer: Una hora más
button.tour_morning: Empezar a las 10:00
tour.intro:
  one: Aquí tienes un tour de {time} desde {place}, con una parada y {travel} {mode}.
  other: Aquí tienes un tour de {time} desde {place}, con {count} paradas y {travel} {mode}.
tour.item: '{number}. {enters}–{leaves} {name}{details}'
tour.details: ' ({text})'
tour.end: "Llegada a las {clock}: {place}."
tour.estimated: Aquí no tengo callejero, así que los tiempos entre paradas son estimados.
tour.unknown_hours: No conozco el horario de {places}, así que compruébalo antes de ir.
tour.usual_time: He calculado {time}; dime si tienes más o menos.
tour.usual_start: Lo he empezado en {place}; dime si sales de otro sitio.
tour.length: Un tour dura entre {shortest} y {longest}, así que lo he planeado para {time}.
tour.none: No es posible visitar ningún lugar abierto en {time} desde {place}. Prueba con más tiempo, otra hora u otro punto de partida.
tour.no_room: 'No da tiempo a ver {place}, así que queda fuera.'
tour.closed: "He dejado fuera {place}: a esa hora el lugar está cerrado, o es probable que lo esté."
tour.not_a_stop: «{said}» no es una parada de este tour.
tour.afresh: He vuelto a elegir las paradas para ajustarlo.
tour.ferry: "A {place} solo se llega en ferri, así que queda fuera."
edit.order_unknown: "No sé qué parada es «{said}», así que el orden no lo tiene en cuenta."
button.tour_another: "Añadir otra"
tour.has_kind: "Para «{what}», el tour ya tiene una parada en {place}."
tour.no_more_km: "Con otra parada se superaría el tiempo o el límite de {distance}."
tour.made_room_km: "Para no superar el tiempo ni el límite de {distance}, he dejado fuera {places}."
tour.no_room_km: "Para no superar el tiempo ni el límite de {distance}, he dejado fuera {place}."
tour.none_km: "No es posible visitar ningún lugar abierto en {time} y {distance} desde {place}. Prueba con más tiempo, más distancia u otro punto de partida."
tour.within: "Tu límite es de {distance}."
tour.distance_walked: "A pie recorres {distance}."
tour.distance: "En total, {distance}."
tour.same_stops: "Las paradas siguen igual."
tour.same: "Eso no cambia el tour."
tour.no_more: No da tiempo a otra parada.
tour.none_suits: A esa hora no hay nada abierto y cercano que encaje con {words}, así que estos son otros lugares.
tour.how_to_change: 'Puedes añadir, quitar o cambiar paradas: «cambia la segunda parada».'

tour.steps: "Según el mapa, {place} tiene escalones, así que queda fuera."
tour.starts: "Empieza {time} y termina a las {clock}."
tour.cut_short: "Para terminar a las {clock}, solo puede durar {time}."
tour.no_time_left: "No queda tiempo para un tour que termine {time}, así que no me he ajustado a eso."
tour.unfound: No he encontrado ningún lugar para «{what}» que esté abierto y cerca del tour.
tour.no_meal: No he encontrado ningún restaurante que esté abierto y quepa en el tour.
tour.outside: Según el mapa, {place} tiene escalones, así que la visita es por fuera.
reason.from_outside: Por fuera, porque la entrada tiene escalones
reason.lunch: Almuerzo
reason.dinner: Cena
reason.meal: Una pausa para comer
sketch.world_heritage: Patrimonio de la Humanidad
sketch.year: de {year}
sketch.architect: diseño de {name}
sketch.artist_name: obra de {name}
spots.intro_top: 'Lo imprescindible de {city}:'
spots.shut: Hoy cerrado
spots.too_many: Muestro {count} cada vez. Pide más para ver los siguientes.
tour.kept: "Del anterior he mantenido {places}."
tour.not_kept: "Es un tour nuevo, sin {places}. Di «deshacer» para volver al anterior."
tour.replaces: "«{what}» sustituye a {place}."
tour.end_given_up: "Ahora termina donde empieza, y ya no en {place}."
tour.must_stays: "{place} se queda, porque así lo pediste."
tour.mistimed: "No he podido encajar {place} a la hora o durante el tiempo que pediste, así que queda de {enters} a {leaves}."
tour.past_end: "Ya no tiene que terminar a las {clock}."
tour.not_reversed: "A esas horas no se puede hacer al revés."
tour.diet_unused: "No me consta que ninguna comida del tour encaje con {words}. Lo tendré en cuenta si añado alguna."
tour.stop_times: "{place} es la parada {number}, a {time} de {before}. Estás allí de {enters} a {leaves}."
button.tour_afresh: "Empezar de cero"
button.tour_meal: "Añadir una comida"
button.all_of_them: "Todos"
spots.for_time: "Saldrías {time}."
spots.none_closer: "No conozco nada más cerca que esté abierto."
spots.not_both: "Nada encaja también con {words}, así que lo he dejado de lado."
tour.all_open: "Tengo en cuenta lo que está abierto a la hora de cada visita."
tour.untimely: "El tour no coincide con la hora de «{what}», así que lo he dejado fuera."
tour.next_stop: "La siguiente parada de tu tour es {place}."
tour.made_room: "Para que dé tiempo, he dejado fuera {places}."
tour.offer_km: "¿Subo el límite a {distance}?"
button.tour_walk: "Solo el paseo"
tour.offer_walk: "¿Quieres solo el camino que pasa por estas paradas, sin las visitas?"
tour.spare: "No he encontrado nada más que encaje, así que te sobran {time}."
tour.none_of_kind: "No he podido incluir «{what}» con ese horario y tus otras preferencias."
tour.reordered: "Para que dé tiempo, el orden de las paradas ha cambiado."
button.for_children: "Para niños"
spots.not_for_children: "No los he elegido pensando en niños. ¿Quieres que lo haga?"
tour.unknown_place: "No encuentro «{said}» en mi mapa, así que no está en el recorrido."
tour.hurried: "Para que quepa lo que has pedido, he acortado las visitas."
tour.new: "He añadido {places}."
tour.gone: "Ya no para en {places}."
tour.all_asked: "Todas estas paradas las pediste tú, así que dime cuál quito."
