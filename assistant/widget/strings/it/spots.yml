go: Portami lì
go_to: A {place}
seen: Già visto
about: circa {time}
near: Cosa vedere qui vicino
list: Luoghi consigliati
