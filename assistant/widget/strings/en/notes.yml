add: Add a note
placeholder: What should others know about this spot?
public: Anyone can read it. Your name is not shown.
send: Add
drag: Drag the pin to move your note.
moved: Move my note here
pin: 'Note: {text}'
by_visitor: A visitor, {date}
on_map: Show a note on the map
reported: Reported as blocked, not confirmed
confirmed: Closed by the city
title: Notes
list_queue: To review
list_accept: On the map
list_reject: Rejected
count: 'Notes: {count}'
first: The first {count} are shown.
none: There are none.
accept: Accept
only_warn: Only warn
reject: Reject
reopen: Reopen the way
close: Close the way…
erase: Erase
sure: Erase this note for good?
days: Days closed
radius: Radius in metres (0 closes the nearest stretch)
confirm: Close it to routes
cancel: Cancel
closed: '{distance} of street is closed.'
geojson: Export all as GeoJSON
csv: Export all as CSV
