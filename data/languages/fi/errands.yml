# ../en/errands.yml explains this file.
taxi: "taksi, taksi(a|n|lla), taksikyy*, taxin, uberi*"
weather: "sääennuste*, säätä, säätiedot*, (millainen|millanen|mikä|huomisen|päivän) sää, sää (on|huomenna|tänään), keli, sataa*, sateenvarjo*, pakkas*, lämpötila*"
booking: "varaa*, varata, varaus*, varauks*, varais*, lippu*, liput, lipun, pöytä*, pöydän, tilaa, tilata"
call: "soita, soittaa, soittais*, soitatko, ota yhteyttä"
lodging: "hotelli(in|lle|ni|mme|ini|imme), hostelli(in|lle), respa*, vastaanot*"
place: "sinne, sieltä, siellä, niille, heille, pöytä*, pöydän, ravintola(an|sta), kahvila(an|sta), museo(on|sta)"
