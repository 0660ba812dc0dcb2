// The map's colours. Both scales run one way in lightness, so that they read without colour vision.

export const COLOURS = {
  light: {
    land: "#efede6", sea: "#a9d3ec", water: "#a9d3ec", wood: "#bfdfb4", park: "#cde8c1", grass: "#d9edcd",
    pitch: "#bfe3cb", sand: "#f3e9c9", square: "#fbfaf7", works: "#ebe9e6",
    building: "#e2ddd3", buildingEdge: "#d3ccbf",
    street: "#ffffff", streetEdge: "#cfc9bc", major: "#fdf0c8", majorEdge: "#e6d3a0", path: "#b9ad9a", rail: "#bdbcc2",
    label: "#5d5f63", strongLabel: "#383c42", waterLabel: "#3a7099", halo: "#ffffff",
    marks: { sight: "#8a4fb8", museum: "#8a4fb8", station: "#2f6cc4", park: "#37793d", shop: "#5a7089", hotel: "#b9487c", cafe: "#b25e15", food: "#b25e15" },
    route: "#1a6fe0", routeEdge: "#ffffff", shadow: "#12352e", other: "#9fb9d2", shortest: "#5f6b76", highlight: "#ff3d81",
    fit: ["#f6b73c", "#3fb37f", "#065f5b"],
    heat: ["#f5dc8c", "#f79a4a", "#d6336c", "#5f1a8b"],
  },
  dark: {
    land: "#1b2128", sea: "#10304a", water: "#143a57", wood: "#1a3529", park: "#1d392c", grass: "#1e332a",
    pitch: "#1f3d35", sand: "#33322a", square: "#242b33", works: "#1f242a",
    building: "#262e37", buildingEdge: "#2f3843",
    street: "#3a4450", streetEdge: "#1b2128", major: "#55606b", majorEdge: "#1b2128", path: "#56626c", rail: "#464f5b",
    label: "#a9b3be", strongLabel: "#d5dce3", waterLabel: "#7fb2d8", halo: "#171c22",
    marks: { sight: "#c7a0ea", museum: "#c7a0ea", station: "#8ab6f5", park: "#86c78d", shop: "#a3b6ca", hotel: "#eb9bc0", cafe: "#eeb06f", food: "#eeb06f" },
    route: "#62a8ff", routeEdge: "#0d1216", shadow: "#000000", other: "#5f7f99", shortest: "#b3bec8", highlight: "#ff6fa3",
    fit: ["#c77f26", "#43b883", "#9cf7d8"],
    heat: ["#3d2a66", "#b5367a", "#f98c4b", "#fdf3a7"],
  },
};

/** A MapLibre expression that spreads colours over a value from 0 to 1. */
export const ramp = (value, colours) => [
  "interpolate",
  ["linear"],
  value,
  ...colours.flatMap((colour, index) => [index / (colours.length - 1), colour]),
];
