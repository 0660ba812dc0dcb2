# ../en/language.yml explains this file.
name: Suomi
called: [finnish, suomi, suomea, suomeksi, suomeen, suomen, finlandese, finnisch, finnois, finlandais, finés, finlandés, フィンランド語, 芬兰, 芬蘭]
rank: 5
script: Latin
time_zones: [Europe/Helsinki]
schema_locales: [fi]
speech: fi-FI
phone: {recogniser: fi-FI, language: fi-FI, voice: Polly.Suvi-Neural}
has_cases: true
