# data/languages/en/route.yml explains the lists.

things:
  crossings: attraversament*, incroci, incrocio, strisce, (strada|strade) ~ attravers*, attravers* ~ (strada|strade)
  traffic_lights: semafor*
  crossing_aids: (segnal*|semafor*) (acustic*|sonor*), tattil*
  kerbs: cordol*, scivoli
  lifts: ascensore, ascensori
  stairs: scale, scalinat*, gradini, scalini
  cobbles: pavé, sampietrini, sanpietrini, ciottol*, acciottolat*
  unpaved: sterrat*, ghiaia
  tunnels: tunnel, sottopass*
  unlit: non illuminat*
  covered: coperto, coperta, portici, al riparo
  bridges: ponte, ponti, cavalcavia
  tram_tracks: (binari|rotaie) [del tram]
  one_way: (senso|sensi) (unico|unici)
  pedestrian: (zona|zone|area|aree|isola) pedonal*
  pushing: (spingere|portare) la bici, bici a mano, scendere dalla bici
  benches: panchin*, dove seder*
  ice: ghiacci*, scivolos*, neve, pozzanghere
  streets: (quali|che) (strade|vie), (da|per) dove passa
  stops: tappe, ordine
  parks: parco, parchi
  other: non (posso|può|riesco|riesce|fa) ~ (scale|gradini)
shunning: evit*, togli*
without: senza, farne a meno
not_minding: non importa, va bene
lasting: (evit*|voglio) sempre, sempre evit*, ricorda*, d'ora in poi, in futuro
how_long: quanto (tempo|ci), quanti minuti, (sarebbe|è) più veloce
modes:
  walk: a piedi, camminando
  bike: in (bici|bicicletta)
  car: in (auto|macchina|taxi)
  transit: (che|quale) (tram|autobus|bus), in (tram|autobus|metro)
