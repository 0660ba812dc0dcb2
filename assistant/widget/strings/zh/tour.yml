timeline: 游览行程
swap: 把{place}换成别的
drop: 去掉{place}
wait: 等候{time}
