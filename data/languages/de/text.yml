# ../en/text.yml explains this file. Words that mean something in English posts are no stop words: "die", "war", "man".
stop: >-
  aber alle allem allen aller alles als auch auf aus bei beim bis bist da damit dann das dass dein deine dem den denn der des dich
  diese diesem diesen dieser dieses dir doch dort du durch ein eine einem einen einer eines er es etwas euch fur gibt habe haben
  hat hatte ich ihm ihn ihr ihre im ins ist jede jeden jeder kann konnen mein meine meinem meinen mich mir mit muss nach noch nur ob
  oder schon sehr sein seine sich sie sind um und uns unser unsere unter vom von vor waren weil wenn wer werden wie wieder wir
  wird wo wurde zu zum zur
fillers: straße straßen weg wege wegen strecke strecken gegend gegenden viertel ort orte ecke ecken viel viele vielen möglichst bisschen entlang nahe ganz richtig eher
lessening: weniger wenig wenige wenigen abseits fern meiden vermeiden
generic: schön schöne schönen schöner schönes hübsch hübsche aussicht ausblick familien
lodgings: wohnung wohnungen ferienwohnung zimmer schlafzimmer badezimmer bett betten unterkunft miete qm
outdoors: straße straßen gasse gassen allee platz viertel kiez stadtteil gegend ufer
ambiguous: eben ebene laut lauter sicher wasser essen lauf alternativ helle heller breit kies hafen markt sonne drinnen rosen lokale
endings:
  plural: {e: en, ei: eien, ung: ungen, keit: keiten, schaft: schaften, platz: platze, haus: hauser, markt: markte, o: os, ant: ants, ar: ars, el: els, ark: arks}
stemming: {telling: "[äöüß]|sch[^o]|cht(?!s?$)|tz|(ung|ungen|keit|lich|liche.?)$|^(in|an|am|so)$"}
negation:
  not: nicht, kein, keine, keinen, keinem, keiner, keinerlei, ohne, nie, niemals, weder, nicht mehr, nichts, nix
  hardly: kaum
  or: oder
  but: aber, sondern, jedoch, obwohl, allerdings
  only: nur, bloß
contacts:
  dot: punkt
  at: ät, klammeraffe
  digits: "null, eins, zwei, zwo, drei, vier, fünf, sechs, sieben, acht, neun"
