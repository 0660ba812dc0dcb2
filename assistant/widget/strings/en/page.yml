own_name: English
speech_locale: en-US
language: Language
resize: Resize the chat
minutes: '{minutes} min'
hours: '{hours} h'
hours_minutes: '{hours} h {minutes} min'
m: '{m} m'
km: '{km} km'
