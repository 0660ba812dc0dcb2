# ../en/text.yml explains this file.
stop: >-
  ja on oli ovat se ne tai seka myos kun etta joka jossa jonka voi voit kuin ole sen niin
  aina aivan ehka ihan jalkeen johon jokin joku jos josta jotain jotka kaikki kanssa koska mika missa mista mita meidan meilla minun minulla mulla
  naita nama noin olen olemme olisi olla ollut onko oon paljon sielta siella siina siita sinne sita taalla taalta tama taman tassa tasta todella tosi tuo viela vaikka
fillers: katu kadut katuja reitti reittiä reitin tietä teitä alue alueita paikka paikkoja kävely pitkin kautta lähellä mahdollisimman oikein melko hieman
lessening: vähemmän vähiten vältä välttää välttäen kaukana kauas
generic: kaunis kaunista kauniita kiva kivaa nätti viihtyisä viehättävä näköala näkymät maisema vanha perhe hauska siisti
lodgings: asunto asunnon asunnossa huoneisto yksiö kaksio kolmio huone huonetta makuuhuone kylpyhuone sänky keittiö vuokra vuokrataan neliötä
outdoors: katu kadulla kadun kuja tori aukio puisto puiston kaupunginosa alue alueella naapurusto ranta rannalla
ambiguous: vettä merta rauha nousu aito kallis ruoka ruokaa treffit puhdas suojassa autoja vessa koira
stemming: {telling: "ä|ö|aa|ii.|uu|yy|kk|[aeiou]j[aeo]|(ais|ois|uis)[aeist]"}
negation:
  not: ei, eika, ilman, eivät, emme, enkä, ettei, älä, ei enää, ei koskaan, ei lainkaan, ei ollenkaan, ei yhtään
  hardly: tuskin, ei kovin
  or: tai
  but: mutta, vaan, vaikka, kuitenkin
  only: ainoastaan, pelkästään
contacts:
  dot: piste
  at: ät, miukumauku
  digits: nolla, yksi, kaksi, kolme, neljä, viisi, kuusi, seitsemän, kahdeksan, yhdeksän
