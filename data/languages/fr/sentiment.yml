# ../en/sentiment.yml explains this file.
negative: |
  service lamentable, et on paie un abonnement pour ça
  une demi-heure sous la pluie à l'arrêt, merci bien
  encore bloqués, je vais encore arriver en retard au boulot
  y en a marre, c'est tous les jours pareil
  serrés comme des sardines et pas de clim
  le chauffeur m'a fermé la porte au nez
  aucune annonce, personne pour nous renseigner
  ça pue dans la rame, c'est dégoûtant
  les prix augmentent et y a de moins en moins de bus
  super, supprimé, ma journée commence bien
  vous vous moquez du monde
  j'ai raté ma correspondance à cause de vous
  je suis tanné d'attendre, ça a pas d'allure
  je me sens pas en sécurité le soir sur cette ligne
neutral: |
  à quelle heure passe le premier métro le dimanche ?
  on peut monter avec un vélo ?
  où acheter un ticket à la journée
  je suis dans le tram, j'arrive dans dix minutes
  trafic interrompu entre les deux stations en raison d'un incident technique
  la ligne 5 est déviée jusqu'à ce soir
  préavis de grève pour jeudi prochain
  l'arrêt est déplacé pendant les travaux
  pour info l'ascenseur est en panne
  les nouveaux horaires sont en ligne
  quelqu'un sait si ça roule ?
  d'habitude je change à la gare
positive: |
  merci beaucoup pour votre aide
  conducteur adorable, il m'a attendue
  les nouvelles rames sont vraiment top
  à l'heure et propre, rien à redire
  bravo aux agents, très bien géré
  toujours une place assise, j'adore cette ligne
  pas mal du tout, plus rapide qu'en voiture
  on m'a aidée avec la poussette, ça fait plaisir
  nickel, tout s'est bien passé
  quelle vue ce matin depuis le tram
  ça roule même sous la neige, chapeau

labels: {negative: négatif négative, neutral: neutre, positive: positif}
