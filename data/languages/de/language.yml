# ../en/language.yml explains this file.
name: Deutsch
called: [german, deutsch, tedesco, saksa, allemand, alemán, ドイツ語, 德语, 德語, 德文]
rank: 6
script: Latin
time_zones: [Europe/Berlin, Europe/Vienna, Europe/Zurich, Europe/Vaduz, Europe/Busingen]
schema_locales: [de]
speech: de-DE
phone: {recogniser: de-DE, language: de-DE, voice: Polly.Vicki}
spoken_amounts: {1 Stunde: eine Stunde, 1 Minute: eine Minute, 1 Kilometer: ein Kilometer}
capital_nouns: true
has_cases: true
