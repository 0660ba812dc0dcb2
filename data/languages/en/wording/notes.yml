reason.place: This reads like {kind}, and there is one {distance} away.
reason.place_here: This reads like {kind}, and there is one right here.
reason.approved_nearby: This reads like {kind}, and an approved note nearby speaks of one too.
reason.street: This reads like {kind}, which fits on any street.
reason.far: This reads like {kind}, and the nearest is {distance} away.
reason.absent: This reads like {kind}, and the map has nothing like that for kilometres around.
reason.thin_map: This reads like {kind}, and the map has too little here to tell whether it fits.
reason.off_street: This reads like {kind}, and there is no street at this spot.
reason.unclear: I can't tell for sure what this is about.
reason.nowhere: This reads like {kind}, not a note about a place.
reason.suspect: This may be {kind} rather than a note about a place.
reason.contact: Notes may not hold links, telephone numbers or other contact details.
reason.outside: This spot is outside the city's map.
reason.refused_before: A moderator turned down a note like this before.
reason.refused_lately: A moderator lately turned down a note at this spot, or by this author.
reason.crowded: Another note about this spot came from the same connection.
reason.reported: Visitors have reported this note.
reason.abuse: This may be offensive.
reason.threat: This may be a threat.
reason.accusation: This may accuse somebody.
reason.person: This may name or point to a person.
reason.private: This may hold an address or other personal details.
reason.unusual: The wording is unusual for a note about a place.
reason.unread: This has spelling or a language that I can't check.
reason.operator_accept: A moderator accepted it.
reason.operator_reject: A moderator turned it down.
reason.few_neighbours: There are too few notes around to compare this with.
reason.uniform_area: This reads like {kind}, and nothing around it does.
reason.no_region: The notes around form no pattern to compare this with.
reason.similar_neighbour: This reads like {kind}, as does one of its neighbours.
reason.no_similar_neighbour: This reads like {kind}, and none of its neighbours is like it.

notes.accept: Thanks! Your note is on the map at {place}, for anyone to read, without your name. {reason}
notes.review: I've kept your note at {place}, and a moderator will look at it before it shows. {reason}
notes.reject: I haven't put your note on the map at {place}. {reason}
notes.may_appeal: Shall I ask a moderator to look at it?
notes.warns: Anyone whose route passes here is warned from now on. The way is closed to routes once the city confirms it.
notes.ask_text: What should the note say? Anyone will be able to read it.
notes.ask_where: Where does the note belong? Name a place, or share a position.
notes.too_long: That has {length} characters, and a note may have {most}. Could you send a shorter one?
notes.limit_today: You've added {most} notes in a day, which is the limit, so I haven't kept this one. Try again tomorrow.
notes.limit_in_all: You have {most} notes, which is the limit, so I haven't kept this one. Delete one to make room.
notes.waits: Thanks! Your note at {place} is waiting for a moderator. Once it is approved, anyone can read it, without your name.
notes.off: "{city} has turned notes off."
notes.limit_connection: "{most} notes have come from this connection or account in a day, which is the limit, so I haven't kept this one. Try again tomorrow."
notes.limit_moves: Notes can be moved {most} times a day, so I've left this one where it is.
notes.limit_reports: "{most} notes can be reported in a day, so I haven't passed this one on. Try again tomorrow."
notes.reported: Thank you. I've reported the note to the moderators.
notes.not_public: That note is not on the map, so there is nothing to report.
notes.report_how: Ask what people say near the place, and then choose the note to report.
notes.report_number: Report no. {number}
notes.report: Report a note
notes.more_own: "Older notes that are not listed here: {count}."
notes.review_asked: A moderator will look at your note. Ask for “my notes” to see how it stands.
notes.review_needless: Your note is already on the map, so it needs no review.
notes.review_done: A moderator has already looked at this note, and turned it down.
notes.deleted: I've deleted your note “{text}”.
notes.deleted_all:
  one: I've deleted your note.
  other: I've deleted your {count} notes.
notes.gone: That isn't one of your notes, or it has been deleted.
notes.which: Which one do you mean?
notes.own: "Your notes, newest first:"
notes.none_own: You have no notes.
notes.near: "What people say near {place}:"
notes.none_near: There are no public notes around {place} yet.
notes.along: "What people say along your route:"
notes.none_along: There are no public notes along your route yet.
notes.newest: "The newest notes in {place}:"
notes.item: "{number}. “{text}” ({detail})"
notes.status_accept: on the map
notes.status_review: waiting for a moderator
notes.status_reject: not accepted
notes.blocked: ⚠ Someone reports that the way is blocked at {place}. This is not confirmed.
notes.on_route:
  one: "A note on the way: “{text}”"
  other: "{count} notes on the way, such as “{text}”"

notes.go_round: Go round it
notes.move: Move the pin
notes.ask_review: Ask for a review
notes.delete: Delete it
notes.delete_number: Delete no. {number}
notes.cancel: Never mind
notes.add_here: Add a note
notes.show_mine: My notes

help.6_notes: "• Leave a tip for others (“add a note here: the steps are icy”), or ask “what do people say nearby?”."

notes.ask_delete: "Shall I delete your note “{text}”? It can't be undone."
notes.ask_delete_all:
  one: "Shall I delete your one note? It can't be undone."
  other: "Shall I delete all your {count} notes? It can't be undone."
notes.delete_all: "Delete them all"
notes.draft_at: "Shall I put this note on the map at {place}, for anyone to read? “{text}”"
notes.draft: "Shall I put this note on the map, for anyone to read? “{text}”"
