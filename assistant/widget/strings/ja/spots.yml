go: ここへ案内
go_to: '{place}へ'
seen: もう見た
about: 約{time}
near: この近くの見どころ
list: おすすめの場所
