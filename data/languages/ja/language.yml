# ../en/language.yml explains this file.
name: 日本語
called: [japanese, giapponese, japani, japonais, japonés, 日本語, 日语, 日文, にほんご]
rank: 2
script: Japanese
spaces: false
time_zones: [Asia/Tokyo]
schema_locales: [ja]
speech: ja-JP
phone: {recogniser: ja-JP, language: ja-JP, voice: Polly.Mizuki}
