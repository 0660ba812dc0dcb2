timeline: The tour's stops
swap: Swap {place} for something else
drop: Leave out {place}
wait: wait {time}
