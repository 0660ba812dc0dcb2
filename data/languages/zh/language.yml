# ../en/language.yml explains this file.
name: 中文
called: [chinese, mandarin, cinese, kiina, chinesisch, chinois, chino, 中国語, 中文, 汉语, 普通话, 国语, 华语]
rank: 3
script: Han
spaces: false
joins_with_and: false
name_tags: [name:zh-Hans, name:zh-Hant]
time_zones: [Asia/Shanghai, Asia/Urumqi, Asia/Taipei, Asia/Hong_Kong, Asia/Macau]
schema_locales: [zh-CN, zh-TW]
speech: zh-CN
phone: {recogniser: cmn-Hans-CN, language: cmn-CN, voice: Polly.Zhiyu}
