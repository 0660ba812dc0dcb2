# data/languages/en/route.yml explains the lists.

things:
  crossings: cruce, cruces, (paso|pasos) de (peatones|cebra), (calle|calles) ~ cruz*, cruz* ~ (calle|calles)
  traffic_lights: semáforo*
  crossing_aids: (señal|señales|semáforo*) (acústic*|sonor*), podotáctil*
  kerbs: bordillo*
  lifts: ascensor, ascensores, elevador, elevadores
  stairs: escalera, escaleras, escalones
  cobbles: adoquín, adoquin*, empedrad*
  unpaved: grava, gravilla, sin (asfaltar|pavimentar), de tierra
  tunnels: túnel*, (paso|pasos) subterráneo*
  unlit: sin (luz|iluminar|iluminación)
  covered: cubierto, cubierta, techado*, bajo techo, soportales
  bridges: puente, puentes, pasarela*
  tram_tracks: tranvías, (vías|raíles|rieles) (de|del) tranvía, raíles, rieles
  one_way: sentido único, dirección única, un solo sentido
  pedestrian: (zona|zonas|calle|calles) peatonal*
  pushing: empujar la (bici|bicicleta), (bajarme|bajarse|bajar) de la (bici|bicicleta)
  benches: bancos, un banco para sentar*, dónde sentar*, sin banco
  ice: hielo, resbal*, nieve, charcos
  streets: (qué|cuáles) calles, por dónde (va|pasa|voy|vamos)
  stops: qué paradas, cuántas paradas, orden
  parks: parque, parques
  other: no (puedo|puede) ~ (escaleras|escalones)
shunning: evit*, quit*
without: sin, mejor no
not_minding: no me importa, da igual
lasting: siempre (evit*|quiero), evit* siempre, recuerda, acuérdate, a partir de ahora, de ahora en adelante
how_long: cuánto (tiempo|tard*|se tard*), cuántos minutos, (sería|es) más rápido
modes:
  walk: a pie, andando, caminando
  bike: en (bici|bicicleta)
  car: en (coche|taxi|carro)
  transit: qué (tranvía|autobús|bus|metro), en (tranvía|autobús|metro)
