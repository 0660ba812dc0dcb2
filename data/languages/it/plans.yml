# data/languages/en/plans.yml explains the lists.

boat: barca, barche, nave, navi

stops:
  between: "tra, fra, in mezzo"
  after: "dopo [aver visto|aver visitato] [il|lo|la|l|i|gli|le|un|una|del|della]"
  before: "prima (di|del|dello|della|dell|dei|degli|delle)"
  then: "(poi|quindi|infine) [il|lo|la|l|i|gli|le|un|uno|una|a|al|allo|alla|all|ai|in]"
  in_order: "in (quest|questo|quell) ordine, nell ordine"
  another: "un (altro|altra), un secondo, una seconda, ancora (un|una)"
  only: "(un solo|una sola|solo un|solo uno|solo una|basta un|basta una)"
  then_only: "basta, solo uno, solo una, uno solo, una sola"
  with: "(con|che (abbia|serva|ha|serve|fa)|(per|a) (comprare|prendere|bere|mangiare)|per) [il|la|le|i|un|una|del|della|dei|delle]"
  no_place: "tutto, che, aver*, essere, arrivare, partire, andare, tornare, uscire"
  ignored: "non ~ in (quest|questo|quell) ordine, non (dopo|prima), (finire|finiamo|iniziare|iniziamo|chiudere|insieme) con [il|la|un|una]"

stop: "tappa, tappe, sosta"

cues:
  instead: "invece, al posto (di|del|della|dell), al suo posto"
  train: "treno, pullman, frecciarossa"
  ship: "nave, crociera, traghetto"
  flight: "volo, aereo"
  no_connection: "(dal|in|col) (treno|aereo|pullman), (treno|volo|aereo) (arriva|atterra)"
  afterwards: "dopo (cena|pranzo|colazione|mangiato|il|la|lo|aver)"
  children: "bambin*, bimb*, nipotini"
  seeing: "(vedere|visitare) (le cose|i monumenti|la città|il centro|le attrazioni), cose principali"
  appointment: "riunione, appuntamento, prenotazione, colloquio, spettacolo, concerto"
pointing:
  that: "quel, quello, quella, quell, quei, quelle"
  then_that: "di prima, che [mi] hai (detto|indicato|suggerito|trovato), (della|nella) lista"
  one: "(quello|quella) (di|del|della|dello|dell|in|a|al|alla|su|sul|sulla)"
  article: "il, la, lo, l, al, alla, allo, all, dal, dalla, nel, nella"
