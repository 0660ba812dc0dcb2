timeline: Le tappe del tour
swap: Sostituisci {place}
drop: Togli {place}
wait: attesa di {time}
