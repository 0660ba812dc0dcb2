chat.conversation: Conversación
chat.message: Mensaje
chat.placeholder: ¿Adónde, y por qué camino?
chat.llm: Tus mensajes pueden enviarse a un modelo de lenguaje para que los lea, sin tu ubicación ni tu identidad.
chat.send: Enviar
chat.restart: Empezar de nuevo
chat.you: 'Tú:'
chat.assistant: "{assistant}:"
chat.thinking: Esperando la respuesta
chat.reconnecting: Sin conexión. Reintentando…
chat.lost: La conexión se cortó antes de que llegara mi respuesta.
chat.failed: Lo siento, no ha funcionado.
chat.send_again: Enviar de nuevo
chat.expired: "Esta conversación ha caducado, así que ya no tengo sus planes."
chat.plan_again: "Planear de nuevo ese trayecto"
chat.dictate: Dicta tu mensaje
chat.read_aloud: Leer las respuestas en voz alta
chat.heard_nothing: No he oído nada. Inténtalo de nuevo.
chat.no_microphone: El dictado no está disponible. Comprueba que este sitio pueda usar el micrófono.
chat.before_place: (?:^|\s)(?:a|al|de|del|desde|hasta|hacia|por|en|evita)\s+(?:(?:el|la|los|las)\s+)?
chat.after_place: ' '

embed.open: Planear una ruta
embed.title: Asistente de rutas
embed.close: Cerrar
embed.loading: "Cargando…"
embed.failed: "El asistente de rutas no se puede mostrar en esta página."
embed.new_tab: "Abrirlo en otra pestaña"

explanation.this_route: Esta ruta
feedback.up: "Útil"
feedback.down: "Poco útil"
feedback.thanks: "Gracias por tu valoración."
feedback.ask: "¿Pueden los responsables de {assistant} leer solo este mensaje y su respuesta?"
feedback.kept: "No se envía nada más. Se guarda {days} días, o hasta que digas «borra mis datos»."
feedback.send: "Sí, enviarlo"
feedback.decline: "No, gracias"
feedback.sent: "Enviado. Gracias."
feedback.failed: "No se ha enviado. Inténtalo de nuevo."
feedback.too_many: "Hoy no se pueden enviar más desde esta conexión."

follow.route: "Seguir esta ruta"
follow.tour: "Seguir este tour"
follow.starting: "Empieza la navegación."
follow.end: "Terminar"
follow.voice: "Indicaciones por voz"
follow.recentre: "Centrar en mi ubicación"
follow.locating: "Buscando tu ubicación…"
follow.no_position: "Tu ubicación no está disponible. Comprueba que este sitio pueda usarla."
follow.outside: "Estás fuera de este mapa."
follow.vague: "Tu ubicación es demasiado imprecisa para guiarte. Esperando una mejor."
follow.may_sleep: "Aquí la pantalla puede apagarse, y eso detiene la navegación."
follow.now: "Ahora"
follow.ahead: "En {distance}: {step}"
follow.then: "Después: {step}"
follow.arrived: "Has llegado"
follow.not_at_start: "Aún no estás en el inicio"
follow.to_start: "Guíame hasta el inicio"
follow.from_here: "Unirme a la ruta aquí"
follow.at_start: "Llegas al inicio de tu ruta"
follow.skip: "Saltar la próxima parada"
follow.off: "Estás fuera de la ruta"
follow.planning: "Buscando un camino desde aquí…"
follow.new_route: "Te has salido de la ruta. Aquí tienes otra."
follow.over_limit: "El trayecto suma ahora {length}, más que tu límite de {limit}."
follow.late: "Llegarás hacia las {time}, no antes de las {limit}."
follow.misses_ride: "Puede que pierdas la línea {line} de las {time}."
follow.ride_was_due: "La línea {line} tenía su salida a las {time}."
follow.off_ride: "Parece que estás lejos del recorrido de esta línea."
follow.find_journey: "Buscar otro viaje desde aquí"
follow.new_journey: "Aquí tienes otro viaje. Llega a las {time}."
follow.offline: "Ahora mismo no puedo obtener otra ruta. Dirígete hacia la línea del mapa."
follow.no_way: "Desde aquí no he encontrado un camino que sirva para este trayecto."
follow.join_straight: "Sigue recto para volver a tu ruta"
follow.join_left: "Gira a la izquierda para volver a tu ruta"
follow.join_right: "Gira a la derecha para volver a tu ruta"
follow.join_u_turn: "Da media vuelta para volver a tu ruta"

map.region: Mapa
map.canvas: Mapa de {city}. Las flechas lo mueven, e Intro elige su centro.
map.unavailable: Este navegador no puede dibujar el mapa. El chat sigue funcionando.
map.locate: Mostrar mi ubicación
map.zoom_in: Acercar
map.zoom_out: Alejar
map.no_position: Tu ubicación no está disponible. Permítela para este sitio o toca el mapa.
map.outside: Estás fuera del mapa de {city}. Toca el mapa para elegir un punto.
map.heat: Mapa de calor
map.heat_word: Palabra para el mapa de calor
map.heat_placeholder: 'Una palabra: tranquilo, café…'
map.heat_time: Hora del día
map.heat_close: Cerrar el mapa de calor
map.heat_unknown: No tengo un mapa para «{word}». Prueba con otra palabra.
map.heat_read_as: He entendido «{word}» como «{guess}».
map.less: Menos
map.more: Más

notes.add: Añadir una nota
notes.placeholder: ¿Qué deberían saber los demás de este lugar?
notes.public: Cualquiera puede leerla. Tu nombre no se muestra.
notes.send: Añadir
notes.drag: Arrastra el marcador para mover tu nota.
notes.moved: Mover mi nota aquí
notes.pin: 'Nota: {text}'
notes.by_visitor: Un visitante, {date}
notes.on_map: Mostrar una nota en el mapa
notes.reported: Aviso de paso cortado, sin confirmar
notes.confirmed: Cerrado por la ciudad
notes.title: Notas
notes.list_queue: Por revisar
notes.list_accept: En el mapa
notes.list_reject: Rechazadas
notes.none: No hay ninguna.
notes.accept: Aceptar
notes.only_warn: Solo avisar
notes.reject: Rechazar
notes.reopen: Reabrir el paso
notes.close: Cerrar el paso…
notes.erase: Eliminar
notes.sure: ¿Eliminar esta nota para siempre?
notes.days: Días de cierre
notes.radius: Radio en metros (0 cierra el tramo más cercano)
notes.confirm: Cerrarlo a las rutas
notes.cancel: Cancelar
notes.closed: 'Calle cerrada: {distance}.'
notes.public_later: Cualquiera podrá leerla cuando un moderador la apruebe. Tu nombre no se muestra.
notes.own: Tus notas
notes.status_accept: En el mapa
notes.status_review: Pendiente de moderación
notes.status_reject: No aceptada
notes.delete: Borrar
notes.deleted: Borrada
notes.report: Denunciar
notes.report_sent: Gracias. Un moderador revisará esta nota.
notes.report_failed: La denuncia no se ha enviado. Inténtalo de nuevo.
notes.too_many_reports: Hoy no se pueden enviar más denuncias desde esta conexión.
notes.gone: Esta nota ya no está en el mapa.
notes.range: '{first}–{last} de {total}.'
notes.mode_approval: Ninguna nota es pública hasta que la aceptes.
notes.mode_automatic: Las notas que superan los controles se publican al momento.
notes.mode_off: Las notas están desactivadas, así que los visitantes no ven ninguna.
notes.previous: Página anterior
notes.next: Página siguiente
notes.refresh: Actualizar
notes.search: Palabras de la nota
notes.near: Cerca de un lugar
notes.in_view: Solo en la vista del mapa
notes.filter: Buscar
notes.reports: 'Denuncias: {count}'
notes.keep: Mantener
notes.sure_closed: ¿Eliminar esta nota para siempre? La calle seguirá cerrada hasta que levantes el cierre.
notes.geojson: Exportar esta pestaña como GeoJSON
notes.csv: Exportar esta pestaña como CSV
events.list: "Eventos"
trails.list: "Rutas temáticas"
trails.stops: "{count} paradas"
trails.take: "Hacer esta ruta"
content.title: "Contenido"
content.kinds: "Tipo de contenido"
content.sights: "Lugares de interés"
content.trails: "Rutas temáticas"
content.events: "Eventos"
content.calendars: "Calendarios"
content.answers: "Respuestas"
content.aliases: "Alias"
content.sights_help: "Añade un lugar de interés, o describe, destaca u oculta uno del mapa. Los demás del mapa se mantienen."
content.trails_help: "Una ruta temática es un paseo con las paradas en el orden que tú decidas. Los visitantes la piden por su nombre."
content.events_help: "Responden a «¿qué eventos hay este fin de semana?». Los que vienen de un calendario se cambian en ese calendario."
content.calendars_help: "Una fuente iCalendar se lee cada hora. Guárdala de nuevo para leerla ahora."
content.answers_help: "Tus respuestas a preguntas frecuentes. Nunca sustituyen a una ruta ni a una búsqueda con resultados."
content.aliases_help: "Otros nombres de un lugar, y otras palabras para una preferencia o un tipo de lugar."
content.sights_columns: "name, text, lat, lon, place, category, hours, minutes, status, link, picture, credit"
content.trails_columns: "trail, trail_text, order, stop, lat, lon, text, minutes, link, picture, credit"
content.events_columns: "name, starts, ends, venue, text, category, status, repeat, until, link, picture, credit"
content.answers_columns: "question, answer, link, place"
content.aliases_columns: "alias, place, lat, lon, word, language"
content.file_help: "CSV, Excel o JSON, o .ics para eventos. Columnas: {columns}. Un encabezado como text_ja aporta una traducción."
content.add: "Añadir"
content.import: "Importar un archivo"
content.file: "Archivo"
content.encoding: "Codificación"
content.date_order: "Fechas como 01/02/2030"
content.date_order.none: "Según el archivo"
content.date_order.dmy: "Primero el día"
content.date_order.mdy: "Primero el mes"
content.replace: "Quitar lo que no esté en el archivo"
content.sure_replace: "¿Quitar todo lo de este tipo que no esté en el archivo? No se puede deshacer."
content.too_large: "El archivo supera los {size} MB. Divídelo o usa el comando wayword content import."
content.imported: "Guardados: {saved}. Quitados: {removed}."
content.filter: "Buscar en esta lista"
content.more: "{count} más. Usa la búsqueda para verlos."
content.edit: "Editar"
content.remove: "Quitar"
content.removed: "Quitado"
content.sure: "¿Quitar «{title}»? No se puede deshacer."
content.save: "Guardar"
content.saved: "Guardado y ya en uso: {title}"
content.back: "Volver a la lista"
content.language: "Idioma"
content.any_language: "Cualquiera"
content.name: "Nombre"
content.text: "Texto"
content.link: "Enlace"
content.picture: "Imagen"
content.credit: "Créditos de la imagen"
content.remove_picture: "Quitar la imagen"
content.bad_picture: "{file} no es una imagen que este navegador pueda leer. Prueba con un JPEG o un PNG."
content.sight_place: "Lugar"
content.sight_place_help: "Déjalo vacío si el mapa tiene este nombre. Si no, indica una dirección o una posición, como 60.17, 24.94."
content.mapped: "Del propio mapa"
content.new: "Añadido a los del mapa"
content.status: "Sugerencias y tours"
content.status.listed: "Normal"
content.status.featured: "Destacado"
content.status.hidden: "Oculto"
content.hours: "Horario"
content.hours_help: "Como se escribe en OpenStreetMap. Escribe «off» mientras esté cerrado."
content.category: "Categoría"
content.minutes: "Minutos de visita"
content.stop: "Parada"
content.stop_text: "Qué ver allí"
content.add_stop: "Añadir una parada"
content.earlier: "Subir"
content.loop: "Termina en su primera parada"
content.starts: "Empieza"
content.ends: "Termina"
content.hour: "Hora"
content.times_help: "En la hora de la ciudad. Deja las horas vacías si dura todo el día."
content.repeat: "Se repite"
content.repeat.none: "No"
content.repeat.daily: "Cada día"
content.repeat.weekly: "Cada semana"
content.until: "Hasta"
content.venue: "Lugar"
content.cancelled: "Cancelado"
content.over: "Terminado"
content.unplaced: "Sin ubicación en el mapa"
content.dates: "{count} fechas"
content.from_feed: "De un calendario"
content.url: "Dirección de la fuente"
content.count: "Eventos: {count}"
content.read: "Última lectura: {time}"
content.questions: "Pregunta"
content.questions_help: "Una forma de preguntarlo en cada línea. Los visitantes ven la primera. Con más formas, llega a más visitantes."
content.answer: "Respuesta"
content.answer_place: "Un lugar al que ir"
content.alias: "Alias"
content.alias_place: "El lugar al que se refiere"
content.word: "O la palabra que significa"
content.word_help: "Una preferencia, como tranquilo, o un tipo de lugar, como farmacia."
road_closures.title: Cierres
road_closures.count: 'Cierres: {count}'
road_closures.none: No hay ninguna calle cerrada.
road_closures.way: Vía {way} de OpenStreetMap
road_closures.until: Hasta el {time}
road_closures.radius: en un radio de {distance}
road_closures.lift: Levantar el cierre
road_closures.sure: ¿Abrir de nuevo {title} a las rutas?
road_closures.lifted: Levantado
road_closures.unplaced: 'No se aplica aquí: es de una versión anterior y puede ser de otra ciudad. Si es de esta, añádelo de nuevo.'

operator.title: Página del operador
operator.pages: Páginas
operator.token: Token del operador
operator.token_help: Es WAYWORD_TOKEN o, si no, está en el archivo «token» de WAYWORD_HOME.
operator.wrong_token: Ese no es el token de este servidor.
operator.sign_in: Iniciar sesión
operator.sign_out: Cerrar sesión
operator.retry: "Reintentar"
insight.title: "Estadísticas"
insight.export: "Exportar como CSV"
insight.requests: "Peticiones"
insight.messages: "Escritas o habladas"
insight.typed: "Escritas o habladas: {count}"
insight.not_understood: "No entendidas"
insight.in_part: "Entendidas en parte: {share}"
insight.thumbs: "{up} a favor, {down} en contra"
insight.by_day: "Por día"
insight.day: "Día"
insight.as_table: "Como tabla"
insight.nothing: "Nada en este periodo."
insight.privacy: "Son solo recuentos. Un nombre aparece cuando lo han pedido al menos {people} personas distintas, y no se guarda quién lo pidió."
insight.meaning: "«No entendidas» son las que se rechazaron por confusas o ajenas al tema, o por las que hubo que preguntar. No incluye los mensajes malinterpretados sin que se notara."
insight.unknown_places: "Lugares no encontrados"
insight.unknown_words: "Palabras desconocidas"
insight.destinations: "Destinos principales"
insight.wanted: "Preferencias"
insight.avoided: "Lo que se quiere evitar"
insight.languages: "Idiomas"
insight.kinds: "Tipos de respuesta"
insight.unlisted: "Peticiones de nombres que no aparecen en la lista: {count}"
insight.add_alias: "Añadir como alias"
insight.dismiss: "Descartar"
insight.dismissed: "Fuera de la lista, hasta que varias personas vuelvan a pedirlo."
insight.means_place: "Es un lugar"
insight.means_word: "Es una preferencia o un tipo de lugar"
insight.which_place: "El lugar al que se refiere"
insight.which_word: "La palabra que significa, como tranquilo o farmacia"
insight.add: "Añadir"
insight.added: "«{alias}» ahora significa «{meant}»."
insight.exchanges: "Mensajes y respuestas que enviaron los visitantes"
insight.exchanges_kept: "Cada visitante aceptó enviar el suyo. Se borra a los {days} días."
insight.no_exchanges: "Ninguno en los últimos {days} días."
insight.more: "Mostrar más"
insight.kind_route: "Ruta"
insight.kind_no_route: "Sin ruta posible"
insight.kind_question: "Una pregunta aclaratoria"
insight.kind_tour: "Tour"
insight.kind_places: "Lugares de un tipo"
insight.kind_place: "Sobre un lugar"
insight.kind_spots: "Lugares de interés"
insight.kind_streets: "Calles para una palabra"
insight.kind_note: "Una nota añadida o cambiada"
insight.kind_notes: "Lista de notas"
insight.kind_transit_report: "Aviso de un viajero"
insight.kind_transit_status: "Estado del transporte"
insight.kind_transit_opinion: "Opiniones de viajeros"
insight.kind_handoff: "Enlace o GPX"
insight.kind_directions: "Indicaciones"
insight.kind_explanation: "Por qué esta ruta"
insight.kind_events: "Eventos"
insight.kind_trails: "Rutas temáticas"
insight.kind_answer: "Una de tus respuestas"
insight.kind_route_answer: "Sobre la ruta"
insight.kind_smalltalk: "Charla y ayuda"
insight.kind_out_of_scope: "Rechazada"
insight.kind_emergency: "Emergencia"
look.title: "Nombre y aspecto"
look.name: "Nombre del asistente"
look.logo: "Logotipo (SVG, PNG, JPEG o WebP)"
look.remove_logo: "Quitar el logotipo"
look.bad_logo: "{file} no se puede leer como imagen. Elige un archivo SVG, PNG, JPEG o WebP."
look.colour: "Color"
look.pick: "Elegir de una paleta"
look.colour_help: "El texto de este color se oscurece o se aclara donde costaría leerlo."
look.city: "Nombre de la ciudad"
look.greeting: "Saludo"
look.greeting_help: "Si está vacío, se usa el saludo predeterminado."
look.examples: "Preguntas de ejemplo"
look.examples_help: "Hasta cinco, una por línea. Cada una se envía como si la escribiera el visitante, así que pruébalas."
look.try: "Probar lo guardado en el widget"
look.save: "Guardar"
look.saved: "Guardado. Los visitantes lo verán a partir de su próxima visita."
look.now: "Como lo ven los visitantes"
look.sample: "Un paseo tranquilo hasta la estación"
start_codes.title: "Códigos QR"
start_codes.about: "Un cartel para la recepción de un hotel o un puerto. Su código abre el asistente con ese lugar como punto de partida."
start_codes.place: "Dónde estará el cartel"
start_codes.place_help: "Escribe un nombre o una dirección, o toca el mapa."
start_codes.name: "Cómo llamarlo, si no es como en el mapa"
start_codes.address: "Dirección pública del asistente"
start_codes.make: "Crear el código"
start_codes.local: "Esta dirección solo funciona en este equipo. Indica la pública antes de imprimir."
start_codes.code: "Código QR"
start_codes.scan: "Escanea para encontrar tu camino desde aquí"
start_codes.print: "Imprimir"
start_codes.download: "Descargar {kind}"

page.language: Idioma
page.resize: Cambiar el tamaño del chat
page.unreachable: "El servidor no ha respondido. Comprueba tu conexión e inténtalo de nuevo."

route.options: Rutas
route.number: Ruta {number}
route.poor_fit: Encaja poco
route.good_fit: Encaja bien
route.quickest: La más rápida
route.against_quickest: Frente a la ruta más rápida
route.hazards: 'Cuidado:'
route.steps: Indicaciones ({count})
route.profile: 'Altitud a lo largo de la ruta, de {low} a {high}'
route.climb: 'Sube {up}, baja {down}, pendiente máxima {percent} %'
route.gpx: Descargar GPX
route.maps_app: Abrir en Google Maps
route.share: Compartir enlace

places.list: Lugares encontrados
places.add_stop: Añadir como parada
places.details: Detalles
places.on_the_way: de camino
places.what_is_here: ¿Qué hay aquí?
spots.go: Llévame allí
spots.go_to: A {place}
spots.seen: Ya lo he visto
spots.about: alrededor de {time}
spots.near: Qué ver cerca de aquí
spots.list: Lugares sugeridos

streets.score: '{score} sobre 100'

tour.timeline: Paradas del tour
tour.swap: Cambiar {place} por otra cosa
tour.drop: Quitar {place}
tour.wait: espera de {time}

transit.title: "Transporte"
transit.walk: "Camina {time}"
transit.towards: "dirección {headsign}"
transit.late: "{minutes} min de retraso"
transit.legs: "El viaje"
transit.operator: "Operador"
transit.confirmed: "Varios viajeros"
transit.unconfirmed: "Sin confirmar"
transit.upcoming: "Anunciado"
transit.confirm: "Confirmar"
transit.dismiss: "Descartar"
transit.lift: "Levantar"
transit.decide: "Decidir sobre: {title}"
transit.for: "Una decisión vale durante"
transit.only_warns: "Los avisos de viajeros solo advierten. Si confirmas uno, cambia los viajes de todos; si lo descartas, no se muestra a nadie."
transit.did_confirm: "Confirmado: {title}"
transit.did_dismiss: "Ya no se muestra: {title}"
transit.negative: "Negativos"
transit.neutral: "Neutros"
transit.positive: "Positivos"
transit.active: "Incidencias"
transit.nothing: "No hay aviso de ninguna."
transit.sources: "Fuentes"
transit.no_sources: "No hay ninguna fuente configurada, así que solo se conocen los avisos del chat."
transit.fresh: "Al día"
transit.stale: "Desactualizada"
transit.sentiment: "Opinión por línea"
transit.no_opinions: "Ningún mensaje de viajeros menciona una línea en este periodo."
transit.days: {one: "{count} día", other: "{count} días"}
transit.by_day: "Día a día"
transit.day: "Día"
emergency.call: "Llamar al {number}"
emergency.police: "policía"
emergency.ambulance: "ambulancia"
emergency.fire: "bomberos"

trip.title: Origen, destino y medio de transporte
trip.origin: Origen
trip.destination: Destino
trip.origin_placeholder: Elige un origen o toca el mapa
trip.destination_placeholder: Elige un destino
trip.suggestions: Sugerencias
trip.swap: Intercambiar origen y destino
trip.walk: A pie
trip.wheelchair: En silla de ruedas
trip.bike: En bici
trip.car: En coche
trip.transit: En transporte público
trip.point: Punto en el mapa
trip.my_location: Mi ubicación
trip.use_my_location: Usar mi ubicación
trip.set_origin: 'Origen: {place}'
trip.set_destination: 'Destino: {place}'
trip.set_via: 'Parada: {place}'
trip.start_here: Salir de aquí
trip.end_here: Ir aquí
trip.stop_here: Añadir una parada
trip.via: "Nueva parada"
trip.via_placeholder: "Elige una parada"
trip.stops: "Paradas"
trip.remove: "Quitar {place}"
trip.remove_stop: "Quitar esta parada"
trip.undo: "Deshacer"
trip.when: "Cuándo"
trip.time: "Día y hora"
trip.now: "Salir ahora"
trip.depart: "Salir a las"
trip.arrive: "Llegar antes de las"
trip.set_depart: "Salida: {time}"
trip.set_arrive: "Llegar antes de: {time}"
trip.link_copied: Enlace copiado. Muestra este trayecto, no tu conversación.
trip.copy_link: Copiar este enlace
trip.open_link: Abrir el trayecto compartido
trip.broken_link: Este enlace está incompleto. Pídelo de nuevo.
transit.unsure: "No se conoce ninguna, pero no hay información actual del operador."
transit.unreachable: "Se desconoce: el servidor no responde desde las {time}."
transit.cancelled: "Cancelado"
transit.departures: "Salidas"
