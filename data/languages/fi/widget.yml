# ../en/widget.yml explains this file.
chat.conversation: Keskustelu
chat.message: Viesti
chat.placeholder: Minne, ja millaista reittiä?
chat.llm: Viestisi voidaan lähettää kielimallin luettavaksi ilman sijaintiasi tai tietoa siitä, kuka olet.
chat.send: Lähetä
chat.restart: Aloita alusta
chat.you: 'Sinä:'
chat.assistant: "{assistant}:"
chat.thinking: Odotetaan vastausta
chat.reconnecting: Ei yhteyttä. Yritetään uudelleen…
chat.lost: Yhteys katkesi ennen kuin vastaukseni tuli perille.
chat.failed: Valitettavasti se ei onnistunut.
chat.send_again: Lähetä uudelleen
chat.expired: "Tämä keskustelu on vanhentunut, joten sen suunnitelmat eivät ole enää tallessa."
chat.plan_again: "Suunnittele matka uudelleen"
chat.dictate: Sanele viesti
chat.read_aloud: Lue vastaukset ääneen
chat.heard_nothing: En kuullut mitään. Yritä uudelleen.
chat.no_microphone: Sanelu ei ole käytettävissä. Tarkista, että sivusto saa käyttää mikrofonia.
chat.before_place: (?:^|\s)(?:lähtöpaikka|lähtö|määränpää|kohde|paikasta|paikkaan|kohteesta|kohteeseen|osoitteesta|osoitteeseen|vältä):?\s+
chat.after_place: ' '

embed.open: Suunnittele reitti
embed.title: Reittiavustaja
embed.close: Sulje
embed.loading: "Ladataan…"
embed.failed: "Reittiavustajaa ei voi näyttää tällä sivulla."
embed.new_tab: "Avaa uudessa välilehdessä"

explanation.this_route: Tämä reitti
feedback.up: "Hyödyllinen"
feedback.down: "Ei hyödyllinen"
feedback.thanks: "Kiitos arviostasi."
feedback.ask: "Saavatko palvelun ({assistant}) ylläpitäjät lukea tämän yhden viestin ja sen vastauksen?"
feedback.kept: "Mitään muuta ei lähetetä. Viestiä säilytetään {days} päivää tai kunnes sanot ”unohda minut”."
feedback.send: "Kyllä, lähetä"
feedback.decline: "Ei kiitos"
feedback.sent: "Lähetetty. Kiitos."
feedback.failed: "Lähetys ei onnistunut. Yritä uudelleen."
feedback.too_many: "Tästä yhteydestä ei voi lähettää tänään enempää."

follow.route: "Seuraa tätä reittiä"
follow.tour: "Seuraa tätä kierrosta"
follow.starting: "Opastus alkaa."
follow.end: "Lopeta"
follow.voice: "Ääniopastus"
follow.recentre: "Keskitä sijaintiini"
follow.locating: "Haetaan sijaintiasi…"
follow.no_position: "Sijaintisi ei ole saatavilla. Tarkista, että sivusto saa käyttää sitä."
follow.outside: "Olet tämän kartan ulkopuolella."
follow.vague: "Sijaintisi on liian epätarkka opastukseen. Odotetaan tarkempaa."
follow.may_sleep: "Näyttö voi sammua, jolloin opastus keskeytyy."
follow.now: "Nyt"
follow.ahead: "{distance}, sitten: {step}"
follow.then: "Sen jälkeen: {step}"
follow.arrived: "Olet perillä"
follow.not_at_start: "Et ole vielä lähtöpaikassa"
follow.to_start: "Opasta lähtöpaikkaan"
follow.from_here: "Liity reitille tästä"
follow.at_start: "Saavut reittisi lähtöpaikkaan"
follow.skip: "Jätä seuraava pysähdys väliin"
follow.off: "Olet poikennut reitiltä"
follow.planning: "Etsitään reittiä tästä…"
follow.new_route: "Poikkesit reitiltä. Tässä on uusi."
follow.over_limit: "Matka on nyt yhteensä {length}, eli yli rajasi ({limit})."
follow.late: "Olet perillä noin klo {time}, et klo {limit} mennessä."
follow.misses_ride: "Et ehkä ehdi linjalle {line} klo {time}."
follow.ride_was_due: "Linjan {line} piti lähteä klo {time}."
follow.off_ride: "Näytät olevan kaukana tämän linjan reitiltä."
follow.find_journey: "Etsi uusi yhteys tästä"
follow.new_journey: "Tässä on uusi yhteys. Perillä klo {time}."
follow.offline: "En saa juuri nyt uutta reittiä. Suuntaa kartalla näkyvää viivaa kohti."
follow.no_way: "En löytänyt tästä matkaasi sopivaa reittiä."
follow.join_straight: "Palaa reitille jatkamalla suoraan"
follow.join_left: "Palaa reitille kääntymällä vasemmalle"
follow.join_right: "Palaa reitille kääntymällä oikealle"
follow.join_u_turn: "Palaa reitille kääntymällä takaisin"

map.region: Kartta
map.canvas: "Kartta: {city}. Nuolinäppäimet siirtävät karttaa, ja Enter valitsee sen keskikohdan."
map.unavailable: Tämä selain ei pysty piirtämään karttaa. Keskustelu toimii silti.
map.locate: Näytä sijaintini
map.zoom_in: Lähennä
map.zoom_out: Loitonna
map.no_position: Sijaintisi ei ole saatavilla. Salli sen käyttö tällä sivustolla tai napauta karttaa.
map.outside: Olet kartan ({city}) ulkopuolella. Napauta karttaa.
map.heat: Lämpökartta
map.heat_word: Lämpökartan sana
map.heat_placeholder: 'Mikä tahansa sana: rauhallinen, kahvi…'
map.heat_time: Kellonaika
map.heat_close: Sulje lämpökartta
map.heat_unknown: Minulla ei ole karttaa sanalle ”{word}”. Kokeile toista sanaa.
map.heat_read_as: Tulkitsin sanan ”{word}” sanaksi ”{guess}”.
map.less: Vähemmän
map.more: Enemmän

notes.add: Lisää merkintä
notes.placeholder: Mitä muiden pitäisi tietää tästä paikasta?
notes.public: Kuka tahansa voi lukea sen. Nimeäsi ei näytetä.
notes.send: Lisää
notes.drag: Siirrä merkintää vetämällä nastaa.
notes.moved: Siirrä merkintäni tähän
notes.pin: 'Merkintä: {text}'
notes.by_visitor: Kävijä, {date}
notes.on_map: Näytä merkintä kartalla
notes.reported: Ilmoitettu suljetuksi, ei vahvistettu
notes.confirmed: Kaupungin sulkema
notes.title: Merkinnät
notes.list_queue: Tarkistettavat
notes.list_accept: Kartalla
notes.list_reject: Hylätyt
notes.none: Ei merkintöjä.
notes.accept: Hyväksy
notes.only_warn: Vain varoitus
notes.reject: Hylkää
notes.reopen: Avaa kulku
notes.close: Sulje kulku…
notes.erase: Poista pysyvästi
notes.sure: Poistetaanko tämä merkintä pysyvästi?
notes.days: Sulun kesto päivinä
notes.radius: Säde metreinä (0 sulkee lähimmän osuuden)
notes.confirm: Sulje reiteiltä
notes.cancel: Peruuta
notes.closed: 'Katua on suljettu {distance}.'
notes.public_later: Kuka tahansa voi lukea sen, kun moderaattori on hyväksynyt sen. Nimeäsi ei näytetä.
notes.own: Omat merkinnät
notes.status_accept: Kartalla
notes.status_review: Odottaa moderaattoria
notes.status_reject: Ei hyväksytty
notes.delete: Poista
notes.deleted: Poistettu
notes.report: Ilmianna
notes.report_sent: Kiitos. Moderaattori tarkistaa tämän merkinnän.
notes.report_failed: Ilmiannon lähetys ei onnistunut. Yritä uudelleen.
notes.too_many_reports: Tästä yhteydestä ei voi lähettää tänään enempää ilmiantoja.
notes.gone: Tämä merkintä ei ole enää kartalla.
notes.range: '{first}–{last}, yhteensä {total}.'
notes.mode_approval: Merkintä ei ole julkinen ennen kuin hyväksyt sen.
notes.mode_automatic: Tarkistukset läpäisevät merkinnät julkaistaan heti.
notes.mode_off: Merkinnät ovat poissa käytöstä, joten kävijät eivät näe niitä.
notes.previous: Edellinen sivu
notes.next: Seuraava sivu
notes.refresh: Päivitä
notes.search: Sanat merkinnässä
notes.near: Lähellä paikkaa
notes.in_view: Vain kartan näkymässä
notes.filter: Hae
notes.reports: 'Ilmiantoja: {count}'
notes.keep: Säilytä
notes.sure_closed: Poistetaanko tämä merkintä pysyvästi? Katu pysyy suljettuna, kunnes poistat sulun.
notes.geojson: Vie tämä välilehti GeoJSON-muodossa
notes.csv: Vie tämä välilehti CSV-muodossa
events.list: "Tapahtumat"
trails.list: "Teemareitit"
trails.stops: "{count} kohdetta"
trails.take: "Valitse tämä reitti"
content.title: "Sisältö"
content.kinds: "Sisällön laji"
content.sights: "Nähtävyydet"
content.trails: "Teemareitit"
content.events: "Tapahtumat"
content.calendars: "Kalenterit"
content.answers: "Vastaukset"
content.aliases: "Rinnakkaisnimet"
content.sights_help: "Lisää nähtävyys tai kuvaile, nosta esiin tai piilota jokin kartan nähtävyyksistä. Kartan muut nähtävyydet säilyvät."
content.trails_help: "Teemareitti on kävely, jonka kohteet ovat valitsemassasi järjestyksessä. Kävijät pyytävät sitä nimellä."
content.events_help: "Nämä vastaavat kysymykseen ”mitä viikonloppuna tapahtuu?”. Kalenterista tulleita muutetaan kyseisessä kalenterissa."
content.calendars_help: "iCalendar-syöte luetaan tunnin välein. Tallenna se uudelleen, niin se luetaan heti."
content.answers_help: "Vastauksesi yleisiin kysymyksiin. Vastaus ei koskaan korvaa onnistunutta reittiä tai hakua."
content.aliases_help: "Paikan muut nimet sekä muut sanat toiveelle tai paikkatyypille."
content.sights_columns: "name, text, lat, lon, place, category, hours, minutes, status, link, picture, credit"
content.trails_columns: "trail, trail_text, order, stop, lat, lon, text, minutes, link, picture, credit"
content.events_columns: "name, starts, ends, venue, text, category, status, repeat, until, link, picture, credit"
content.answers_columns: "question, answer, link, place"
content.aliases_columns: "alias, place, lat, lon, word, language"
content.file_help: "CSV, Excel tai JSON, tapahtumille myös .ics. Sarakkeet: {columns}. Käännöksen voi antaa esimerkiksi otsikolla text_ja."
content.add: "Lisää"
content.import: "Tuo tiedosto"
content.file: "Tiedosto"
content.encoding: "Merkistö"
content.date_order: "Päivämäärät kuten 01/02/2030"
content.date_order.none: "Tiedoston mukaan"
content.date_order.dmy: "Päivä ensin"
content.date_order.mdy: "Kuukausi ensin"
content.replace: "Poista ne, joita tiedostossa ei ole"
content.sure_replace: "Poistetaanko kaikki tämän lajin kohteet, joita tiedostossa ei ole? Poistoa ei voi perua."
content.too_large: "Tiedosto on yli {size} Mt. Jaa se osiin tai käytä komentoa wayword content import."
content.imported: "Tallennettu: {saved}. Poistettu: {removed}."
content.filter: "Hae tästä listasta"
content.more: "Vielä {count}. Löydät ne hakemalla."
content.edit: "Muokkaa"
content.remove: "Poista"
content.removed: "Poistettu"
content.sure: "Poistetaanko ”{title}”? Poistoa ei voi perua."
content.save: "Tallenna"
content.saved: "Tallennettu ja käytössä: {title}"
content.back: "Takaisin listaan"
content.language: "Kieli"
content.any_language: "Mikä tahansa"
content.name: "Nimi"
content.text: "Teksti"
content.link: "Linkki"
content.picture: "Kuva"
content.credit: "Kuvan tekijä"
content.remove_picture: "Poista kuva"
content.bad_picture: "{file} ei ole kuva, jota tämä selain osaa lukea. Kokeile JPEG- tai PNG-kuvaa."
content.sight_place: "Paikka"
content.sight_place_help: "Jätä tyhjäksi, jos nimi on kartassa. Anna muuten osoite tai sijainti, esimerkiksi 60.17, 24.94."
content.mapped: "Kartan oma"
content.new: "Lisätty kartan kohteisiin"
content.status: "Ehdotukset ja kierrokset"
content.status.listed: "Tavalliseen tapaan"
content.status.featured: "Nostettu esiin"
content.status.hidden: "Piilotettu"
content.hours: "Aukioloajat"
content.hours_help: "OpenStreetMapin merkintätavalla. Kirjoita ”off”, kun kohde on suljettu."
content.category: "Luokka"
content.minutes: "Käynnin kesto minuutteina"
content.stop: "Kohde"
content.stop_text: "Mitä siellä on nähtävää"
content.add_stop: "Lisää kohde"
content.earlier: "Siirrä ylemmäs"
content.loop: "Päättyy ensimmäiseen kohteeseensa"
content.starts: "Alkaa"
content.ends: "Päättyy"
content.hour: "Klo"
content.times_help: "Kaupungin aikaa. Jätä kellonajat tyhjiksi, jos tapahtuma kestää koko päivän."
content.repeat: "Toistuu"
content.repeat.none: "Ei"
content.repeat.daily: "Joka päivä"
content.repeat.weekly: "Joka viikko"
content.until: "Viimeinen päivä"
content.venue: "Tapahtumapaikka"
content.cancelled: "Peruttu"
content.over: "Päättynyt"
content.unplaced: "Ei paikkaa kartalla"
content.dates: "{count} ajankohtaa"
content.from_feed: "Kalenterista"
content.url: "Syötteen osoite"
content.count: "Tapahtumia: {count}"
content.read: "Luettu {time}"
content.questions: "Kysymys"
content.questions_help: "Yksi kysymisen tapa kullekin riville. Kävijät näkevät ensimmäisen. Mitä useampi tapa, sitä useampi löytää vastauksen."
content.answer: "Vastaus"
content.answer_place: "Paikka, johon mennä"
content.alias: "Rinnakkaisnimi"
content.alias_place: "Paikka, jota se tarkoittaa"
content.word: "Tai sana, jota se tarkoittaa"
content.word_help: "Toive, kuten rauhallinen, tai paikkatyyppi, kuten apteekki."
road_closures.title: Sulut
road_closures.count: 'Sulkuja: {count}'
road_closures.none: Yhtään katua ei ole suljettu.
road_closures.way: OpenStreetMapin viiva {way}
road_closures.until: Päättyy {time}
road_closures.radius: säde {distance}
road_closures.lift: Poista sulku
road_closures.sure: Avataanko {title} taas reiteille?
road_closures.lifted: Poistettu
road_closures.unplaced: 'Ei voimassa täällä: sulku on aiemmasta versiosta ja voi koskea toista kaupunkia. Jos se kuuluu tänne, lisää se uudelleen.'

operator.title: Ylläpitäjän sivu
operator.pages: Sivut
operator.token: Ylläpitäjän käyttöavain
operator.token_help: Se on muuttujassa WAYWORD_TOKEN tai kansion WAYWORD_HOME tiedostossa ”token”.
operator.wrong_token: Se ei ole tämän palvelimen käyttöavain.
operator.sign_in: Kirjaudu sisään
operator.sign_out: Kirjaudu ulos
operator.retry: "Yritä uudelleen"
insight.title: "Tilastot"
insight.export: "Vie CSV-muodossa"
insight.requests: "Pyynnöt"
insight.messages: "Kirjoitetut tai puhutut"
insight.typed: "Kirjoitettuja tai puhuttuja: {count}"
insight.not_understood: "Ei ymmärretty"
insight.in_part: "Ymmärretty osittain: {share}"
insight.thumbs: "Peukku ylös: {up}, alas: {down}"
insight.by_day: "Päivittäin"
insight.day: "Päivä"
insight.as_table: "Taulukkona"
insight.nothing: "Ei mitään tällä ajanjaksolla."
insight.privacy: "Nämä ovat vain lukumääriä. Nimi näkyy listalla, kun vähintään {people} eri ihmistä on kysynyt sitä, eikä kysyjiä tallenneta."
insight.meaning: "”Ei ymmärretty” tarkoittaa viestejä,
  jotka torjuttiin epäselvinä tai asiaan kuulumattomina tai joihin pyydettiin tarkennusta. Huomaamatta väärin luetut eivät ole mukana."
insight.unknown_places: "Paikat, joita ei löytynyt"
insight.unknown_words: "Tuntemattomat sanat"
insight.destinations: "Suosituimmat määränpäät"
insight.wanted: "Toiveet"
insight.avoided: "Vältettävät asiat"
insight.languages: "Kielet"
insight.kinds: "Vastausten lajit"
insight.unlisted: "Pyyntöjä nimille, jotka eivät näy listalla: {count}"
insight.add_alias: "Lisää rinnakkaisnimeksi"
insight.dismiss: "Ohita"
insight.dismissed: "Poistettu listalta, kunnes useat ihmiset kysyvät sitä uudelleen."
insight.means_place: "Se on paikka"
insight.means_word: "Se on toive tai paikkatyyppi"
insight.which_place: "Paikka, jota se tarkoittaa"
insight.which_word: "Sana, jota se tarkoittaa, kuten rauhallinen tai apteekki"
insight.add: "Lisää"
insight.added: "”{alias}” tarkoittaa nyt samaa kuin ”{meant}”."
insight.exchanges: "Kävijöiden lähettämät viestit vastauksineen"
insight.exchanges_kept: "Jokainen kävijä suostui lähettämään omansa. Se poistetaan {days} päivän kuluttua."
insight.no_exchanges: "Ei yhtään viimeisten {days} päivän aikana."
insight.more: "Näytä lisää"
insight.kind_route: "Reitti"
insight.kind_no_route: "Reittiä ei löytynyt"
insight.kind_question: "Tarkentava kysymys"
insight.kind_tour: "Kierros"
insight.kind_places: "Tietyn tyypin paikat"
insight.kind_place: "Tietoa paikasta"
insight.kind_spots: "Nähtävyydet"
insight.kind_streets: "Sanaan sopivat kadut"
insight.kind_note: "Merkintä lisätty tai muutettu"
insight.kind_notes: "Merkintöjen lista"
insight.kind_transit_report: "Matkustajan ilmoitus"
insight.kind_transit_status: "Joukkoliikenteen tilanne"
insight.kind_transit_opinion: "Matkustajien mielipiteet"
insight.kind_handoff: "Linkki tai GPX"
insight.kind_directions: "Reittiohjeet"
insight.kind_explanation: "Reitin perustelut"
insight.kind_events: "Tapahtumat"
insight.kind_trails: "Teemareitit"
insight.kind_answer: "Jokin omista vastauksistasi"
insight.kind_route_answer: "Tietoa reitistä"
insight.kind_smalltalk: "Jutustelu ja ohjeet"
insight.kind_out_of_scope: "Torjuttu"
insight.kind_emergency: "Hätätilanne"
look.title: "Nimi ja ulkoasu"
look.name: "Avustajan nimi"
look.logo: "Logo (SVG, PNG, JPEG tai WebP)"
look.remove_logo: "Poista logo"
look.bad_logo: "Tiedostoa {file} ei voi lukea kuvana. Valitse SVG-, PNG-, JPEG- tai WebP-tiedosto."
look.colour: "Väri"
look.pick: "Valitse paletista"
look.colour_help: "Tämänväristä tekstiä tummennetaan tai vaalennetaan, jos sitä olisi vaikea lukea."
look.city: "Kaupungin nimi"
look.greeting: "Tervehdys"
look.greeting_help: "Jos kenttä on tyhjä, käytetään valmista tervehdystä."
look.examples: "Esimerkkikysymykset"
look.examples_help: "Enintään viisi, yksi kullekin riville. Jokainen lähetetään kuin kävijä olisi kirjoittanut sen, joten kokeile niitä."
look.try: "Kokeile tallennettua versiota avustajassa"
look.save: "Tallenna"
look.saved: "Tallennettu. Kävijät näkevät muutoksen seuraavalla käynnillään."
look.now: "Näin kävijät sen näkevät"
look.sample: "Rauhallinen kävelyreitti asemalle"
start_codes.title: "QR-koodit"
start_codes.about: "Kyltti hotellin vastaanottoon tai satamaan. Sen koodi avaa avustajan niin, että kyseinen paikka on lähtöpaikkana."
start_codes.place: "Kyltin paikka"
start_codes.place_help: "Kirjoita nimi tai osoite tai napauta karttaa."
start_codes.name: "Paikan nimi, jos se on muu kuin kartassa"
start_codes.address: "Avustajan julkinen osoite"
start_codes.make: "Luo koodi"
start_codes.local: "Tämä osoite toimii vain tällä tietokoneella. Anna julkinen osoite ennen tulostamista."
start_codes.code: "QR-koodi"
start_codes.scan: "Skannaa ja löydä reitti täältä"
start_codes.print: "Tulosta"
start_codes.download: "Lataa {kind}"

page.language: Kieli
page.resize: Muuta keskustelun kokoa
page.unreachable: "Palvelin ei vastannut. Tarkista yhteytesi ja yritä uudelleen."

route.options: Reitit
route.number: Reitti {number}
route.poor_fit: Sopii huonosti
route.good_fit: Sopii hyvin
route.quickest: Nopein
route.against_quickest: Nopeimpaan reittiin verrattuna
route.hazards: 'Ole varovainen:'
route.steps: Ohjeet ({count})
route.profile: 'Reitin korkeudet: alin {low}, ylin {high}'
route.climb: 'Nousua {up}, laskua {down}, jyrkin kohta {percent} %'
route.gpx: Lataa GPX
route.maps_app: Avaa Google Mapsissa
route.share: Jaa linkki

places.list: Löytyneet paikat
places.add_stop: Lisää pysähdykseksi
places.details: Tiedot
places.on_the_way: matkan varrella
places.what_is_here: Mitä tässä on?
spots.go: Vie minut sinne
spots.go_to: 'Kohde: {place}'
spots.seen: Jo nähty
spots.about: noin {time}
spots.near: Nähtävää tässä lähellä
spots.list: Ehdotetut kohteet

streets.score: '{score}/100'

tour.timeline: Kierroksen kohteet
tour.swap: 'Vaihda toiseen: {place}'
tour.drop: 'Jätä pois: {place}'
tour.wait: odotusta {time}

transit.title: "Joukkoliikenne"
transit.walk: "Kävele {time}"
transit.towards: "suuntana {headsign}"
transit.late: "{minutes} min myöhässä"
transit.legs: "Matka"
transit.operator: "Liikennöitsijä"
transit.confirmed: "Useita matkustajia"
transit.unconfirmed: "Vahvistamaton"
transit.upcoming: "Ennakkotieto"
transit.confirm: "Vahvista"
transit.dismiss: "Hylkää"
transit.lift: "Kumoa"
transit.decide: "Tee päätös: {title}"
transit.for: "Päätöksen voimassaoloaika"
transit.only_warns: "Matkustajien ilmoitukset vain varoittavat. Vahvistamasi ilmoitus muuttaa kaikkien matkoja, ja hylkäämääsi ei näytetä kenellekään."
transit.did_confirm: "Vahvistettu: {title}"
transit.did_dismiss: "Ei enää näytetä: {title}"
transit.negative: "Kielteinen"
transit.neutral: "Neutraali"
transit.positive: "Myönteinen"
transit.active: "Häiriöt"
transit.nothing: "Häiriöitä ei ole ilmoitettu."
transit.sources: "Lähteet"
transit.no_sources: "Lähteitä ei ole määritetty, joten tiedossa ovat vain keskustelussa tehdyt ilmoitukset."
transit.fresh: "Ajan tasalla"
transit.stale: "Vanhentunut"
transit.sentiment: "Mielipiteet linjoittain"
transit.no_opinions: "Yhdessäkään matkustajan viestissä ei mainita linjaa tällä ajanjaksolla."
transit.days: {one: "{count} päivä", other: "{count} päivää"}
transit.by_day: "Päivä päivältä"
transit.day: "Päivä"
emergency.call: "Soita {number}"
emergency.police: "poliisi"
emergency.ambulance: "ambulanssi"
emergency.fire: "palokunta"

trip.title: Lähtöpaikka, määränpää ja kulkutapa
trip.origin: Lähtöpaikka
trip.destination: Määränpää
trip.origin_placeholder: Valitse lähtöpaikka tai napauta karttaa
trip.destination_placeholder: Valitse määränpää
trip.suggestions: Ehdotukset
trip.swap: Vaihda lähtöpaikka ja määränpää keskenään
trip.walk: Kävellen
trip.wheelchair: Pyörätuolilla
trip.bike: Pyörällä
trip.car: Autolla
trip.transit: Julkisilla
trip.point: Kohta kartalla
trip.my_location: Oma sijainti
trip.use_my_location: Käytä sijaintiani
trip.set_origin: 'Lähtöpaikka: {place}'
trip.set_destination: 'Määränpää: {place}'
trip.set_via: 'Pysähdys: {place}'
trip.start_here: Lähde tästä
trip.end_here: Mene tänne
trip.stop_here: Lisää pysähdys
trip.via: "Uusi pysähdys"
trip.via_placeholder: "Valitse pysähdys"
trip.stops: "Pysähdykset"
trip.remove: "Poista {place}"
trip.remove_stop: "Poista tämä pysähdys"
trip.undo: "Kumoa"
trip.when: "Milloin"
trip.time: "Päivä ja kellonaika"
trip.now: "Lähtö nyt"
trip.depart: "Lähtöaika"
trip.arrive: "Perillä viimeistään"
trip.set_depart: "Lähtö: {time}"
trip.set_arrive: "Perillä viimeistään: {time}"
trip.link_copied: Linkki kopioitu. Siinä näkyy tämä matka, mutta ei keskusteluasi.
trip.copy_link: Kopioi tämä linkki
trip.open_link: Avaa jaettu matka
trip.broken_link: Linkki on vaillinainen. Pyydä se uudelleen.
transit.unsure: "Häiriöitä ei ole tiedossa, mutta liikennöitsijältä ei ole ajantasaista tietoa."
transit.unreachable: "Ei tietoa: palvelin vastasi viimeksi klo {time}."
transit.cancelled: "Peruttu"
transit.departures: "Lähdöt"
