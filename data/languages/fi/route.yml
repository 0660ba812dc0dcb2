# data/languages/en/route.yml explains the lists.

things:
  crossings: suojatie*, suojatei*, risteyk*, risteys*, ylityk*, ylitys*, (katua|katuja|tietä|teitä|kadun|tien) ~ (ylit*|yli), ylit* ~ (katua|katuja|tietä|teitä)
  traffic_lights: liikennevalo*, valo ohja*, punais* valo*
  crossing_aids: äänimerk*, ääniopast*, äänisignaal*, opaslaat*
  kerbs: reunakiv*, reunatu*
  lifts: hissi, hissi(ä|n|t|in|llä|ssä), hissejä, hisseillä
  stairs: portaat, portaita, portaiden, portaissa, portaikko*, rappuset, rappusia, raput, rappuja
  cobbles: mukulakiv*, nupukiv*, kivety*
  unpaved: sora, soraa, sorati*, hiekkati*, päällystämät*
  tunnels: tunnel*, alikul*
  unlit: valaisemat*, pimeä (kohta|pätkä|osuus)
  covered: katettu*, katon alla, katoks*, sateelta suojassa, sateensuoj*, sisätil*, sisäkautta
  bridges: silta, siltaa, siltoja, sillan, sillat
  tram_tracks: ratikat, ratikoita, (ratikka|raitiovaunu|raitiotie|spora)(kisko*|raite*), kiskoja, kiskot, raiteita
  one_way: yksisuuntai*
  pedestrian: kävelyka*, kävelyalue*
  pushing: talutt*, taluta*
  benches: penkki*, penkke*, penkit, penkin, istumapaik*
  ice: liukas*, liukka*, jäine*, jäistä, lunta, aurattu*, hiekoitettu*
  streets: (mitä|mitkä) (katuja|kadut|kautta|reittiä), mistä se (menee|kulkee)
  stops: pysähdy*, järjesty*
  parks: puisto, puisto(n|a|on|ssa|sta|ja|t|jen|ihin)
  other: (ei|en) (pääse|pysty|voi) ~ (portaita|rappusia)
shunning: vält*, pois, ilman
without: ilman, kiertää
not_minding: ei haittaa, käy kyllä
lasting: vält* aina, aina vält*, haluan aina, muista, jatkossa, tästä lähtien, ikinä
how_long: kauanko, kauan, montako minuuttia, (oisko|olisiko|onko) ~ nopeam*
modes:
  walk: kävel(len|isin|isimme|en|tynä), jalan
  bike: pyörällä, pyöräil(len|isin), fillarilla
  car: autolla, taksilla
  transit: (mikä|millä) (ratikka|ratikalla|bussi|bussilla), ratikalla, bussilla, julkisilla
