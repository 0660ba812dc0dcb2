add: 添加留言
placeholder: 关于这里，你想告诉大家什么？
public: 所有人可见，不显示你的名字。
send: 添加
drag: 拖动标记可以移动留言。
moved: 把留言移到这里
pin: 留言：{text}
by_visitor: 访客留言，{date}
on_map: 在地图上查看留言
reported: 有人报告无法通行，尚未确认
confirmed: 市政方已确认封闭
title: 留言
list_queue: 待审核
list_accept: 已显示
list_reject: 未通过
count: '{count}条'
first: 仅显示前{count}条。
none: 没有留言。
accept: 通过
only_warn: 仅提醒
reject: 拒绝
reopen: 解除封闭
close: 封闭道路…
erase: 删除
sure: 要永久删除这条留言吗？
days: 封闭天数
radius: 半径（米），0 表示最近的路段
confirm: 从路线中排除
cancel: 取消
closed: 已封闭{distance}道路。
geojson: 全部导出为 GeoJSON
csv: 全部导出为 CSV
