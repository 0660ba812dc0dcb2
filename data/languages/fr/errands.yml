# ../en/errands.yml explains this file.
taxi: "taxi, taxis, vtc, chauffeur"
weather: "météo, prévisions, quel temps, pleuvoir, pleut, pleuvra, pluie, neige, neiger, parapluie, (fera|fait|faire) (beau|froid|chaud), fait combien"
booking: "réserv*, résa, billet, billets, une table, commande, commander, commandez"
call: "appelle, appeler, appelez, téléphoner, téléphonez, téléphone-leur, contacte, contacter, contactez"
lodging: "(l|mon|notre) (hôtel|auberge), la réception"
place: "là-bas, leur, chez eux, appelle-les, appelez-les, une table, (le|ce) (resto|restaurant|musée|café|bar|magasin), cet endroit"
