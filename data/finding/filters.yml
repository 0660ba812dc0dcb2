# Conditions on a place. Each language's finding.yml has their words.
#   with, without  conditions (docs/map-rules.md) for a recorded yes and a recorded no. Anything else is not recorded.
#   of             the need that is meant if nothing else is said
#   best           those that come first among places about as near
#   stands_for     the condition that means this one when it is set on that need. Any place that has this one then counts:
#                  a museum's accessible toilet is one too.
#   branches       true if a business with several branches on the map is a yes, and false if it is a no
#   essential      a place without a recorded yes is never offered in its stead
# In a question about one place:
#   topic          the topic that answers it, in place of a yes or a no
#   within         broad topics that its answer takes the place of
#   told_with      conditions that are answered too: "cash only?" is also about cards
wheelchair: {with: [{wheelchair: ["yes", designated]}], without: [{wheelchair: "no"}], topic: access}
accessible_toilet:
  with: [{toilets:wheelchair: "yes"}, {amenity: toilets, wheelchair: ["yes", designated]}]
  without: [{toilets:wheelchair: "no"}, {amenity: toilets, wheelchair: "no"}]
  best: [{amenity: toilets}]
  of: amenity/toilets
  stands_for: wheelchair
  within: [toilets, access]
free: {with: [{fee: "no"}], without: [{fee: "*"}, {charge: "*"}], of: tourism/museum, topic: fee}
outdoor_seating: {with: [{outdoor_seating: "*", not outdoor_seating: "no"}, {amenity: biergarten}], without: [{outdoor_seating: "no"}], of: drink}
indoor_seating: {with: [{indoor_seating: "yes"}], without: [{indoor_seating: "no"}], of: indoors}
dogs: {with: [{dog: ["yes", leashed, unleashed, designated]}, {leisure: dog_park}], without: [{dog: "no"}], of: any_food, topic: dogs}
children:
  with: [{kids_area: "yes"}, {highchair: "*", not highchair: "no"}, {kids_menu: "yes"}, {leisure: [playground, indoor_play, water_park]},
    {tourism: [zoo, aquarium, theme_park]}, {museum: [children, toy]}, {shop: [toys, baby_goods]}, {clothes: [children, babies]}]
  without: [{min_age: "> 12"}]
  of: any_food
  topic: children
changing_table: {with: [{changing_table: ["yes", limited]}, {diaper: ["yes", room]}], without: [{changing_table: "no"}], of: baby_change, within: [toilets, children]}
toilets: {with: [{toilets: ["yes", customers]}, {toilets:wheelchair: "yes"}, {amenity: toilets}], without: [{toilets: "no"}], topic: toilets}
wifi: {with: [{internet_access: [wlan, "yes", wifi]}, {wifi: ["yes", free]}], without: [{internet_access: "no"}]}
takeaway: {with: [{takeaway: ["yes", only]}], without: [{takeaway: "no"}], of: eat, within: [food]}
delivery: {with: [{delivery: ["yes", only]}], without: [{delivery: "no"}], of: eat, within: [food]}
cards:
  with: [{payment:credit_cards: "yes"}, {payment:debit_cards: "yes"}, {payment:cards: "yes"}, {payment:visa: "yes"}, {payment:mastercard: "yes"}]
  without: [{payment:cards: "no"}, {payment:credit_cards: "no"}, {payment:cash: only}]
cash: {with: [{payment:cash: ["yes", only]}, {payment:coins: "yes"}], without: [{payment:cash: "no"}], told_with: [cards]}
reservations: {with: [{reservation: ["yes", recommended, required]}], without: [{reservation: "no"}], of: eat, topic: booking}
walk_in: {with: [{reservation: ["no", "yes"]}], without: [{reservation: [required, members_only]}], of: eat, topic: booking}
sockets: {with: [{power_supply: "yes"}, {service:electricity: "yes"}], without: [{power_supply: "no"}], of: work}
unisex: {with: [{unisex: "yes"}, {gender_segregated: "no"}], without: [{unisex: "no"}, {gender_segregated: "yes"}], of: amenity/toilets, within: [toilets]}
air_conditioning: {with: [{air_conditioning: "yes"}], without: [{air_conditioning: "no"}], of: indoors}
smoking: {with: [{smoking: ["yes", separated, isolated, dedicated]}], without: [{smoking: ["no", outside]}], of: drink}
smoke_free: {with: [{smoking: ["no", outside]}], without: [{smoking: ["yes", separated, dedicated]}], of: drink}
always_open: {with: [{opening_hours: ["24/7", "Mo-Su 00:00-24:00", "00:00-24:00"]}], without: [{opening_hours: "*"}], of: groceries, topic: hours}
covered:
  with: [{covered: "yes"}, {indoor: "yes"}, {indoor_seating: "yes"}, {parking: [underground, multi-storey]}, {leisure: indoor_play},
    {building: "*"}, {amenity: [restaurant, cafe, bar, pub, library, cinema], not indoor_seating: "no"}, {shop: [mall, department_store]},
    {tourism: [museum, gallery], not museum: open_air}]
  without: [{covered: "no"}, {indoor: "no"}, {indoor_seating: "no"}, {location: outdoor}, {leisure: park}]
  of: indoors
chain: {with: [{brand: "*"}, {brand:wikidata: "*"}], without: [{name: "*"}], branches: true}
independent: {with: [{name: "*", not brand: "*", not brand:wikidata: "*"}], without: [{brand: "*"}, {brand:wikidata: "*"}], branches: false, of: any_food}
organic: {with: [{organic: ["yes", only]}], without: [{organic: "no"}], of: groceries, within: [food]}
vegan:
  with: [{diet:vegan: ["yes", only]}, {cuisine: vegan}, {name: "~ vegan|ヴィーガン|ビーガン"}]
  without: [{diet:vegan: "no"}]
  best: [{diet:vegan: only}, {cuisine: vegan}, {diet:vegan: "yes", amenity: [restaurant, cafe]}]
  of: any_food
  essential: true
  within: [food]
vegetarian:
  with: [{diet:vegetarian: ["yes", only]}, {diet:vegan: ["yes", only]}, {cuisine: [vegetarian, vegan]}, {name: "~ vegan|vegetari|素食"}]
  without: [{diet:vegetarian: "no"}]
  best: [{diet:vegetarian: only}, {diet:vegan: only}, {cuisine: [vegetarian, vegan]}, {amenity: [restaurant, cafe]}]
  of: any_food
  essential: true
  within: [food]
gluten_free:
  with: [{diet:gluten_free: ["yes", only]}, {name: "~ gluten.?free|senza glutine"}]
  without: [{diet:gluten_free: "no"}]
  of: any_food
  essential: true
  within: [food]
lactose_free:
  with: [{diet:lactose_free: ["yes", only]}, {diet:dairy_free: ["yes", only]}, {diet:vegan: ["yes", only]}]
  without: [{diet:lactose_free: "no"}]
  of: any_food
  essential: true
  within: [food]
halal: {with: [{diet:halal: ["yes", only]}, {name: "~ halal|清真|ハラル|ハラール"}], without: [{diet:halal: "no"}], of: any_food, essential: true, within: [food]}
kosher: {with: [{diet:kosher: ["yes", only]}, {cuisine: kosher}], without: [{diet:kosher: "no"}], of: any_food, essential: true, within: [food]}
only_vegan: {with: [{diet:vegan: only}], of: eat}
