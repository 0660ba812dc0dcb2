// What the map has in view.

import { emit } from "../events.js";
import { LngLatBounds } from "../vendor/maplibre-gl/maplibre-gl.mjs";
import { map } from "./map.js";

let framed = null; // what to keep in view when the map's size changes, until the visitor moves it

/** Moves the map to show these [lon, lat] points. */
export function frame(points, { maxZoom = 16.5 } = {}) {
  if (!map || !points.length) return;
  emit("frame");
  framed = null;
  map.resize();
  framed = { points, maxZoom };
  fit(framed, 600);
}

map?.on("resize", () => framed && fit(framed, 0));
map?.on("movestart", ({ originalEvent, following }) => (originalEvent || following) && (framed = null));

function fit({ points, maxZoom }, duration) {
  const bounds = points.reduce((box, point) => box.extend(point), new LngLatBounds());
  const { clientWidth, clientHeight } = map.getContainer();
  const [x, y] = [Math.min(clientWidth * 0.15, 120), Math.min(clientHeight * 0.17, 110)];
  const controls = Math.min((document.getElementById("over-map")?.offsetHeight ?? 0) + 54, clientHeight * 0.35);
  const padding = { left: x * 0.7, right: x * 1.3, top: Math.max(y, controls), bottom: y };
  map.fitBounds(bounds, { padding, maxZoom, duration });
}

export const letGo = () => (framed = null);
