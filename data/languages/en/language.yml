# What sets this language apart. `Facts` in engine/language/codes.py describes the fields.
name: English
called: [english, inglese, englanti, englannik, englisch, anglais, inglés, 英語, 英文]
rank: 1
locale: en-GB
script: Latin
schema_locales: [en, en-GB]
speech: en-US
phone: {recogniser: en-GB, language: en-GB, voice: Polly.Amy}
joints: [["fewer ", "(road traffic|greenery|water|public art|industry|street lighting|drinking water)$", "less "]]
