# The columns of input files: each one's type, and the other headings that it goes by, best first.
# Case, accents, spaces, punctuation and a unit in brackets do not matter. A column not listed is text.
lat: {type: degrees, headings: [latitude, latitudine, latitud, breitengrad, 緯度, ycoord, point y, y]}
lon:
  type: degrees
  headings: [longitude, lng, long, longitudine, longitud, längengrad, 経度, xcoord, point x, x]
geometry: {type: geometry, headings: [wkt, geom, the geom, wkt geom, shape]}
text:
  type: text
  headings: [full text, comment, comments, message, content, body, post, tweet, review, reviews, caption,
    description, testo, commento, descrizione, recensione, 本文, テキスト, コメント, 内容, 文本, 评论, 正文, tags, title]
author:
  type: key
  headings: [author id, user, user id, username, screen name, owner, host id, uid, autore, utente, ユーザー, 投稿者,
    作者, 用户]
user:
  type: key
  headings: [user id, username, visitor, visitor id, author, uid, utente, visitatore, ユーザー, 用户]
id: {type: key, headings: [post id, spot id, poi id, place id, identifier, codice, 番号, 编号]}
spot: {type: key, headings: [spot id, poi, poi id, place, place id, luogo, スポット, 景点]}
trip: {type: key, headings: [trip id, seq id, sequence, session, viaggio]}
time:
  type: time
  headings: [timestamp, datetime, created at, created, date taken, taken, posted, visited at, data ora, ora, orario,
    日時, 時刻, 時間]
date: {type: time, headings: [day, data, 日付, 日期]}
name: {type: text, headings: [place name, spot name, poi name, title, nome, 名前, 名称]}
category: {type: text, headings: [type, theme, kind, categoria, カテゴリ, 分類, 类别]}
hours: {type: text, headings: [opening hours, opening times, orari, orario di apertura, 営業時間, 开放时间]}
minutes: {type: number, headings: [visit minutes, duration, durata, 所要時間]}
alias: {type: text, headings: [nickname, also known as, other name, soprannome, 別名, 通称]}
place: {type: text, headings: [name, place name, official name, luogo, nome, 場所, 名称, 地点]}
value: {type: number, headings: [score, level, rating, measurement, valore, 値]}
sentiment: {type: text, headings: [label, polarity, airline sentiment, class, etichetta, polarità, 感情, ラベル, 情感, 标签]}
word: {type: text, headings: [quality, query, parola, 単語, 词]}
