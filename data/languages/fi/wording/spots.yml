help.4_spots: '• Kysy ”mitä kannattaisi nähdä seuraavaksi?” tai pyydä kierrosta: ”kolmen tunnin kierros asemalta, pidän taiteesta”.'
talk.greet_spots: Hei! {city} on minulle tuttu. Voin ehdottaa nähtävää tai suunnitella aikatauluusi sopivan kierroksen.
tour.undone: Palasin edelliseen kierrokseen.
example.spots: Mitä kannattaa nähdä?
decline.no_streets: Minulla ei ole tämän kaupungin ({city}) katukarttaa, joten en voi suunnitella reittejä enkä pisteyttää katuja. Voin ehdottaa nähtävää tai suunnitella kierroksen.
reason.suits: Sopii toiveisiisi ({words})
reason.around: "Ympäröivät kadut sopivat toiveisiisi ({words})"
reason.like: Samantapainen kuin {place}
reason.like_suits: Samantapainen kuin {place} ja sopii toiveisiisi ({words})
reason.followed: '{people} kävijää tuli tänne suoraan kohteesta {place}'
reason.featured: Suositeltu nähtävyys
reason.popular: Yksi suosituimmista kohteista
reason.main_sight: Yksi tärkeimmistä nähtävyyksistä
reason.known: Tunnettu nähtävyys
reason.close: Aivan vieressä
reason.other: Paikallinen maamerkki
hours.open: Auki {spans}
hours.open_now: "Nyt auki, {spans}"
hours.always: Auki koko päivän
spots.intro: '{city} – nämä kannattaa nähdä:'
spots.intro_near: 'Kun lähtöpaikkana on {place}, ehdotan näitä:'
spots.item: '{number}. {name} ({category}). {details}.'
spots.between: '. '
spots.way: '{time} {mode}'
spots.way_about: Noin {time} {mode}
spots.closed: Jätin pois kohteet, jotka ovat varmasti tai todennäköisesti kiinni, kun ehdit perille.
spots.where: Kerro, missä olet, niin kerron matkan kuhunkin.
spots.none: '{city}: minulla ei ole enää ehdotettavaa, joka olisi kohtuumatkan päässä ja auki.'
spots.none_suits: En löytänyt kohtuumatkan päästä avointa kohdetta, joka sopisi toiveisiisi ({words}).
spots.seen: 'Merkitsin nähdyksi: {places}.'
spots.off_map: Kartassani ({city}) ei ole reittiä, kun lähtöpaikkana on {place}.
button.more_spots: Jotakin muuta
button.tour: Suunnittele kierros
button.tour_start: Vie ensimmäiseen kohteeseen
button.tour_loop: Palaa lähtöpaikkaan
button.tour_longer: Tunti lisää
button.tour_morning: Aloita klo 10
tour.intro:
  one: Tässä on kierros, jonka kesto on {time} ja lähtöpaikka {place}. Siinä on yksi kohde, ja siirtymiin menee {travel} {mode}.
  other: Tässä on kierros, jonka kesto on {time} ja lähtöpaikka {place}. Siinä on {count} kohdetta, ja siirtymiin menee {travel} {mode}.
tour.item: '{number}. {enters}–{leaves} {name}{details}'
tour.details: ' ({text})'
tour.end: Päätepiste on {place}, ja olet siellä klo {clock}.
tour.estimated: Minulla ei ole täältä katukarttaa, joten kohteiden väliset ajat ovat arvioita.
tour.unknown_hours: "Aukioloajat eivät ole tiedossani ({places}), joten tarkista ne ennen lähtöä."
tour.usual_time: Aikaa on varattu {time}. Kerro, jos sinulla on enemmän tai vähemmän.
tour.usual_start: Lähtöpaikaksi tuli {place}. Kerro, jos lähdet muualta.
tour.length: Kierros kestää vähintään {shortest} ja enintään {longest}, joten kestoksi tuli {time}.
tour.none: Yksikään avoin kohde ei mahdu kierrokseen, kun aikaa on {time} ja lähtöpaikka on {place}. Kokeile pidempää aikaa, toista kellonaikaa tai toista lähtöpaikkaa.
tour.no_room: '{place} ei mahdu aikatauluun, joten jätin sen pois.'
tour.closed: '{place} on silloin varmasti tai todennäköisesti kiinni, joten jätin sen pois.'
tour.not_a_stop: ”{said}” ei ole tämän kierroksen kohde.
tour.afresh: Valitsin kohteet uudelleen sen mukaan.
tour.ferry: "{place} on saavutettavissa vain lautalla, joten jätin sen pois."
edit.order_unknown: "En tiedä, mikä pysähdys ”{said}” on, joten se ei vaikuta järjestykseen."
button.tour_another: "Lisää toinen"
tour.has_kind: "Hakuun ”{what}” sopii {place}, joka on jo kierroksella."
tour.no_more_km: "Uusi kohde ei mahdu aikaan ja matkarajaan ({distance})."
tour.made_room_km: "Jotta aika ja matkaraja ({distance}) pitävät, pois jäi {places}."
tour.no_room_km: "{place} ei mahdu aikaan ja matkarajaan ({distance}), joten jätin sen pois."
tour.none_km: "Yksikään avoin kohde ei mahdu kierrokseen, kun rajoina ovat {time} ja {distance} ja lähtöpaikka on {place}. Kokeile pidempää aikaa tai matkaa tai toista lähtöpaikkaa."
tour.within: "Rajasi on {distance}."
tour.distance_walked: "Siitä kävelyä on {distance}."
tour.distance: "Matkaa on yhteensä {distance}."
tour.same_stops: "Kohteet pysyvät samoina."
tour.same: "Se ei muuta kierrosta."
tour.no_more: Uusi kohde ei mahdu aikatauluun.
tour.none_suits: Mikään toiveisiisi ({words}) sopiva ei ole silloin auki ja kohtuumatkan päässä, joten tässä on muita nähtävyyksiä.
tour.how_to_change: 'Voit lisätä, poistaa tai vaihtaa kohteita: ”vaihda toinen kohde”.'

tour.steps: "{place} jäi pois, koska siellä on kartan mukaan portaita."
tour.starts: "Kierros alkaa {time} ja päättyy klo {clock}."
tour.cut_short: "Jotta kierros päättyy klo {clock} mennessä, se voi kestää vain {time}."
tour.no_time_left: "Aika ei riitä kierrokseen, joka päättyy {time}, joten en pitänyt siitä kiinni."
tour.unfound: Haulla ”{what}” ei löytynyt avointa paikkaa kierroksen läheltä.
tour.no_meal: En löytänyt ravintolaa, joka olisi auki ja mahtuisi kierrokseen.
tour.outside: "{place}: kartan mukaan siellä on portaita, joten näet sen ulkoa."
reason.from_outside: Ulkoa, koska sisäänkäynnissä on portaita
reason.lunch: Lounas
reason.dinner: Illallinen
reason.meal: Ruokatauko
sketch.world_heritage: maailmanperintökohde
sketch.year: vuodelta {year}
sketch.architect: suunnitellut {name}
sketch.artist_name: tekijä {name}
spots.intro_top: '{city} – tärkeimmät nähtävyydet:'
spots.shut: Tänään suljettu
spots.too_many: Näytän kerralla enintään {count}. Pyydä lisää, niin näet seuraavat.
tour.kept: "Aiemmasta kierroksesta on yhä mukana {places}."
tour.not_kept: "Tämä on uusi kierros, ja siitä jäi pois {places}. Sano ”kumoa”, jos haluat edellisen."
tour.replaces: "{place} jää pois, ja tilalle tulee ”{what}”."
tour.end_given_up: "Kierros päättyy nyt lähtöpaikkaansa, eikä päätepiste ole enää {place}."
tour.must_stays: "{place} pysyy mukana, koska pyysit sitä."
tour.mistimed: "{place} ei mahtunut kierrokseen pyytämääsi aikaan tai niin pitkäksi aikaa, joten käynti on klo {enters}–{leaves}."
tour.past_end: "Kierroksen ei enää tarvitse päättyä klo {clock} mennessä."
tour.not_reversed: "Kierrosta ei voi kulkea toisin päin noihin aikoihin."
tour.diet_unused: "Kierroksella ei ole ateriaa, jonka tiedetään sopivan ruokavalioosi ({words}). Otan sen huomioon, jos lisäät aterian."
tour.stop_times: "{place} on kohde {number}. Edellinen paikka on {before}, ja matka sieltä kestää {time}. Olet kohteessa klo {enters}–{leaves}."
button.tour_afresh: "Aloita alusta"
button.tour_meal: "Lisää ruokatauko"
button.all_of_them: "Kaikki"
spots.for_time: "Lähtö olisi {time}."
spots.none_closer: "En tiedä lähempää mitään, mikä olisi auki."
spots.not_both: "Mikään ei täytä kaikkia toiveitasi, joten pois jäi {words}."
tour.all_open: "Otan huomioon, mikä on auki kunkin käynnin aikaan."
tour.untimely: "Kierros ei osu aikaan, johon ”{what}” sopisi, joten jätin sen pois."
tour.next_stop: "Kierroksesi seuraava kohde on {place}."
tour.made_room: "Jotta aika riittää, pois jäi {places}."
tour.offer_km: "Sallinko {distance}?"
button.tour_walk: "Vain kävely"
tour.offer_walk: "Suunnittelenko vain reitin näiden ohi, ilman käyntejä?"
tour.spare: "Muuta sopivaa ei löytynyt, joten aikaa jää yli {time}."
tour.none_of_kind: "”{what}” ei mahtunut mukaan näillä ajoilla ja muilla toiveilla."
tour.reordered: "Kohteiden järjestys muuttui, jotta aika riittää."
button.for_children: "Lapsille"
spots.not_for_children: "En valinnut näitä lapsia ajatellen. Valitsenko?"
tour.unknown_place: "En löydä kartaltani kohdetta ”{said}”, joten se ei ole kierroksella."
tour.hurried: "Jotta toiveesi mahtuvat mukaan, käynnit ovat tavallista lyhyempiä."
tour.new: "Lisäsin: {places}."
tour.gone: "Pois jäi: {places}."
tour.all_asked: "Pyysit itse kaikkia näitä kohteita, joten kerro, minkä jätän pois."
