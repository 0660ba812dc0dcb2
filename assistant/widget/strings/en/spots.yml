go: Take me there
go_to: To {place}
seen: Seen it
about: about {time}
near: What to see near here
list: Suggested spots
