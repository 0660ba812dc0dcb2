region: Map
canvas: Map of {city}. Arrow keys move it, and Enter chooses its centre.
unavailable: This browser cannot draw the map. The chat still works.
locate: Show my location
zoom_in: Zoom in
zoom_out: Zoom out
no_position: Your location is not available. Allow it for this site, or tap the map.
outside: You are outside the map of {city}. Tap the map instead.
heat: Heat map
heat_word: Word for the heat map
heat_placeholder: 'Any word: quiet, coffee…'
heat_close: Close the heat map
heat_unknown: I have no map for “{word}”. Try another word.
heat_read_as: I read “{word}” as “{guess}”.
less: Less
more: More
