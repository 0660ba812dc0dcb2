reason.place: Aiheena näyttää olevan {kind}, ja lähimpään on {distance}.
reason.place_here: Aiheena näyttää olevan {kind}, ja sellainen on juuri tässä.
reason.approved_nearby: Aiheena näyttää olevan {kind}, ja lähellä on hyväksytty merkintä samasta aiheesta.
reason.street: Aiheena näyttää olevan {kind}, mikä sopii mille tahansa kadulle.
reason.far: Aiheena näyttää olevan {kind}, mutta lähimpään on {distance}.
reason.absent: Aiheena näyttää olevan {kind}, mutta kartassa ei ole sellaista kilometrien säteellä.
reason.thin_map: Aiheena näyttää olevan {kind}, mutta kartassa on täältä liian vähän tietoa sen tarkistamiseen.
reason.off_street: Aiheena näyttää olevan {kind}, mutta tässä kohdassa ei ole katua.
reason.unclear: En ole varma, mitä tämä koskee.
reason.nowhere: Tämä näyttää olevan {kind} eikä paikkaa koskeva merkintä.
reason.suspect: Tämä voi olla {kind} eikä paikkaa koskeva merkintä.
reason.contact: Merkinnöissä ei saa olla linkkejä, puhelinnumeroita eikä muita yhteystietoja.
reason.outside: Tämä kohta on kaupungin kartan ulkopuolella.
reason.refused_before: Moderaattori on aiemmin hylännyt samanlaisen merkinnän.
reason.refused_lately: Moderaattori on hiljattain hylännyt merkinnän tästä kohdasta tai tältä kirjoittajalta.
reason.crowded: Samasta yhteydestä on tullut toinenkin merkintä tästä kohdasta.
reason.reported: Kävijät ovat ilmiantaneet tämän merkinnän.
reason.abuse: Tämä voi olla loukkaava.
reason.threat: Tämä voi olla uhkaus.
reason.accusation: Tässä saatetaan syyttää jotakuta.
reason.person: Tässä saatetaan nimetä tai yksilöidä joku henkilö.
reason.private: Tässä voi olla osoite tai muita henkilötietoja.
reason.unusual: Sanamuoto on epätavallinen paikkaa koskevaksi merkinnäksi.
reason.unread: Tässä on kirjoitusasu tai kieli, jota en pysty tarkistamaan.
reason.operator_accept: Moderaattori hyväksyi sen.
reason.operator_reject: Moderaattori hylkäsi sen.
reason.few_neighbours: Lähistöllä on liian vähän merkintöjä, joihin tätä voisi verrata.
reason.uniform_area: Aiheena näyttää olevan {kind}, toisin kuin missään lähistön merkinnässä.
reason.no_region: Lähistön merkinnät eivät muodosta kokonaisuutta, johon tätä voisi verrata.
reason.similar_neighbour: Aiheena näyttää olevan {kind}, kuten yhdessä viereisessäkin merkinnässä.
reason.no_similar_neighbour: Aiheena näyttää olevan {kind}, eikä mikään viereinen merkintä ole samanlainen.

notes.accept: Kiitos! Merkintäsi on kartalla ({place}) kaikkien luettavissa ilman nimeäsi. {reason}
notes.review: Tallensin merkintäsi ({place}), ja moderaattori tarkistaa sen ennen julkaisua. {reason}
notes.reject: En lisännyt merkintääsi kartalle ({place}). {reason}
notes.may_appeal: Pyydänkö moderaattoria tarkistamaan sen?
notes.warns: Tästä lähtien varoitan kaikkia, joiden reitti kulkee tästä. Kohta suljetaan reiteiltä, kun kaupunki vahvistaa tiedon.
notes.ask_text: Mitä haluat kirjoittaa merkintään? Kuka tahansa voi lukea sen.
notes.ask_where: Mihin merkintä kuuluu? Kerro paikka tai jaa sijainti.
notes.too_long: Siinä on {length} merkkiä, ja merkinnässä saa olla enintään {most}. Voisitko lähettää lyhyemmän?
notes.limit_today: Olet lisännyt päivässä {most} merkintää, mikä on yläraja, joten en tallentanut tätä. Yritä huomenna uudelleen.
notes.limit_in_all: Sinulla on {most} merkintää, mikä on yläraja, joten en tallentanut tätä. Poista jokin, niin tilaa vapautuu.
notes.waits: Kiitos! Merkintäsi ({place}) odottaa moderaattoria. Kun se on hyväksytty, kuka tahansa voi lukea sen ilman nimeäsi.
notes.off: "{city} on poistanut merkinnät käytöstä."
notes.limit_connection: "Tästä yhteydestä tai tililtä on tullut päivässä {most} merkintää, mikä on yläraja, joten en tallentanut tätä. Yritä huomenna uudelleen."
notes.limit_moves: Merkintöjä voi siirtää {most} kertaa päivässä, joten jätin tämän paikalleen.
notes.limit_reports: "Päivässä voi ilmiantaa {most} merkintää, joten en välittänyt tätä. Yritä huomenna uudelleen."
notes.reported: Kiitos. Ilmoitin merkinnästä moderaattoreille.
notes.not_public: Se merkintä ei ole kartalla, joten ilmiannettavaa ei ole.
notes.report_how: Kysy, mitä merkintöjä paikan lähellä on, ja valitse sitten ilmiannettava merkintä.
notes.report_number: Ilmianna nro {number}
notes.report: Ilmianna merkintä
notes.more_own: "Vanhempia merkintöjä, jotka eivät näy tässä: {count}."
notes.review_asked: Moderaattori tarkistaa merkintäsi. Näet tilanteen sanomalla ”omat merkinnät”.
notes.review_needless: Merkintäsi on jo kartalla, joten sitä ei tarvitse tarkistaa.
notes.review_done: Moderaattori on jo tarkistanut tämän merkinnän ja hylännyt sen.
notes.deleted: Poistin merkintäsi ”{text}”.
notes.deleted_all:
  one: Poistin merkintäsi.
  other: Poistin {count} merkintääsi.
notes.gone: Se ei ole sinun merkintäsi, tai se on poistettu.
notes.which: Mitä niistä tarkoitat?
notes.own: "Merkintäsi uusimmasta alkaen:"
notes.none_own: Sinulla ei ole merkintöjä.
notes.near: "{place} – merkinnät lähistöllä:"
notes.none_near: "{place}: lähistöllä ei ole vielä julkisia merkintöjä."
notes.along: "Merkinnät reittisi varrella:"
notes.none_along: Reittisi varrella ei ole vielä julkisia merkintöjä.
notes.newest: "{place} – uusimmat merkinnät:"
notes.item: "{number}. ”{text}” ({detail})"
notes.status_accept: kartalla
notes.status_review: odottaa moderaattoria
notes.status_reject: ei hyväksytty
notes.blocked: ⚠ Joku on ilmoittanut, että kulku on estetty kohdassa {place}. Tietoa ei ole vahvistettu.
notes.on_route:
  one: "Merkintä matkan varrella: ”{text}”"
  other: "Matkan varrella on {count} merkintää, esimerkiksi ”{text}”"

notes.go_round: Kierrä se
notes.move: Siirrä nastaa
notes.ask_review: Pyydä tarkistusta
notes.delete: Poista se
notes.delete_number: Poista nro {number}
notes.cancel: Ei sittenkään
notes.add_here: Lisää merkintä
notes.show_mine: Omat merkinnät

help.6_notes: "• Jätä vinkki muille (”lisää merkintä tähän: portaat ovat jäässä”) tai kysy ”mitä merkintöjä lähellä on?”."

notes.ask_delete: "Poistanko merkintäsi ”{text}”? Poistoa ei voi perua."
notes.ask_delete_all:
  one: "Poistanko ainoan merkintäsi? Poistoa ei voi perua."
  other: "Poistanko kaikki {count} merkintääsi? Poistoa ei voi perua."
notes.delete_all: "Poista kaikki"
notes.draft_at: "Lisäänkö tämän merkinnän kartalle kaikkien luettavaksi (paikka: {place})? ”{text}”"
notes.draft: "Lisäänkö tämän merkinnän kartalle kaikkien luettavaksi? ”{text}”"
