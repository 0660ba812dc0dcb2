add: メモを追加
placeholder: この場所について伝えたいことは？
public: 誰でも読めます。名前は表示されません。
send: 追加
drag: ピンをドラッグするとメモを移動できます。
moved: メモをここへ移動
pin: メモ：{text}
by_visitor: 利用者のメモ（{date}）
on_map: メモを地図で見る
reported: 通行止めの報告（未確認）
confirmed: 市が通行止めを確認
title: メモ
list_queue: 確認待ち
list_accept: 掲載中
list_reject: 不掲載
count: '{count}件'
first: 最初の{count}件を表示しています。
none: ありません。
accept: 承認
only_warn: 注意のみ
reject: 却下
reopen: 通行止めを解除
close: 通行止め…
erase: 消去
sure: このメモを完全に消去しますか？
days: 通行止めの日数
radius: 半径（m）。0 は最寄りの区間のみ
confirm: ルートから除外する
cancel: キャンセル
closed: '{distance}を通行止めにしました。'
geojson: すべて GeoJSON で保存
csv: すべて CSV で保存
