own_name: 日本語
speech_locale: ja-JP
language: 言語
resize: チャットの高さを変える
minutes: '{minutes}分'
hours: '{hours}時間'
hours_minutes: '{hours}時間{minutes}分'
m: '{m} m'
km: '{km} km'
