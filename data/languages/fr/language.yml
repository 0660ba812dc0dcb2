# ../en/language.yml explains this file.
name: Français
called: [french, français, francese, francés, französisch, ranska, フランス語, 法语, 法語, 法文]
rank: 7
script: Latin
noun_first: true
time_zones: [Europe/Paris, Europe/Brussels, Europe/Luxembourg, Europe/Monaco]
schema_locales: [fr]
speech: fr-FR
phone: {recogniser: fr-FR, language: fr-FR, voice: Polly.Celine}
spoken_amounts: {"1\u00a0heure": une heure, 1 minute: une minute}
first_day: 1er
joints: [["de ", "[aeiouéèêœ]", "d'"]]
