# ../en/plans.yml explains this file.

boat: bateau, bateaux, navire, traversée en (bateau|ferry)

stops:
  between: "entre"
  after: "après [avoir vu|avoir visité|la visite de|la visite du] [le|la|les|l|un|une|mon|ma|notre]"
  before: "avant [de voir|de visiter] [le|la|les|l|un|une|mon|ma|notre]"
  then: "(puis|ensuite|pis|et après|et enfin) [à|par|vers] [le|la|les|l|un|une|au|aux]"
  in_order: "dans (cet|l|le même) ordre"
  another: "(un|une) (autre|deuxième|troisième), un second, une seconde, encore (un|une)"
  only: "(un seul|une seule|juste un seul|seulement un|seulement une|qu'un seul|qu'une seule)"
  then_only: "suffit, ça suffit, suffira, une seule fois"
  with: "(avec|qui (a|sert|vend|fait)|pour (acheter|prendre|boire|manger)|pour) [le|la|les|un|une|du|de la|de l|des]"
  no_place: "tout, ça, cela, que, qu, on, je, j, nous, avoir, être, midi, demain, hier, de (partir|rentrer), d (arriver|aller)"
  ignored: >-
    pas ~ dans (cet|l) ordre, pas [juste] (après|avant), après-midi, avant-midi, après-demain, avant-dernier, avant-dernière,
    (fini*|termin*|commenc*) avec [le|la|un|une]

stop: "étape, étapes, arrêt, arrêts, halte"

cues:
  instead: "à la place, au lieu (de|du|d), plutôt que"
  train: "(mon|notre|le|un) (train|tgv|car)"
  ship: "bateau, croisière, paquebot, navire"
  flight: "(mon|notre|le|un) vol, avion"
  no_connection: "(en|du) (train|avion), (train|vol|avion) (arrive|atterrit)"
  afterwards: "après, ensuite"
  children: "enfant, enfants"
  seeing: "(voir|visiter) (l'essentiel|la ville|les monuments|le centre), incontournables"
  appointment: "réunion, rendez-vous, réservation, spectacle, entretien"
pointing:
  that: "ce, cet, cette"
  then_that: "de tout à l heure, de la liste"
  one: "(celui|celle) (de|du|de la|de l|sur|à)"
  article: "le, la, l, au"
