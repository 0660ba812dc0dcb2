"""Public transport: lines and timetables, journeys, disruptions and riders' opinion."""
