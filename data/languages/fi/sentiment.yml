# ../en/sentiment.yml explains this file.
negative: |
  taas jäi ratikka tulematta, myöhästyn töistä
  puoli tuntia pakkasessa pysäkillä eikä mitään tiedotusta
  kuski näki että juoksin ja laittoi ovet kiinni
  lippujen hinnat nousee ja vuoroja vaan karsitaan
  kiitti taas tästäkin, meni jatkoyhteys
  miten talvi voi yllättää joka ikinen vuosi
  vaunussa haisee ihan kamalalta
  niin täynnä ettei mahdu edes sisään
  sovellus veloitti kahdesti eikä kukaan vastaa
  en uskalla enää matkustaa tällä iltaisin
  ihan turha koko aikataulu
  nyt alkaa mennä hermot
neutral: |
  monelta viimeinen metro lähtee?
  saako junaan ottaa pyörän
  linja 4 ajaa poikkeusreittiä katutöiden vuoksi
  metroliikenne on keskeytetty teknisen vian takia
  pysäkki on siirretty kadun toiselle puolelle
  mistä voi ostaa päivälipun
  oon nyt bussissa, perillä vartin päästä
  uudet aikataulut tulevat voimaan maanantaina
  junat kulkevat jälleen
  vaihdan yleensä Pasilassa
positive: |
  kiitos kuskille joka jäi odottamaan
  uudet ratikat on tosi mukavia
  ajoissa perillä vaikka lunta tuli koko yön, hienoa
  lompakko löytyi ja sain sen heti takaisin, iso kiitos
  nopeampi kuin autolla, ei valittamista
  kuljettaja auttoi rattaiden kanssa
  aina siistiä ja istumapaikka löytyy
  kuulutus sai koko vaunun hymyilemään
  homma toimi kuin junan vessa
  jes, päästiin taas liikkeelle

labels: {negative: kielteinen negatiivinen, neutral: neutraali, positive: myönteinen positiivinen}
