own_name: Italiano
speech_locale: it-IT
language: Lingua
resize: Ridimensiona la chat
minutes: '{minutes} min'
hours: '{hours} h'
hours_minutes: '{hours} h {minutes} min'
m: '{m} m'
km: '{km} km'
