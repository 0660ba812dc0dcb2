# The look of the route picture in messaging apps. Kinds are those of basemap.yml, drawn in this order.
colours: {land: "#efede6", text: "#1f2933", street: "#5d5f63", route: "#1a6fe0", shortest: "#5f6b76",
          start: "#12875a", end: "#d9303e", stop: "#7340a8"}
areas: {sea: "#a9d3ec", works: "#ebe9e6", park: "#cde8c1", grass: "#d9edcd", wood: "#bfdfb4", pitch: "#bfe3cb",
        sand: "#f3e9c9", water: "#a9d3ec", square: "#fbfaf7", building: "#ded8cc"}
# The colour, the width in points at zoom 15, and perhaps the colour of the edge.
lines:
  stream: ["#a9d3ec", 1]
  river: ["#a9d3ec", 3]
  path: ["#d2c9b8", 0.6]
  rail: ["#bdbcc2", 0.8]
  service: ["#ffffff", 1.2]
  pedestrian: ["#ffffff", 2.5]
  street: ["#ffffff", 3.5, "#cfc9bc"]
  secondary: ["#ffffff", 4.5, "#cfc9bc"]
  primary: ["#fdf0c8", 5, "#e6d3a0"]
  motorway: ["#fdf0c8", 6, "#e6d3a0"]
named_lines: [motorway, primary, secondary, street, pedestrian]
labels: {district: "#383c42", sight: "#8a4fb8", museum: "#8a4fb8", station: "#2f6cc4", park: "#37793d",
         water: "#3a7099", square: "#5d5f63"}
