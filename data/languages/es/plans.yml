# data/languages/en/plans.yml explains the lists.

boat: barcos, barca, barcas, lancha, lanchas

stops:
  between: "entre, entremedias"
  after: "(después (de|del)|luego (de|del)|tras) [ver|visitar] [el|la|los|las|un|una]"
  before: "antes (de|del) [ver|visitar|ir a|ir al] [el|la|los|las|un|una]"
  then: "(luego|después|por último|de ahí|a continuación) [a|al|por] [el|la|los|las|un|una]"
  in_order: "en (ese|este|el mismo) orden"
  another: "otro, otra, un segundo, una segunda, otra parada (en|para) [un|una]"
  only: "(un solo|una sola|solo un|solo una|solamente un|solamente una|basta con un|basta con una)"
  then_only: "es suficiente, alcanza, nada más, solo uno, solo una, uno solo, una sola"
  with: "(con|que (tenga|tiene|sirva|venda)|(para|a) (comprar|tomar|comer)|para) [el|la|un|una|unos|unas|algo de]"
  no_place: "todo, eso, esto, que, nada, llegar, salir, ir, volver, regresar, irme, irnos, anochecer, las #"
  ignored: "no ~ en (ese|este) orden, no (después|antes), (empezar|empezamos|terminar|terminamos|acabar|acabamos|junto) con [el|la|un|una]"

stop: "parada, paradas"

cues:
  instead: "en (vez|lugar) (de|del), en su lugar"
  train: "(mi|nuestro|el|un) (tren|autobús)"
  ship: "barco, crucero"
  flight: "vuelo, avión"
  no_connection: "(en|del) (tren|avión), (tren|vuelo|avión) (llega|aterriza)"
  afterwards: "después"
  children: "niño, niños, niña, niñas, peques"
  seeing: "(ver|visitar) (lo principal|lo más|la ciudad|los monumentos|el centro), lo imprescindible, (sacar|hacer) fotos"
  appointment: "reunión, cita, reserva, entrevista, concierto, función"
pointing:
  that: "ese, esa, aquel, aquella"
  then_that: "de antes, de la lista, que [me] dijiste"
  one: "(el|la|al) (de|del|de la)"
  article: "el, la, al"
