list.comma: ", "
quoted: "«{text}»"
day.today: hoy
day.tomorrow: mañana
day.at: "{day} a las {clock}"
day.just_now: ahora mismo
read_as: He entendido «{said}» como {meant}.
place.here: tu ubicación
place.pin: la posición marcada

talk.greet: ¡Hola! Dime adónde vas en {city} y qué tipo de camino prefieres, y te lo busco.
talk.help: "Soy {name}. Busco en {city} los caminos que mejor se adaptan a ti, no solo el más rápido."
talk.thank: De nada. ¡Disfruta del camino!
talk.goodbye: ¡Hasta pronto y buen viaje!
talk.okay: Muy bien. Avísame si necesitas algo más.
talk.never_mind: No hay problema. Avísame cuando quieras ir a algún sitio.
talk.restart: Empecemos de nuevo. ¿Adónde quieres ir?
talk.language: Seguimos en español. ¿Adónde quieres ir?
talk.languages: "Hablo estos idiomas: {languages}. Escríbeme en cualquiera de ellos."
talk.no_trip: Aún no tenemos ninguna ruta. Dime de dónde sales y adónde vas.
talk.nothing_to_undo: No hay una ruta anterior a la que volver.
talk.nothing_to_choose: Ahora mismo no hay ninguna lista de la que elegir. Dime adónde quieres ir.
talk.old_button: "Ese botón es de un trayecto que ya no tengo, así que no he cambiado nada. Escríbeme lo que quieres."
choose.out_of_range:
  one: Solo hay una opción.
  other: Solo hay {count} opciones.

help.1_routes: "• Pide una ruta o una vuelta circular: a pie, en silla de ruedas, en bici o en coche, como la prefieras (tranquila, verde, bien iluminada…) y con un límite de tiempo."
help.2_edits: "• Luego cámbiala: «más verde», «más corta», «pasando por la catedral», «sin escaleras», «y para volver», «deshacer»."
help.3_questions: "• Pregunta «¿por qué por ahí?», «dame las indicaciones» o «¿qué zona es más animada?»."
help.9_forget: "• Guardo la conversación durante un día. Di «borra mis datos» para borrarla ahora."

decline.off_topic: Con eso no puedo ayudarte. Puedo buscarte una ruta o una vuelta por {city}, tan tranquila, verde o animada como quieras.
decline.unavailable: Aquí no puedo hacer eso. Puedo planear una ruta o una vuelta por {city}, o mostrarte las zonas tranquilas, verdes o animadas.
decline.bad_value: Hay un valor que no puedo usar, así que no he cambiado nada. ¿Puedes decirlo de otra forma?

example.way: Un paseo tranquilo de {origin} a {destination}
example.loop: Una vuelta de 30 minutos por zonas verdes desde {origin}
example.streets: ¿Qué zona es más animada?
button.my_trip: Volver a mi ruta

talk.forget: "Tu próximo mensaje empieza una conversación nueva."
talk.unchanged: "De acuerdo, no he cambiado nada."
talk.privacy: "No guardo tus mensajes, y la conversación se borra un día después del último."
forget.llm: >-
  Un mensaje también puede enviarse a un modelo de lenguaje para que lo lea, junto con el tipo de petición en curso,
  pero sin tu ubicación ni tu identidad. Quien gestione ese modelo podría conservarlo.
forget.kept: "Guardo {things}."
forget.ask: "¿Borro todo eso? No se puede deshacer."
forget.done: "He borrado {things}."
forget.conversation: "esta conversación (sus trayectos y lugares)"
forget.notes:
  one: "una nota tuya"
  other: "{count} notas tuyas"
forget.reports:
  one: "un aviso sobre el transporte"
  other: "{count} avisos sobre el transporte"
forget.opinions:
  one: "una opinión sobre una línea"
  other: "{count} opiniones sobre líneas"
forget.exchanges: {"one": "un mensaje con su respuesta que enviaste con una valoración", "other": "{count} mensajes con sus respuestas que enviaste con una valoración"}
forget.counts: >-
  La única excepción es un mensaje que aceptes enviar con una valoración, que se guarda con su respuesta durante {days} días.
  También cuento las peticiones, y los lugares y palabras que piden varias personas, pero no quién los pidió.
access.kept_step_free: "Sigo evitando los escalones, como pediste antes. ¿Permito escaleras a partir de ahora?"
access.kept_wheelchair: "Sigo planeando para silla de ruedas, como pediste antes. ¿Planeo a pie a partir de ahora y permito escaleras?"
access.still: "Seguiré evitando los escalones."
access.stairs_again: "Vuelvo a permitir escaleras."
unused.whole: "No he tenido en cuenta «{said}»."
unused.part: "No he podido usar todo lo de «{said}»."
unused.unnamed: "Una parte de eso no se aplica aquí, así que la he dejado fuera."
decline.not_understood: "No he sabido qué hacer con eso, así que no he cambiado nada. ¿Puedes decirlo de otra forma?"
decline.too_costly: "Es más de lo que puedo calcular de una vez, así que no he cambiado nada. Prueba con menos paradas o preferencias, o con un trayecto más corto."
button.keep: "No, déjalo"
button.forget: "Borrarlo todo"
button.allow_steps: "Permitir escaleras"
talk.noted: "Entiendo. Dime si eso cambia adónde o cómo quieres ir."
talk.no_tour: "Aún no tenemos ningún tour. Dime cuánto tiempo tienes y te preparo uno."
talk.lodging: "Recordaré que te alojas en {place}."
lodging.ask: "¿Dónde te alojas? Dime el nombre o la dirección y lo recordaré."
unused.later: "Cuando eso esté resuelto, sigo con «{said}»."
edit.afresh: "Es un trayecto nuevo, así que las paradas, los límites y los horarios del anterior ya no cuentan."
edit.not_in_trip: "«{said}» no forma parte de este trayecto, así que no había nada que quitar."
events.unknown: "No sé qué eventos hay en {city}, porque no tengo su agenda. Puedo sugerirte lugares que ver."
errand.taxi: "No puedo pedir un taxi, pero sí buscar una parada."
errand.taxi_rank: "parada de taxis"
errand.weather: "No tengo el pronóstico del tiempo, pero puedo llevarte por la sombra o a cubierto."
errand.booking: "No puedo reservar ni comprar nada, así que tendrás que preguntar en el propio lugar."
errand.call: "No puedo hacer llamadas, pero sí buscar el teléfono de un lugar."
talk.not_right: "De acuerdo, no he cambiado nada. Si algo está mal, dime qué cambio."
decline.no_plan: "Aún no hay ningún plan que cambiar así. Dime adónde quieres ir o qué buscas."
edit.back_without: "La vuelta no pasa por {place}."
edit.stop_has_no_time: "Las paradas de una ruta no tienen hora, así que no he aplicado «{said}». En un tour sí se puede."
edit.near_what: "No sé bien qué debe estar cerca de «{said}», así que los lugares siguen igual."
button.past: "Pasar por {place}"
list.either: "{one} o {other}"
