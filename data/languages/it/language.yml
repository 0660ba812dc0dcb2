# ../en/language.yml explains this file.
name: Italiano
called: [italian, italiaa, italiaksi, italien, イタリア語, 意大利, 義大利]
rank: 4
script: Latin
noun_first: true
borrowed: true
time_zones: [Europe/Rome, Europe/San_Marino, Europe/Vatican]
schema_locales: [it]
speech: it-IT
phone: {recogniser: it-IT, language: it-IT, voice: Polly.Bianca}
spoken_amounts: {1 ora: un'ora, 1 minuto: un minuto, 1 chilometro: un chilometro}
