title: Start, end and way of travel
origin: Start
destination: Destination
origin_placeholder: Choose a start, or tap the map
destination_placeholder: Choose a destination
suggestions: Suggestions
swap: Swap start and end
walk: On foot
wheelchair: By wheelchair
bike: By bike
car: By car
transit: By public transport
point: Point on the map
my_location: My location
use_my_location: Use my location
set_origin: 'Start: {place}'
set_destination: 'Destination: {place}'
set_via: 'Stop: {place}'
start_here: Start here
end_here: Go here
stop_here: Add a stop
link_copied: Link copied. It shows this trip, and not your conversation.
copy_link: Copy this link
open_link: Open the shared trip
broken_link: This link is incomplete. Ask for it again.
say_origin: from {place}
say_destination: to {place}
