# data/languages/en/route.yml explains the lists.

things:
  crossings: kreuzung*, zebrastreifen, überweg*, übergänge, querung*, (straße|straßen) ~ (überquer*|queren|kreuzen), über ~ (straße|straßen)
  traffic_lights: ampel*, fußgängerampel*
  crossing_aids: akustisch* [signal*], blindenampel*, blindenleit*, taktil*
  kerbs: bordstein*
  lifts: aufzug, aufzüge, aufzügen, fahrstuhl, fahrstühle, lift
  stairs: treppe, treppen, stufen
  cobbles: kopfstein*, pflasterstein*
  unpaved: schotter*, kies, kiesweg*, unbefestigt*
  tunnels: tunnel*, unterführung*
  unlit: unbeleuchtet*
  covered: überdacht*, im trockenen, regengeschützt*, drinnen
  bridges: brücke, brücken
  tram_tracks: straßenbahnen, trams, (tram|straßenbahn)(schiene*|gleis*), schienen, gleise
  one_way: einbahn*
  pedestrian: fußgängerzone*
  pushing: schieben, absteigen
  benches: bänke, bänken, sitzbank, parkbank, parkbänke, sitzgelegenheit*, ohne bank
  ice: glatteis, vereist*, rutschig*, schnee, gestreut, pfützen
  streets: welche (straße|straßen), (wo|wie) (geht|führt|verläuft) ~ (lang|entlang)
  stops: stopps, zwischenstopp*, reihenfolge
  parks: park, parks, grünanlage*
  other: (kann|schaffe|schafft) ~ (treppen|stufen)
shunning: vermeid*, meide*, weglassen, raus
without: ohne, lieber nicht
not_minding: macht nichts, ist (ok|okay), kein problem
lasting: immer (meiden|vermeiden), (meide|vermeide|ich) ~ immer, merk dir, merke dir, ab jetzt, in zukunft, künftig
how_long: wie lange, wie viele minuten, (wäre|ist) ~ schneller
modes:
  walk: zu fuß, (ich|wir) (laufe|laufen|liefe)
  bike: mit dem (rad|fahrrad), per rad
  car: mit dem (auto|taxi)
  transit: (welche|welcher) (tram|bahn|straßenbahn|bus), mit (der tram|der bahn|dem bus)
