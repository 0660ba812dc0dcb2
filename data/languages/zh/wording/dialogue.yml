list.comma: "、"
quoted: "“{text}”"
day.today: 今天
day.tomorrow: 明天
day.at: "{day}{clock}"
day.just_now: 刚刚
read_as: 我把“{said}”理解为{meant}。
place.here: 当前位置
place.pin: 标记的地点

talk.greet: 你好！告诉我你想去{city}的哪里、喜欢什么样的路，我来帮你找。
talk.help: "我是{name}，帮你在{city}找合心意的路，而不只是最快的路。"
talk.thank: 不客气，一路愉快！
talk.goodbye: 再见，一路顺利！
talk.okay: 好的，还有需要随时告诉我。
talk.never_mind: 没问题，想去哪里再告诉我。
talk.restart: 我们重新开始。你想去哪里？
talk.language: 好的，我们说中文。你想去哪里？
talk.languages: 我会{languages}，用其中任何一种跟我说就行。
talk.no_trip: 还没有规划路线。请告诉我从哪里出发、要去哪里。
talk.nothing_to_undo: 没有更早的路线可以恢复。
talk.nothing_to_choose: 现在没有可选的列表。请告诉我你想去哪里。
talk.old_button: "那个按钮所属的路线已经不在了，所以我没有做任何更改。请直接告诉我你想要什么。"
choose.out_of_range: 只有{count}个可选。

help.1_routes: • 可以规划步行、轮椅、骑车或开车的路线和环线，按你的喜好（安静、绿树多、照明好等）和时间来找。
help.2_edits: • 之后还能修改：“绿一点”“短一点”“经过大教堂”“不要楼梯”“返程”“撤销”。
help.3_questions: • 也可以问“为什么走这条路？”“怎么走？”“哪里热闹？”。
help.9_forget: • 对话只保留一天。说“忘记我”可以立即删除。

decline.off_topic: 抱歉，这个我帮不上忙。我可以在{city}帮你找路线或环线，安静的、绿树多的、热闹的都行。
decline.unavailable: 抱歉，这里还不能做这件事。我可以在{city}规划路线或环线，或者告诉你哪里安静、哪里热闹。
decline.bad_value: 里面有我无法使用的数值，所以没有做任何改动。能换个说法吗？

example.way: 从{origin}到{destination}，走安静的路
example.loop: 从{origin}出发绕一圈，30分钟，绿树多一点
example.streets: 哪里热闹？
button.my_trip: 回到我的路线

talk.forget: "下一条消息将开始新的对话。"
talk.unchanged: "好的，我没有做任何更改。"
talk.privacy: "我不保存你的消息原文，对话会在最后一条消息的一天后删除。"
forget.llm: "消息也可能连同当前请求的类型一起发送给语言模型来解读，但不附带你的位置或身份。该模型的运营方可能会保存消息。"
forget.kept: "我保存着{things}。"
forget.ask: "要全部删除吗？删除后无法恢复。"
forget.done: "已删除{things}。"
forget.conversation: "本次对话（行程和地点）"
forget.notes: "你的{count}条留言"
forget.reports: "{count}条交通报告"
forget.opinions: "{count}条线路评价"
forget.exchanges: "你随评价发送的{count}段对话"
forget.counts: "唯一的例外是你同意随评价发送的消息，它会连同回复保存{days}天。我还会统计请求次数以及多人问过的地点和词语，但不记录是谁问的。"
access.kept_step_free: "按你之前的要求，我仍在避开台阶。从现在起可以走楼梯吗？"
access.kept_wheelchair: "按你之前的要求，我仍按轮椅规划路线。从现在起改为步行并允许走楼梯吗？"
access.still: "我仍会避开台阶。"
access.stairs_again: "现在可以走楼梯了。"
unused.whole: "“{said}”我没有处理。"
unused.part: "“{said}”中有一部分我无法照办。"
unused.unnamed: "其中有一部分在这里不适用，我没有采用。"
decline.not_understood: "我没能理解，所以没有做任何更改。能换个说法吗？"
decline.too_costly: "这超出了我一次能计算的范围，所以没有做任何更改。请减少途经点或偏好，或缩短行程。"
button.keep: "不，保持不变"
button.forget: "全部删除"
button.allow_steps: "允许走楼梯"
talk.noted: "明白了。如果想因此调整去哪里或怎么走，告诉我就好。"
talk.no_tour: "我们还没有安排游览行程。告诉我你有多少时间，我来安排。"
talk.lodging: "好的，我记住了：你住在{place}。"
lodging.ask: "你住在哪里？告诉我名称或地址，我会记住。"
unused.later: "等这个确定后，我再处理“{said}”。"
edit.afresh: "这是一段新行程，之前的途经点、限制和时间不再适用。"
edit.not_in_trip: "“{said}”不在这段行程里，所以没有可去掉的。"
events.unknown: "我没有{city}的活动信息，不过可以推荐一些景点。"
errand.taxi: "我不能叫车，但可以帮你找出租车站。"
errand.taxi_rank: "出租车站"
errand.weather: "我没有天气预报，但可以帮你挑阴凉或有遮挡的路。"
errand.booking: "我不能预订或购买，需要你直接联系对方。"
errand.call: "我不能打电话，但可以帮你查号码。"
talk.not_right: "好的，我没有做任何改动。如果哪里不对，告诉我要改什么。"
decline.no_plan: "目前还没有可以这样修改的安排。告诉我你想去哪里，或者在找什么。"
edit.back_without: "回程不再经过{place}。"
edit.stop_has_no_time: "路线无法为途经点设定时间，所以没有按时间安排“{said}”。游览行程可以。"
edit.near_what: "我不确定是什么要靠近“{said}”，所以地点没有变。"
button.past: "经过{place}"
list.either: "{one}或{other}"
