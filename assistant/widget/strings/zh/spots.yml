go: 带我去
go_to: 去{place}
seen: 去过了
about: 约{time}
near: 这附近的景点
list: 推荐的景点
