// GPX of the very line on the map. Asking the server to plan it again could give another.

import { h } from "../dom.js";

const GPX = "http://www.topografix.com/GPX/1/1";

export function downloadGpx(route, name) {
  const xml = document.implementation.createDocument(GPX, null);
  const node = (tag, attributes, ...children) => {
    const element = xml.createElementNS(GPX, tag);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.append(...children);
    return element;
  };
  const points = route.geometry.coordinates.map(([lon, lat]) => node("trkpt", { lat, lon }));
  const licence = node("license", {}, "https://opendatacommons.org/licenses/odbl/");
  const gpx = node(
    "gpx",
    { version: "1.1", creator: "Wayword" },
    node("metadata", {}, node("copyright", { author: "OpenStreetMap contributors" }, licence)),
    node("trk", {}, node("name", {}, name), node("trkseg", {}, ...points)),
  );
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(gpx)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/gpx+xml" }));
  h("a", { href, download: "wayword.gpx" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
