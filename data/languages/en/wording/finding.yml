find.near: 'For “{what}”, from {place}:'
find.near_at: 'For “{what}”, from {place}, {when}:'
find.along: 'For “{what}” along your route:'
find.along_at: 'For “{what}” along your route, {when}:'
find.item: '{number}. {name}{category}. {details}.'
find.detour: Adds {time}
find.on_the_way: Right on your way
find.after: '{time} from the start'
find.none: I found nothing for “{what}” within reach on my map of {city}. The map may not have everything.
find.none_along: I found nothing for “{what}” along your route. The map may not have everything.
find.none_within: I found nothing for “{what}” within {length}.
find.all_closed: All that I found for “{what}” within reach is closed then.
find.no_more: That is all I have for “{what}” within reach.
find.no_closer: I have nothing closer than these.
find.no_route: There is no route yet to search along, so I've looked nearby.
find.what: What are you looking for? Try “a toilet” or “vegan lunch”.
find.thin: Even the nearest is far. My map has few of these, so there may well be a nearer one that it lacks.
find.instead: 'My map has nothing for “{what}” within reach, so these are the next best: {instead}.'
find.unanswered: The map can't tell me about {words}, so I haven't gone by that.
find.unmatched: None on my map has {words} in its name or description, so I haven't gone by that.
find.nearer: The places that are recorded to have it are far, so I've added nearer ones where it is not recorded.
find.unrecorded: '{words} is not recorded for any of these, so ask or check first.'
find.no_hours: I don't know whether these are open, as their hours are not recorded.
find.most: I can list {count} at a time.
find.unconfirmed: "My map can't confirm “{item}” anywhere, so I searched for “{instead}”. Ask or check first."
find.partly_confirmed: "My map mentions “{item}” only for {places}. The rest are from a search for “{instead}”, so ask or check first."
find.chains: "I count as a chain what has a brand, or several branches on my map."
find.sunset: "The sun sets at {clock}."
find.which_service: "I can't tell which of these serves {place}, so check before you go."
find.reach: "My map covers only about {width} by {height}, around {place}."
find.sights: "sights"
find.open_to_the_west: "Going by the map's buildings, the last sun reaches these."
button.more_places: Show me more
button.open_only: Only those open
button.wider: 'Try {what}'
button.add_stop: 'Stop at {place}'
button.take_me: Take me there
kind.chosen: 'For “{what}” I chose {place}{details}.'
kind.no_other: I found no other “{what}” that is open and within reach, so I've kept {place}.
kind.shut: "{place} will be closed when you get there. {hours}."
kind.dropped: "{place} no longer fits, and I found no other “{what}” that does, so I've left the stop out."
kind.closed: Every “{what}” within reach is closed by the time you'd get there.
hours.until: Open until {clock}
hours.until_day: Open until {day} at {clock}
hours.around_the_clock: Open round the clock
hours.closed: Closed
hours.opens: Closed, opens at {clock}
hours.opens_day: Closed, opens {day} at {clock}
hours.closed_today: Closed today, opens {day} at {clock}
hours.of_day: '{day}: {hours}'
hours.unrecorded: Hours not recorded
hours.as_written: 'I can''t tell from its hours, which the map gives as “{hours}”'
describe.which: Which place do you mean?
describe.sentence: '{text}.'
describe.named: '{name}: {text}'
describe.verdicts: '{name} – {text}'
describe.is: '{name} ({category}).'
describe.nothing: The map records nothing more about {name}.
describe.not_that: I can only tell what the map records of {name}.
describe.try_website: 'Its website may say: {website}'
describe.try_phone: You could ask on {phone}.
describe.cannot_book: I can't book for you.
describe.above: For “{word}”, the streets there score higher than {percent}% of those in {city}, so above the average.
describe.middling: For “{word}”, the streets there are about average for {city}.
describe.below: For “{word}”, the streets there score below the average of {city}.
describe.little_data: I have too little data on the streets there to judge “{word}”.
unrecorded.hours: Its opening hours are not recorded.
unrecorded.fee: Whether there is a fee is not recorded.
unrecorded.price: The price is not recorded.
unrecorded.childrens_price: A price for children is not recorded.
unrecorded.access: Its wheelchair access is not recorded.
unrecorded.address: Its address is not recorded.
unrecorded.phone: Its phone number is not recorded.
unrecorded.website: Its website is not recorded.
unrecorded.booking: Whether to book is not recorded.
unrecorded.dogs: Whether dogs are allowed is not recorded.
unrecorded.children: Its facilities for children are not recorded.
unrecorded.toilets: Whether it has a toilet is not recorded.
unrecorded.food: What it serves is not recorded.
unrecorded.word: Nothing is recorded about “{word}” there.
verdict.yes: '{label}: yes'
verdict.no: '{label}: no'
verdict.unrecorded: '{label}: not recorded'
known.address: The address is {value}
known.beside: No address is recorded, but it is by {street}
known.phone: The phone number is {value}
known.note: 'The map notes: “{value}”'
known.charge: The fee is {charge}
known.customers: For customers only
known.cuisine: 'Cuisine: {cuisines}'
known.booking.required: Booking is required
known.booking.recommended: Booking is recommended
known.booking.yes: Takes bookings
known.booking.no: Takes no bookings
known.free.yes: Free
known.free.no: There is a fee
known.wheelchair.yes: Wheelchair accessible
known.wheelchair.no: Not wheelchair accessible
known.wheelchair.limited: Only partly wheelchair accessible
known.wheelchair.unrecorded: Wheelchair access not recorded
known.accessible_toilet.yes: Accessible toilet
known.accessible_toilet.no: No accessible toilet
known.outdoor_seating.yes: Outdoor seating
known.outdoor_seating.no: No outdoor seating
known.indoor_seating.yes: Indoor seating
known.dogs.yes: Dogs are allowed
known.dogs.no: No dogs
known.children.yes: Has facilities for children
known.children.no: Has an age limit
known.changing_table.yes: Changing table
known.changing_table.no: No changing table
known.toilets.yes: Has a toilet
known.toilets.no: No toilet
known.wifi.yes: Wi-Fi
known.wifi.no: No Wi-Fi
known.takeaway.yes: Takeaway
known.takeaway.no: No takeaway
known.delivery.yes: Delivers
known.cards.yes: Takes cards
known.cards.no: Takes no credit cards
known.air_conditioning.yes: Air conditioned
known.air_conditioning.no: No air conditioning
known.smoking.yes: Smoking is allowed
known.smoking.no: No smoking inside
known.smoke_free.yes: No smoking inside
known.covered.yes: Covered
known.organic.yes: Organic
known.vegan.yes: Vegan food
known.vegan.no: No vegan food
known.vegetarian.yes: Vegetarian food
known.vegetarian.no: No vegetarian food
known.gluten_free.yes: Gluten-free food
known.gluten_free.no: No gluten-free food
known.lactose_free.yes: Lactose-free food
known.halal.yes: Halal food
known.halal.no: Not halal
known.kosher.yes: Kosher food
describe.website: 'Website: {value}'
describe.no_sight: "It isn't among the sights on my map."
describe.no_reviews: "I have no reviews, so I go by how well known it is."
voice.describe.try_website: Its website may say.
voice.describe.website: "It has a website, which I can't read out."
describe.not_the_rest: "I have nothing on the rest of your question."
unrecorded.maker: "Who made it is not recorded."
unrecorded.age: "Its date is not recorded."
find.closed_then: "Closed at that time: {places}."
find.lacking: "For {words} my map has nothing within reach."
find.no_reviews: "I have no reviews, so I favour better-known places."
find.beyond: "“{place}” isn't on my map, so I can't plan that ride or give its times. You can ask at the point of departure."
wish.style: "I can't tell styles such as “{said}” apart, so I've gone by “{word}” in general."
find.not_live: "I have no live figures, so I can't tell what is available right now."
button.without: "Without “{what}”"
