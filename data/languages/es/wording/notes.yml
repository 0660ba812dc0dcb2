reason.place: Parece tratar de {kind}, y el mapa tiene algo así a {distance}.
reason.place_here: Parece tratar de {kind}, y el mapa tiene algo así justo aquí.
reason.approved_nearby: Parece tratar de {kind}, y una nota aprobada cercana habla de lo mismo.
reason.street: Parece {kind}, que encaja en cualquier calle.
reason.far: Parece tratar de {kind}, y lo más cercano de ese tipo está a {distance}.
reason.absent: Parece tratar de {kind}, y el mapa no tiene nada así en kilómetros a la redonda.
reason.thin_map: Parece tratar de {kind}, y aquí el mapa tiene muy pocos datos para saber si encaja.
reason.off_street: Parece {kind}, y en este punto no hay ninguna calle.
reason.unclear: No sé con seguridad de qué trata.
reason.nowhere: Parece {kind}, no una nota sobre un lugar.
reason.suspect: Podría ser {kind} más que una nota sobre un lugar.
reason.contact: Las notas no pueden llevar enlaces, teléfonos ni otros datos de contacto.
reason.outside: Este punto queda fuera del mapa de la ciudad.
reason.refused_before: Un moderador ya rechazó una nota parecida.
reason.refused_lately: Un moderador rechazó hace poco una nota en este punto o de esta persona.
reason.crowded: Otra nota sobre este punto llegó desde la misma conexión.
reason.reported: Otros visitantes han denunciado esta nota.
reason.abuse: Podría ser ofensiva.
reason.threat: Podría ser una amenaza.
reason.accusation: Podría acusar a alguien.
reason.person: Podría nombrar o señalar a una persona.
reason.private: Podría contener una dirección u otros datos personales.
reason.unusual: La redacción es poco habitual en una nota sobre un lugar.
reason.unread: Tiene una ortografía o un idioma que no puedo comprobar.
reason.operator_accept: Un moderador la aceptó.
reason.operator_reject: Un moderador la rechazó.
reason.few_neighbours: Hay muy pocas notas alrededor con las que compararla.
reason.uniform_area: Parece tratar de {kind}, y ninguna de alrededor lo hace.
reason.no_region: Las notas de alrededor no siguen un patrón con el que compararla.
reason.similar_neighbour: Parece tratar de {kind}, igual que una de las notas vecinas.
reason.no_similar_neighbour: Parece tratar de {kind}, y ninguna nota vecina se le parece.

notes.accept: ¡Gracias! Tu nota está en el mapa, en {place}, a la vista de todos y sin tu nombre. {reason}
notes.review: He guardado tu nota en {place}, y un moderador la revisará antes de que se vea. {reason}
notes.reject: No he puesto tu nota en el mapa en {place}. {reason}
notes.may_appeal: ¿Pido a un moderador que la revise?
notes.warns: Desde ahora avisaré a quien pase por aquí en su ruta. El paso se cerrará a las rutas cuando la ciudad lo confirme.
notes.ask_text: ¿Qué debe decir la nota? Cualquiera podrá leerla.
notes.ask_where: ¿Dónde va la nota? Dime un lugar o comparte una ubicación.
notes.too_long: Tiene {length} caracteres, y una nota admite {most}. ¿Puedes enviar una más corta?
notes.limit_today: Has añadido {most} notas en un día, que es el límite, así que no he guardado esta. Inténtalo mañana.
notes.limit_in_all: Tienes {most} notas, que es el límite, así que no he guardado esta. Borra alguna para hacer sitio.
notes.waits: ¡Gracias! Tu nota en {place} está pendiente de moderación. Cuando se apruebe, cualquiera podrá leerla, sin tu nombre.
notes.off: "{city} ha desactivado las notas."
notes.limit_connection: "Desde esta conexión o cuenta han llegado {most} notas en un día, que es el límite, así que no he guardado esta. Inténtalo mañana."
notes.limit_moves: Las notas se pueden mover {most} veces al día, así que he dejado esta donde estaba.
notes.limit_reports: "Se pueden denunciar {most} notas al día, así que no he enviado esta denuncia. Inténtalo mañana."
notes.reported: Gracias. He avisado de la nota a los moderadores.
notes.not_public: Esa nota no está en el mapa, así que no hay nada que denunciar.
notes.report_how: Pregunta qué notas hay cerca del lugar y luego elige la que quieres denunciar.
notes.report_number: Denunciar la {number}
notes.report: Denunciar una nota
notes.more_own: "Notas más antiguas que no aparecen aquí: {count}."
notes.review_asked: Un moderador revisará tu nota. Escribe «mis notas» para ver cómo va.
notes.review_needless: Tu nota ya está en el mapa, así que no necesita revisión.
notes.review_done: Un moderador ya revisó esta nota y la rechazó.
notes.deleted: He borrado tu nota «{text}».
notes.deleted_all:
  one: He borrado tu nota.
  other: He borrado tus {count} notas.
notes.gone: Esa nota no es tuya o ya se ha borrado.
notes.which: ¿A cuál te refieres?
notes.own: "Tus notas, de la más reciente a la más antigua:"
notes.none_own: No tienes notas.
notes.near: "Lo que dice la gente cerca de {place}:"
notes.none_near: Aún no hay notas públicas cerca de {place}.
notes.along: "Lo que dice la gente a lo largo de tu ruta:"
notes.none_along: Aún no hay notas públicas a lo largo de tu ruta.
notes.newest: "Las notas más recientes de {place}:"
notes.item: "{number}. «{text}» ({detail})"
notes.status_accept: en el mapa
notes.status_review: pendiente de moderación
notes.status_reject: no aceptada
notes.blocked: ⚠ Alguien avisa de que el paso está cortado en {place}. No está confirmado.
notes.on_route:
  one: "Una nota en el camino: «{text}»"
  other: "{count} notas en el camino, por ejemplo «{text}»"

notes.go_round: Dar un rodeo
notes.move: Mover el marcador
notes.ask_review: Pedir una revisión
notes.delete: Borrarla
notes.delete_number: Borrar la {number}
notes.cancel: Déjalo
notes.add_here: Añadir una nota
notes.show_mine: Mis notas

help.6_notes: "• Deja un consejo para los demás («deja una nota aquí: las escaleras resbalan») o pregunta «¿hay notas por aquí?»."

notes.ask_delete: "¿Borro tu nota «{text}»? No se puede deshacer."
notes.ask_delete_all:
  one: "¿Borro tu única nota? No se puede deshacer."
  other: "¿Borro tus {count} notas? No se puede deshacer."
notes.delete_all: "Borrarlas todas"
notes.draft_at: "¿Pongo esta nota en el mapa, en {place}, para que cualquiera la lea? «{text}»"
notes.draft: "¿Pongo esta nota en el mapa, para que cualquiera la lea? «{text}»"
