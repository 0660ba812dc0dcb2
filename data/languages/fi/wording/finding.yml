find.near: 'Haku ”{what}”, lähtöpaikkana {place}:'
find.near_at: 'Haku ”{what}”, lähtöpaikkana {place}, {when}:'
find.along: 'Haku ”{what}” reittisi varrelta:'
find.along_at: 'Haku ”{what}” reittisi varrelta, {when}:'
find.item: '{number}. {name}{category}. {details}.'
find.detour: Matka pitenee {time}
find.on_the_way: Aivan reitin varrella
find.after: '{time} lähdöstä'
find.none: Kartastani ({city}) ei löytynyt kohtuumatkan päästä mitään haulla ”{what}”. Kartasta voi puuttua paikkoja.
find.none_along: Reittisi varrelta ei löytynyt mitään haulla ”{what}”. Kartasta voi puuttua paikkoja.
find.none_within: Haulla ”{what}” ei löytynyt mitään, kun rajana on {length}.
find.all_closed: Kaikki haulla ”{what}” kohtuumatkan päästä löytyneet paikat ovat silloin kiinni.
find.no_more: Haulla ”{what}” ei löydy kohtuumatkan päästä enempää.
find.no_closer: Näitä lähempänä ei ole tiedossani mitään.
find.no_route: Reittiä ei vielä ole, joten etsin lähistöltä.
find.what: Mitä etsit? Kokeile esimerkiksi hakua ”vessa” tai ”vegaaninen lounas”.
find.thin: Lähinkin on kaukana. Kartassani on näitä vain vähän, joten lähempänä voi hyvin olla jokin, joka siitä puuttuu.
find.instead: 'Kartastani ei löydy kohtuumatkan päästä mitään haulla ”{what}”, joten tässä seuraavaksi parhaat: {instead}.'
find.unanswered: 'Kartta ei kerro tästä, joten en ottanut sitä huomioon: {words}.'
find.unmatched: Minkään paikan nimessä tai kuvauksessa ei lue {words}, joten en ottanut sitä huomioon.
find.nearer: Paikat, joihin se on merkitty, ovat kaukana, joten lisäsin lähempiä, joista tieto puuttuu.
find.unrecorded: '{words}: tietoa ei ole yhdestäkään näistä, joten kysy tai tarkista ensin.'
find.no_hours: En tiedä, ovatko nämä auki, koska aukioloajoista ei ole tietoa.
find.most: Voin näyttää kerralla enintään {count}.
find.unconfirmed: "Karttani ei vahvista hakua ”{item}” missään, joten hain sanoilla ”{instead}”. Kysy tai tarkista ensin."
find.partly_confirmed: "Kartassani ”{item}” mainitaan vain näissä: {places}. Muut löytyivät haulla ”{instead}”, joten kysy tai tarkista ensin."
find.chains: "Pidän ketjuna paikkaa, jolla on tuotemerkki tai kartassani useita toimipisteitä."
find.sunset: "Aurinko laskee klo {clock}."
find.which_service: "En tiedä, mistä näistä on yhteys määränpäähäsi ({place}), joten tarkista ennen lähtöä."
find.reach: "Karttani koko on vain noin {width} × {height}, ja sen keskellä on {place}."
find.sights: "nähtävyydet"
find.open_to_the_west: "Kartan rakennusten perusteella ilta-aurinko paistaa näihin pisimpään."
button.more_places: Näytä lisää
button.open_only: Vain avoinna olevat
button.wider: 'Kokeile: {what}'
button.add_stop: 'Pysähdys: {place}'
button.take_me: Vie minut sinne
kind.chosen: 'Haulla ”{what}” paikaksi valikoitui {place}{details}.'
kind.no_other: Haulla ”{what}” ei löytynyt kohtuumatkan päästä muuta avointa paikkaa, joten {place} pysyy mukana.
kind.shut: "{place} on kiinni, kun saavut. {hours}."
kind.dropped: "{place} ei enää sovi, eikä haulla ”{what}” löytynyt muuta sopivaa, joten jätin pysähdyksen pois."
kind.closed: Kaikki haulla ”{what}” kohtuumatkan päästä löytyneet paikat ovat kiinni, kun ehtisit perille.
hours.until: Auki klo {clock} asti
hours.until_day: Auki, suljetaan {day} klo {clock}
hours.around_the_clock: Auki ympäri vuorokauden
hours.closed: Suljettu
hours.opens: Suljettu, avataan klo {clock}
hours.opens_day: Suljettu, avataan {day} klo {clock}
hours.closed_today: Tänään suljettu, avataan {day} klo {clock}
hours.of_day: '{day}: {hours}'
hours.unrecorded: Aukioloajoista ei tietoa
hours.as_written: 'En osaa tulkita aukioloaikoja, jotka on merkitty karttaan näin: ”{hours}”'
describe.which: Mitä paikkaa tarkoitat?
describe.sentence: '{text}.'
describe.named: '{name}: {text}'
describe.verdicts: '{name} – {text}'
describe.is: '{name} ({category}).'
describe.nothing: '{name}: kartassa ei ole muita tietoja.'
describe.not_that: '{name}: voin kertoa vain sen, mitä karttaan on merkitty.'
describe.try_website: 'Tieto voi löytyä verkkosivuilta: {website}'
describe.try_phone: Voit kysyä numerosta {phone}.
describe.cannot_book: En voi tehdä varausta puolestasi.
describe.above: "Ominaisuudesta ”{word}” alueen kadut saavat keskitasoa korkeammat pisteet: {percent} % kaupungin ({city}) kaduista jää niiden alle."
describe.middling: "Alueen kadut ovat keskitasoa, kun mittarina on ”{word}” ja vertailukohtana {city}."
describe.below: "Alueen kadut jäävät keskitason alle, kun mittarina on ”{word}” ja vertailukohtana {city}."
describe.little_data: Minulla on alueen kaduista liian vähän tietoa, jotta voisin arvioida ominaisuutta ”{word}”.
unrecorded.hours: Aukioloajoista ei ole tietoa.
unrecorded.fee: Maksullisuudesta ei ole tietoa.
unrecorded.price: Hinnasta ei ole tietoa.
unrecorded.childrens_price: Lasten hinnasta ei ole tietoa.
unrecorded.access: Pääsystä pyörätuolilla ei ole tietoa.
unrecorded.address: Osoitteesta ei ole tietoa.
unrecorded.phone: Puhelinnumerosta ei ole tietoa.
unrecorded.website: Verkkosivuista ei ole tietoa.
unrecorded.booking: Varauksen tarpeesta ei ole tietoa.
unrecorded.dogs: Ei ole tietoa, saako sinne tuoda koiran.
unrecorded.children: Lasten palveluista ei ole tietoa.
unrecorded.toilets: Ei ole tietoa, onko siellä vessaa.
unrecorded.food: Tarjonnasta ei ole tietoa.
unrecorded.word: Paikan tiedoissa ei ole mainintaa asiasta ”{word}”.
verdict.yes: '{label}: kyllä'
verdict.no: '{label}: ei'
verdict.unrecorded: '{label}: ei tietoa'
known.address: Osoite on {value}
known.beside: Osoitteesta ei ole tietoa, mutta vieressä on {street}
known.phone: Puhelinnumero on {value}
known.note: 'Kartan huomautus: ”{value}”'
known.charge: Maksu on {charge}
known.customers: Vain asiakkaille
known.cuisine: 'Keittiö: {cuisines}'
known.booking.required: Varaus vaaditaan
known.booking.recommended: Varausta suositellaan
known.booking.yes: Ottaa varauksia
known.booking.no: Ei ota varauksia
known.free.yes: Maksuton
known.free.no: Maksullinen
known.wheelchair.yes: Pääsee pyörätuolilla
known.wheelchair.no: Ei pääse pyörätuolilla
known.wheelchair.limited: Pääsee pyörätuolilla vain osittain
known.wheelchair.unrecorded: Pääsystä pyörätuolilla ei tietoa
known.accessible_toilet.yes: Esteetön vessa
known.accessible_toilet.no: Ei esteetöntä vessaa
known.outdoor_seating.yes: Terassi
known.outdoor_seating.no: Ei terassia
known.indoor_seating.yes: Istumapaikkoja sisällä
known.dogs.yes: Koirat sallittu
known.dogs.no: Ei koiria
known.children.yes: Palveluja lapsille
known.children.no: Ikäraja
known.changing_table.yes: Hoitopöytä
known.changing_table.no: Ei hoitopöytää
known.toilets.yes: Vessa käytettävissä
known.toilets.no: Ei vessaa
known.wifi.yes: Wifi
known.wifi.no: Ei wifiä
known.takeaway.yes: Myy mukaan
known.takeaway.no: Ei myy mukaan
known.delivery.yes: Kotiinkuljetus
known.cards.yes: Kortti käy
known.cards.no: Luottokortti ei käy
known.air_conditioning.yes: Ilmastoitu
known.air_conditioning.no: Ei ilmastointia
known.smoking.yes: Tupakointi sallittu
known.smoking.no: Sisällä ei saa tupakoida
known.smoke_free.yes: Sisällä ei saa tupakoida
known.covered.yes: Katettu
known.organic.yes: Luomua
known.vegan.yes: Vegaaniruokaa
known.vegan.no: Ei vegaaniruokaa
known.vegetarian.yes: Kasvisruokaa
known.vegetarian.no: Ei kasvisruokaa
known.gluten_free.yes: Gluteenitonta ruokaa
known.gluten_free.no: Ei gluteenitonta ruokaa
known.lactose_free.yes: Laktoositonta ruokaa
known.halal.yes: Halal-ruokaa
known.halal.no: Ei halal-ruokaa
known.kosher.yes: Kosher-ruokaa
describe.website: 'Verkkosivut: {value}'
describe.no_sight: "Se ei kuulu karttani nähtävyyksiin."
describe.no_reviews: "Minulla ei ole arvosteluja, joten arvioin tunnettuuden perusteella."
voice.describe.try_website: Tieto voi löytyä paikan verkkosivuilta.
voice.describe.website: "Sillä on verkkosivut, mutta en voi lukea osoitetta ääneen."
describe.not_the_rest: "Kysymyksesi muihin osiin minulla ei ole vastausta."
unrecorded.maker: "Tekijästä ei ole tietoa."
unrecorded.age: "Valmistumisajasta ei ole tietoa."
find.closed_then: "Silloin suljettuna: {places}."
find.lacking: "Kartallani ei ole lähistöllä mitään haulle {words}."
find.no_reviews: "Minulla ei ole arvosteluja, joten suosin tunnetumpia paikkoja."
find.beyond: "”{place}” ei ole kartallani, joten en voi suunnitella matkaa enkä kertoa aikatauluja. Kysy lähtöpaikalta."
wish.style: "En osaa erottaa tyylejä, kuten ”{said}”, joten käytin yleisempää toivetta ”{word}”."
find.not_live: "Minulla ei ole reaaliaikaista tietoa, joten en tiedä, mitä on nyt vapaana."
button.without: "Ilman ehtoa ”{what}”"
