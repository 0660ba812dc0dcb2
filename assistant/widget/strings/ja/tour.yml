timeline: コースの行程
swap: '{place}をほかの場所に替える'
drop: '{place}を外す'
wait: '{time}待ち'
