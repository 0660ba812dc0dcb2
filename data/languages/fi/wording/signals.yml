# In the partitive, which follows "enemmän" and "vähemmän".
signal.traffic: autoliikennettä
signal.own_traffic: autoliikennettä
signal.motorways: moottoriteitä
signal.railways: rautateitä
signal.signals: liikennevaloja
signal.stops: pysäkkejä
signal.stations: asemia
signal.greenery: vehreyttä
signal.parks: puistoja
signal.woods: metsää
signal.trees: puita
signal.flowers: puutarhoja ja kukkaistutuksia
signal.cherry_trees: kirsikkapuita
signal.autumn_trees: ruskapuita
signal.water: vettä
signal.water_view: vettä
signal.marinas: veneitä
signal.views: näköalapaikkoja
signal.hills: mäkiä
signal.bustle: kauppoja ja kahviloita
signal.centre: kauppoja ja kahviloita
signal.shops: kauppoja
signal.malls: kauppakeskuksia
signal.everyday: lähikauppoja
signal.fashion: muotiliikkeitä
signal.luxury: luksusliikkeitä ja -hotelleja
signal.bargains: edullisia paikkoja
signal.souvenirs: matkamuistokauppoja
signal.embassies: suurlähetystöjä
signal.offices: toimistoja
signal.hotels: hotelleja
signal.eateries: ruokapaikkoja
signal.delicacies: herkkukauppoja
signal.cafes: kahviloita
signal.bars: baareja
signal.clubs: yökerhoja
signal.markets: toreja
signal.heritage: historiallisia kohteita
signal.landmarks: merkittäviä rakennuksia
signal.worship: kirkkoja ja muita pyhäkköjä
signal.sights: nähtävyyksiä
signal.museums: museoita
signal.galleries: gallerioita
signal.artworks: julkista taidetta
signal.stages: teattereita ja elokuvateattereita
signal.books: kirjastoja ja kirjakauppoja
signal.campuses: korkeakouluja
signal.buildings: rakennuksia
signal.towers: korkeita tai uusia rakennuksia
signal.homes: asuintaloja
signal.industry: teollisuutta
signal.waste: jätealueita
signal.bins: roska-astioita
signal.lamps: katuvaloja
signal.toilets: vessoja
signal.benches: penkkejä
signal.drinking_water: juomavesipisteitä
signal.play: leikkipaikkoja
signal.dog_parks: koirapuistoja
signal.sport: urheilukenttiä
signal.own_path: autottomia väyliä
signal.own_street: varsinaisia katuja
signal.own_residential: asuinkatuja
signal.pedestrian: kävelykatuja
signal.lighting: katuvaloja
signal.covered: katettuja osuuksia
signal.underpass: alikulkuja
signal.wide: leveitä jalkakäytäviä
signal.narrow: kapeita kujia
signal.cobbles: mukulakiviä
signal.unpaved: päällystämättömiä osuuksia
signal.smooth: sileää pintaa
signal.stairs: portaita
signal.slope: mäkiä
signal.cycleways: pyöräteitä
