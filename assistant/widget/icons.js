// Icons, as strokes on a grid of 24.

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const PATHS = {
  arrive: "M6 21V4M6 5h12l-3 4 3 4H6",
  bike: `${ring(6, 16, 3.5)}${ring(18, 16, 3.5)}M6 16l4-7h6M18 16L15 6h-2M10 9l2.5 7L16 9M8 7h3`,
  cafe: "M5 8h11v6a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4zM16 9h2a2.5 2.5 0 0 1 0 5h-2",
  car: "M4 17v-5l2.5-6h11l2.5 6v5zM4 12h16M6.5 17v2M17.5 17v2M7.5 14.5h.1M16.5 14.5h.1",
  chevron: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  depart: ring(12, 12, 5),
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  follow: "M12 3l7.5 17L12 16l-7.5 4z",
  food: "M5 4v5a3 3 0 0 0 6 0V4M8 4v16M18 20V4c-3 2-4 6-3 10h3",
  globe: `${ring(12, 12, 8.5)}M3.5 12h17M12 3.5c-4.5 4.5-4.5 12.5 0 17c4.5-4.5 4.5-12.5 0-17`,
  good: "M5 12.5l4.5 4.5L19 7.5",
  hazard: "M12 4l9 16H3zM12 10v5M12 17.5h.1",
  heat: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  hotel: "M4 6v13M4 16h16v3M20 16v-3a3 3 0 0 0-3-3h-6v6M7.5 12.5h.1",
  left: "M17 20v-7a4 4 0 0 0-4-4H6M10 5L6 9l4 4",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5l-1 1M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1-1",
  locate: `${ring(12, 12, 6.5)}${ring(12, 12, 1.5)}M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3`,
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  minus: "M5 12h14",
  note: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  museum: "M4 9l8-5 8 5zM7 12v5M12 12v5M17 12v5M4 20h16",
  park: "M12 3l6.5 13h-13zM12 16v5",
  pin: `M12 21c-4.5-4.5-7-8-7-11a7 7 0 0 1 14 0c0 3-2.5 6.5-7 11z${ring(12, 10, 2)}`,
  plus: "M5 12h14M12 5v14",
  restart: "M11 5H7a3 3 0 0 0-3 3v9a3 3 0 0 0 3 3h9a3 3 0 0 0 3-3v-4M10 14l.8-3.6L18 3.2 20.8 6l-7.2 7.2z",
  right: "M7 20v-7a4 4 0 0 1 4-4h7M14 5l4 4-4 4",
  roundabout: `${ring(11, 11, 4)}M11 15v6M14 8l5-4M15 4h4v4`,
  route: `${ring(6, 18, 2)}${ring(18, 6, 2)}M8 18h7a3 3 0 0 0 0-6H9a3 3 0 0 1 0-6h7`,
  send: "M12 19V5M6 11l6-6 6 6",
  shop: "M6 8h12l1 12H5zM9 10V7a3 3 0 0 1 6 0v3",
  sight: "M12 4l2.5 5.3 5.7.7-4.2 4 1.1 5.7L12 17l-5.1 2.7L8 14l-4.2-4 5.7-.7z",
  slight_left: "M15 20v-7L8 6M8 12V6h6",
  slight_right: "M9 20v-7l7-7M16 12V6h-6",
  speaker: "M4 10v4h3.5l4.5 4V6l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  stairs: "M4 19h5v-5h5V9h5V5",
  station: "M9 4h6a3 3 0 0 1 3 3v10H6V7a3 3 0 0 1 3-3zM6 11h12M9 17l-2 3M15 17l2 3",
  straight: "M12 20V5M7 10l5-5 5 5",
  swap: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  transit: "M8 7h8a2 2 0 0 1 2 2v9H6V9a2 2 0 0 1 2-2zM6 13h12M8 3h8M12 3v4M9 18l-2 3M15 18l2 3",
  u_turn: "M17 20V9a4.5 4.5 0 0 0-9 0v7M4 12.5l4 4 4-4",
  undo: "M5 9h9.5a5 5 0 0 1 0 10H9M9 5L5 9l4 4",
  walk: `${ring(13, 4.5, 1)}M12.5 8.5L11 14l3.5 3v4M11 14l-3 7M7.5 12.5l1-3 4-1 2 3.5 3 1`,
  wheelchair: `${ring(10, 4.5, 1)}M10 8v6h6l2 5h2M10 10.5h5M7 11.5a5 5 0 1 0 7.2 5.7`,
};

/** An SVG element. */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** An icon of PATHS by name, or a view's own path. */
export function icon(name) {
  const svg = shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true });
  svg.append(shape("path", { d: PATHS[name] ?? name }));
  return svg;
}
