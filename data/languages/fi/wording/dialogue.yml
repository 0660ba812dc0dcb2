# ../../en/wording/ explains these files. A name in a blank keeps its basic form, so no phrase asks a case of it.
list.comma: ", "
quoted: "”{text}”"
day.today: tänään
day.tomorrow: huomenna
day.at: "{day} klo {clock}"
day.just_now: juuri äsken
read_as: "Tulkitsin, että ”{said}” on {meant}."
place.here: sijaintisi
place.pin: merkitty kohta

talk.greet: Hei! {city} on minulle tuttu. Kerro, minne olet menossa ja millaisen reitin haluat, niin etsin sen.
talk.help: "Olen {name}, ja alueeni on {city}. Etsin sinulle sopivia reittejä, en vain nopeinta."
talk.thank: Ole hyvä. Mukavaa matkaa!
talk.goodbye: Hei hei, ja hyvää matkaa!
talk.okay: Hyvä. Kerro, jos tarvitset vielä jotakin.
talk.never_mind: Selvä. Kerro, kun haluat lähteä jonnekin.
talk.restart: Aloitetaan alusta. Minne haluaisit mennä?
talk.language: Jatketaan suomeksi. Minne haluaisit mennä?
talk.languages: Kieleni ovat {languages}. Kirjoita jollakin niistä.
talk.no_trip: Emme ole vielä suunnitelleet reittiä. Kerro, mistä lähdet ja minne olet menossa.
talk.nothing_to_undo: Ei ole aiempaa reittiä, johon palata.
talk.nothing_to_choose: Nyt ei ole listaa, josta valita. Kerro, minne haluaisit mennä.
talk.old_button: "Painike kuuluu matkaan, jota minulla ei enää ole, joten en muuttanut mitään. Kerro omin sanoin, mitä haluat."
choose.out_of_range:
  one: Vaihtoehtoja on vain yksi.
  other: Vaihtoehtoja on vain {count}.

help.1_routes: "• Pyydä reittiä tai lenkkiä kävellen, pyörätuolilla, pyörällä tai autolla. Voit lisätä toiveen (rauhallinen, vehreä, valaistu…) ja aikarajan."
help.2_edits: "• Muuta sitä sitten: ”vehreämpi”, ”lyhyempi”, ”tuomiokirkon kautta”, ”ei portaita”, ”paluumatka”, ”kumoa”."
help.3_questions: "• Kysy ”miksi tämä reitti?”, ”reittiohjeet” tai ”missä on vilkasta?”."
help.9_forget: "• Säilytän keskustelun vuorokauden. Sano ”unohda minut”, niin poistan sen heti."

decline.off_topic: Siinä en osaa auttaa. Alueeni on {city}, ja voin etsiä sinulle niin rauhallisen, vehreän tai vilkkaan reitin tai lenkin kuin haluat.
decline.unavailable: Se ei onnistu täällä. Alueeni on {city}, ja voin suunnitella reitin tai lenkin tai näyttää, missä on rauhallista, vehreää tai vilkasta.
decline.bad_value: Siinä on arvo, jota en voi käyttää, joten en muuttanut mitään. Voisitko sanoa sen toisin?

example.way: Rauhallinen kävelyreitti, lähtöpaikka {origin}, määränpää {destination}
example.loop: Vehreä 30 minuutin lenkki, lähtöpaikka {origin}
example.streets: Missä on vilkasta?
button.my_trip: Takaisin matkaani

talk.forget: "Seuraava viestisi aloittaa uuden keskustelun."
talk.unchanged: "Selvä, en muuttanut mitään."
talk.privacy: "En tallenna viestejäsi, ja keskustelu poistetaan vuorokauden kuluttua viimeisestä viestistä."
forget.llm: "Viesti ja tieto käsiteltävän pyynnön lajista voidaan myös lähettää kielimallin luettavaksi. Sijaintiasi tai tietoa siitä, kuka olet, ei lähetetä.
  Mallin ylläpitäjä voi säilyttää viestin."
forget.kept: "Tallessa on {things}."
forget.ask: "Poistanko ne kaikki? Poistoa ei voi perua."
forget.done: "Poistettu: {things}."
forget.conversation: "tämä keskustelu (sen matkat ja paikat)"
forget.notes:
  one: "yksi merkintäsi"
  other: "{count} merkintääsi"
forget.reports:
  one: "yksi häiriöilmoitus"
  other: "{count} häiriöilmoitusta"
forget.opinions:
  one: "yksi mielipide linjasta"
  other: "{count} mielipidettä linjoista"
forget.exchanges: {"one": "yksi arvion mukana lähettämäsi viesti vastauksineen", "other": "{count} arvion mukana lähettämääsi viestiä vastauksineen"}
forget.counts: >-
  Ainoa poikkeus on viesti, jonka suostut lähettämään arvion mukana. Sitä ja sen vastausta säilytetään {days} päivää.
  Lasken myös pyyntöjen määrän sekä paikat ja sanat, joita useat ihmiset kysyvät, mutta en tallenna, kuka kysyi.
access.kept_step_free: "Vältän edelleen portaita, kuten aiemmin pyysit. Sallinko portaat tästä lähtien?"
access.kept_wheelchair: "Suunnittelen edelleen pyörätuolille, kuten aiemmin pyysit. Suunnittelenko tästä lähtien kävelyreittejä ja sallin portaat?"
access.still: "Vältän portaita edelleen."
access.stairs_again: "Portaat ovat taas sallittuja."
unused.whole: "Tälle en tehnyt mitään: ”{said}”."
unused.part: "Tästä en voinut käyttää kaikkea: ”{said}”."
unused.unnamed: "Osa pyynnöstä ei sovi tähän, joten jätin sen pois."
decline.not_understood: "En ymmärtänyt, joten en muuttanut mitään. Voisitko sanoa sen toisin?"
decline.too_costly: "En pysty laskemaan näin paljon kerralla, joten en muuttanut mitään. Vähennä pysähdyksiä tai toiveita tai lyhennä matkaa."
button.keep: "Ei, anna olla"
button.forget: "Poista kaikki"
button.allow_steps: "Salli portaat"
talk.noted: "Selvä. Kerro, jos se vaikuttaa siihen, minne tai miten haluat mennä."
talk.no_tour: "Emme ole vielä suunnitelleet kierrosta. Kerro, paljonko sinulla on aikaa, niin teen sellaisen."
talk.lodging: "Muistan, että majapaikkasi on {place}."
lodging.ask: "Missä majoitut? Kerro paikan nimi tai osoite, niin muistan sen."
unused.later: "Kun tämä on selvä, palaan tähän: ”{said}”."
edit.afresh: "Tämä on uusi matka, joten edellisen pysähdykset, rajat ja ajat eivät ole enää voimassa."
edit.not_in_trip: "”{said}” ei kuulu tähän matkaan, joten poistettavaa ei ollut."
events.unknown: "En tiedä, mitä tapahtumia {city} tarjoaa, koska minulla ei ole tapahtumatietoja. Voin ehdottaa nähtävyyksiä."
errand.taxi: "En voi tilata taksia, mutta voin etsiä taksiaseman."
errand.taxi_rank: "taksiasema"
errand.weather: "Minulla ei ole sääennustetta, mutta voin etsiä varjoisan tai katetun reitin."
errand.booking: "En voi varata tai ostaa mitään, joten kysy suoraan paikasta."
errand.call: "En voi soittaa puheluita, mutta voin etsiä paikan puhelinnumeron."
talk.not_right: "Selvä, en muuttanut mitään. Jos jokin on pielessä, kerro, mitä muutan."
decline.no_plan: "Vielä ei ole suunnitelmaa, jota voisin muuttaa. Kerro, minne haluaisit mennä tai mitä etsit."
edit.back_without: "{place} jää pois paluumatkalta."
edit.stop_has_no_time: "Reitin pysähdyksillä ei ole kellonaikoja, joten ”{said}” jäi ajoittamatta. Kierroksella se onnistuu."
edit.near_what: "En ole varma, minkä pitäisi olla lähellä paikkaa ”{said}”, joten paikat ovat ennallaan."
button.past: "Kautta: {place}"
list.either: "{one} tai {other}"
