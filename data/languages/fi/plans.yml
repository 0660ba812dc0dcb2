# data/languages/en/plans.yml explains the lists.

boat: laiva, laiva(a|lla|t|an), laivoja, vene, venettä, veneellä, (lautta|laiva)matka*

stops:
  between: "väliin, välissä, välille, välillä"
  after: "sen jälkeen kun [olen|oon|ollaan|olemme] [käynyt|käyny|käyty|käyneet|nähty]"
  before: "ennen, ennen kuin (menen|mennään|menemme)"
  then_after: "jälkeen"
  then: "ja sit, [ja] (sitten|sen jälkeen|sieltä|lopuksi|lopuks|seuraavaksi) [vielä|johonkin]"
  in_order: "(tässä|tuossa|tossa|täs|siinä|samassa|annetussa) järjestyksessä"
  another: "vielä (yksi|yks|yhden|toinen|toisen), toinenkin, toisenkin, toiseenkin"
  only: "(vain|vaan|ainoastaan) (yksi|yks|yhden|yhteen|yhdessä)"
  then_only: "riittää, vain kerran, vaan kerran"
  with: "(jossa|missä) on, (josta|mistä) (saa|sais|saisi), joka myy, ostamaan, hakemaan"
  no_place: "kaikkea, sitä, tätä, kuin, pimeää, pimeän*, lähtöä, #"
  ignored: "ei ~ (tässä|tuossa|tossa) järjestyksessä, ei ennen"

stop: "pysähdy*, välipysähdy*, etappi, etapin, kohde, kohteen, kohdetta"

cues:
  instead: "sijaan, sijasta, tilalle, tilalla"
  train: "juna, junani, junamme, junaan, junalle, bussini, bussimme"
  ship: "laiva*, risteily*, lautta, lautalle"
  flight: "lentoni, lentomme, lennolle, lento (lähtee|on), koneeni"
  no_connection: "juna saapuu"
  afterwards: "jälkeen, sen jälkeen"
  children: "lapsi, lapset, lasten, lapsen, lapsille, lasta, lapsia"
  seeing: "nähtävyy*"
  appointment: "kokous, palaveri, varaus, esitys, haastattelu"
pointing:
  that: "se, sen, siihen, siinä, sinne, sitä, tuo, toi, tuohon, tohon, tuon, ton"
  then_that: "jonka mainitsit, listalta"
