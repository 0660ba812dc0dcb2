# ../en/places.yml explains this file.

kinds:
  station: estação
  street: -gatan, rua, triq
  square: -torget, praça
  park: -parken
  cathedral: domkyrka
  church: -kyrka, igreja
  museum: museu
  theatre: teatern

describing:
  swedish: svenska

cities:
  helsinki: helsingfors
