mode.walk: jalan
mode.wheelchair: pyörätuolilla
mode.bike: pyörällä
mode.car: autolla
mode.paced: "{mode} (vauhti {kmh} km/h)"
mode.car_pace: Autolla käytän kunkin tien nopeutta, joten en voi muuttaa vauhtia.
mode.run: "juosten"

route.way: "{origin} – {destination}{via}: {time} {mode}, {distance}."
route.loop: "Lenkki, lähtöpaikkana {origin}{via}: {time} {mode}, {distance}."
route.via: ", matkan varrella {stops}"
route.avoids: "Reitin ulkopuolelle jää {places}."
route.hazards: "Ole varovainen: reitillä on {hazards}."
route.hazard: "{hazard} ({details})"
route.hazard_comma: ", "
route.hazard_count: "{count} kohdassa"
route.unavoided: "Näitä en pystynyt välttämään kokonaan: {places}."
route.without_outline: "Reitti välttää sen, mitä kartassa näistä näkyy: {places}. Kartasta puuttuvat rajat, joten reitti voi silti osua alueelle."
route.others: Tämä on reitti {number}. Voit valita myös toisin – {others}.
route.other: reitti {number} ({time}, {distance})
route.target_missed: Toiveesi oli {length}, eikä näillä kaduilla pääse tämän lähemmäs sitä.
route.gap: "{place} jää reitin ulkopuolelle: väliä on {distance}. Kartan mukaan lähemmäs ei pääse {mode}."
route.gap_then: "{place} jää reitin ulkopuolelle: väliä on {distance}. Kartan mukaan lähemmäs ei ole silloin avointa kulkua."

gain.scores: "Pisteet: {scores}."
gain.score: "{word} {score}/100"
gain.score_avoided: "{word} {score}/100 (pienempi on parempi)"

better.any: "lähempänä toivettasi"
better.quiet: rauhallisempi
better.lively: vilkkaampi
better.green: vehreämpi
better.waterside: enemmän veden äärellä
better.fashionable: trendikkäämpi
better.historic: historiallisempi
better.scenic: kauniimpi
better.artsy: taiteellisempi
better.lit: paremmin valaistu
better.shopping: parempi ostoksille
better.food: parempi ruoan ystävälle
better.nightlife: parempi illanviettoon
better.romantic: romanttisempi
better.upscale: ylellisempi
better.jogging: parempi juosta
better.smooth: sileäpintaisempi
better.shady: varjoisampi
better.sheltered: "suojaisampi"
better.cycling: "parempi pyöräillä"
better.flat: "tasaisempi"
better.car_free: "kauempana autoista"
better.sunny: "aurinkoisempi"

doubt.little_data: "Minulla on tältä alueelta vain vähän tietoa toiveistasi ({words}), joten arvio on suuntaa antava."
doubt.safety: Arvioin kartan ja julkaisujen perusteella esimerkiksi valaistusta ja katujen vilkkautta. Se ei takaa turvallisuutta, joten käytä omaa harkintaasi.
doubt.unproven: Vaihtoehtoja oli liikaa, jotta olisin voinut verrata kaikkia, joten parempikin reitti voi olla olemassa.

level.all: Kartan mukaan reitillä ei ole portaita, ja koko matka on merkitty portaattomaksi.
level.part: Kartan mukaan reitillä ei ole portaita. Portaattomaksi on merkitty {confirmed}, ja loppuosasta ({unrecorded}) ei ole tarkempia tietoja.
level.none: Kartan mukaan reitillä ei ole portaita, mutta mikään tieto ei vahvista sitä portaattomaksi.
level.kerbs:
  one: Yhden ylityspaikan reunakivistä ei ole tietoa.
  other: Reunakivistä ei ole tietoa {count} ylityspaikassa.
level.lifts:
  one: Reitillä on hissi, enkä tiedä, toimiiko se.
  other: Reitillä on {count} hissiä, enkä tiedä, toimivatko ne.

edit.same_route: Se ei muuta reittiä.
edit.already_quickest: Tämä on jo nopein reitti.
edit.no_other_route: En löytänyt toista riittävän erilaista reittiä.
edit.no_more_routes: Löysin vain {count} reittiä, joten tässä on ensimmäinen.
edit.undone: Palasin edelliseen reittiin.
edit.loop_has_no_way_back: Tämä on lenkki, joten se tuo sinut jo takaisin. En voi kääntää sen suuntaa.
edit.usual_loop: Tavoitekesto on {time}. Kerro, jos haluat pidemmän tai lyhyemmän lenkin.
wish.unknown: En pysty arvioimaan toivetta ”{word}” täällä, joten jätin sen pois.
wish.too_many: Voin ottaa huomioon {limit} toivetta kerrallaan, joten jätin pois toiveen ”{word}”.
length.longest: Voin suunnitella reitin, jonka pituus on enintään {length}.
length.nothing: Silloin aikaa tai matkaa ei jäisi lainkaan, joten en tehnyt muutosta.
place.around: "{name} (alue)"
place.centre: Keskusta
place.stands_in: "{place}, joka on vain nimetty sen mukaan: itse paikkaa ei ole kartassani sillä nimellä"
place.unknown: En löydä paikkaa ”{said}” kartastani ({city}).
place.none_of_kind: Kartastani ({city}) ei löydy mitään haulla ”{said}”.
place.the_city: "{said} tarkoittaa koko kaupunkia, joten tarvitsen jonkin paikan tai kadun nimen."
place.left_out: Jätin pois paikan ”{said}”, koska en löytänyt sitä.
place.too_many: Matkaan ei mahdu enempää tällaisia paikkoja, joten {place} jäi pois.

ask.both: Mistä lähdet? Kerro myös, minne olet menossa tai kuinka pitkän lenkin haluat.
ask.origin: Mistä lähdet?
ask.origin_for: Määränpää on siis {destination}. Mistä lähdet?
ask.destination: Lähtöpaikka on {origin}. Minne olet menossa? Voit myös kertoa, paljonko sinulla on aikaa, niin teen lenkin.
ask.here: En näe, missä olet. Jaa sijaintisi tai kerro jokin läheinen paikka tai katu.
ask.there: Mitä paikkaa tarkoitat?
ask.which: Haulla ”{said}” löytyy useampi paikka. Mitä niistä tarkoitat?
ask.did_you_mean: Onko se jokin näistä? Jos ei, kerro jokin sen lähellä oleva katu tai maamerkki.
ask.another_name: Onko sillä jokin toinen nimi, tai tiedätkö läheisen kadun tai maamerkin?
ask.change: Mitä haluat muuttaa? Voit kertoa toiset paikat, toiveen, aikarajan tai toisen kulkutavan.

refuse.too_long: Rajasi ({limit}) ei riitä. Nopeinkin reitti kestää {mode} {time}, ja sen pituus on {distance}.
refuse.trip: "Etsin reittiä näiden välille: {places}."
refuse.allow: Sopiiko rajaksi {length}?
refuse.far_from_street: "{place} on liian kaukana: kartassani ({city}) lähimmälle tielle, jota pääsee {mode}, on yli {distance}. Kokeile paikkaa kaupungin alueelta."
refuse.no_way: Kartan mukaan näiden paikkojen väliä ei pääse {mode}. Kokeile jotakin läheistä lähtöpaikkaa tai määränpäätä.
refuse.no_level_way: Kartassa ei ole tälle matkalle portaatonta reittiä, enkä ohjaa sinua portaisiin. Kokeile jotakin läheistä lähtöpaikkaa tai määränpäätä.
refuse.no_loop: En löytänyt sieltä lenkkiä, jonka voisi kulkea {mode}. Kokeile toista lähtöpaikkaa tai pituutta.
refuse.same_place: Lähtöpaikka ja määränpää ovat sama paikka. Kerro toinen määränpää, tai voin tehdä lenkin.

why.quickest: Se on nopein reitti {mode} ilman turhia riskejä. Kerro toive, vaikkapa rauhallinen tai vehreä, niin otan senkin huomioon.
why.length: Etsin reitin, jonka pituus on noin {length} ja joka kulkee samoja kohtia mahdollisimman vähän.
why.best: Etsin toiveisiisi ({wishes}) parhaiten sopivan reitin, joka kestää enintään neljänneksen kauemmin kuin nopein.
why.best_within: Etsin toiveisiisi ({wishes}) parhaiten sopivan reitin, kun rajana on {limit}.
why.best_of_length: Etsin toiveisiisi ({wishes}) parhaiten sopivan reitin, jonka pituus on noin {length}.
why.chosen: Valitsit reitin {number}, joka kulkee eri katuja kuin ensimmäinen ehdotukseni.
why.avoiding: vältettävänä {words}
why.step_free: Jätin pois kaikki kohdat, joissa on kartan mukaan portaita.
why.stops: "Reitin varrella on oltava {stops}."
why.evidence: "Toive {word}: {sentences}"
why.reasons: Muuhun kaupunkiin verrattuna näillä kaduilla on {reasons}.
why.more: enemmän {thing}
why.less: vähemmän {thing}
why.places: Reitin varrella tai lähellä on {names}.
why.post: Eräässä julkaisussa reitin varrelta sanotaan {text}.
why.measured: Kaupungin omat mittaukset kattavat suurimman osan reitistä.
why.skips: "Nopein reitti ({time}) kulkisi näitä katuja: {streets}."
why.scale: Tavallinen katu saa 50 pistettä. Jos koko alue saa korkeat pisteet, vertaan ympäröiviin katuihin.

step.listed: "{number}. {step}"
step.one: "Ohje {number}/{total}: {step}"
step.with_distance: "{text} ({distance})"
step.no_more: Se oli viimeinen ohje. Olet perillä!
step.whole: Matkaa on {distance}, noin {time} {mode}.
step.remaining: "Jäljellä on {distance}, noin {time} {mode}."
step.go_on: Jatka vielä {distance}.
step.replanned: Poikkesit reitiltä, joten suunnittelin sen uudelleen nykyisestä sijainnistasi.
step.off_route: Reitille on matkaa noin {distance}. Sano ”täältä”, niin suunnittelen sen uudelleen.
step.far_from_start: "Reitin lähtöpaikka on {place}. Sinne on matkaa {distance}, noin {time}."
step.offer_start: "Opastanko sinut ensin lähtöpaikkaan?"

streets.best: "{city} – parhaat kadut, kun toiveena on {word}:"
streets.least: "{city} – parhaat kadut, kun vältettävänä on {word}:"
streets.best_near: "{place} lähistöineen – parhaat kadut, kun toiveena on {word}:"
streets.least_near: "{place} lähistöineen – parhaat kadut, kun vältettävänä on {word}:"
streets.item: "{number}. {name} ({score}/100)"
streets.none: Mikään katu ei erotu täällä haulla {word}.
streets.whole_city: En löytänyt paikkaa ”{said}”, joten tämä koskee koko kaupunkia.
streets.one_word: "Näytän yhden sanan kerrallaan, joten pois jäi {words}."
streets.which_word: Millaista etsit? Sano esimerkiksi rauhallinen, vehreä tai vilkas.
streets.unknown: En pysty arvioimaan täällä ominaisuutta ”{word}”. Kokeile toista sanaa.

button.why: Miksi tämä reitti?
button.directions: Reittiohjeet
button.others: Toinen reitti
button.back: Paluumatka
button.quiet: Rauhallisempi
button.green: Vehreämpi
button.lively: Vilkkaampi
button.route: Reitti {number} · {time}
button.quickest: Vain nopein
button.longer: Salli pidempi
button.guide: Ohje kerrallaan
button.next: Seuraava
button.to_start: "Reitti lähtöpaikkaan"
button.how_far: Paljonko jäljellä?
button.loop: Lenkki, {time}
button.allow: Salli {length}
button.no_limit: Ei rajaa
button.bike: Pyörällä
button.walk: Kävellen
button.no_stops: Ilman pysähdyksiä
button.leave_out: Jätä se pois
button.go_to: "Kohde: {place}"

edit.no_such_stop: "Sillä numerolla ei ole pysähdystä."
edit.goal_left_out: "{place} ei ole enää reitillä."
kind.offer_another: "Silloin haulle ”{what}” ei jää pysähdystä. Valitsenko toisen paikan?"
button.another_stop: "Valitse toinen"
edit.reordered: "Järjestin pysähdykset niin, että matka pysyy lyhyenä."
edit.now_avoiding: "Vältän tätä, missä voin: {words}."
edit.in_all: "Edellisen osuuden kanssa yhteensä {time}."
edit.lasting: "Pidän siitä kiinni tässä keskustelussa, kunnes pyydät muuta."
edit.wishes_left_out: "Aiemmat toiveesi eivät koske tätä reittiä."
button.earlier_wishes: "Käytä niitäkin"
