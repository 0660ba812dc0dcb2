# ../en/errands.yml explains this file.
taxi: "taxi, taxis, taxe, uber"
weather: "wetter*, regen, regnet, regnen, schnee, schneit, schneien, regenschirm, temperatur, wie viel grad"
booking: "buch, buche, buchen, buchung, reservier*, ticket, tickets, eintrittskarte*, karten, billett*, tisch, bestell*"
call: "anruf*, ruf ~ an, rufe ~ an, telefonier*, kontaktier*"
lodging: "(im|das|mein|meinem|unser|unserem|beim) (hotel|hostel), rezeption, unterkunft"
place: "dort, da, denen, tisch, (im|das|dem|diesem|beim) (restaurant|lokal|café|museum|laden), in der bar"
