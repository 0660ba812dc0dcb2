# ../en/spots.yml explains this file.
art_museum: taidemuseo, taidemuseo*
science_museum: museo
museum: museo, museot, museoita, museoi(hin|ssa|sta|den), museo(on|ssa|sta|n|a), näyttely*
zoo: eläinpuisto, eläintarh*, akvaario*, eläimet, eläimiä
amusement: huvipuisto, huvipuisto*, teemapuisto*
cathedral: katedraali, katedraal*, tuomiokirk*
church: kirkko, kirkko*, kirko(t|n|ssa|sta|ista|issa), kappeli, kappeleita
temple: pyhäkkö, pyhäkö*, pyhäkkö*, temppel*, moskeij*, synagog*, uskonto
palace: palatsi, palats*
castle: linna, linnat, linnoja, linnoitu*
market: tori tai kauppahalli, torit, toreja, kauppahall*, markkina*
garden: puutarha, puutarh*
park: puisto, puisto*, uimaran*, virkistys*
playground: leikkipaikka, leikkipaik*, leikkipuisto*
viewpoint: näköalapaikka, näköalapaik*, näkötorn*
gallery: taidegalleria, taidegalleri*, galleriat, gallerioita
square: aukio, aukio*
promenade: kävelykatu, kävelyka(tu|du)*, rantapromenad*
bridge: silta, sillat, siltoja
street: tunnettu katu
theatre: teatteri tai konserttisali, teatter*, konserttisal*, viihde
library: kirjasto, kirjasto*
baths: sauna tai kylpylä, saunat, saunoja, kylpyl*
shops: kauppakeskus, kauppakesku*, ostoskesku*, tavaratalo*, ostokset
plaque: muistomerkki, muistomerk*, muistolaat*
statue: julkinen taideteos, patsas, patsaa*, patsai*, veisto(s|ks*), suihkuläh*
monument: historiallinen kohde, monumentti, monumentteja, raunio*
building: merkittävä rakennus, rakennus, rakennuks*
sight: nähtävyys
