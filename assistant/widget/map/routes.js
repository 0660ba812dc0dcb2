// Routes on the map. A route is a GeoJSON feature as /api/route gives it.

import { ramp } from "./colours.js";
import { addPin, line, removeOverlay, setOverlay } from "./scene.js";
import { byZoom } from "./style.js";

export const stroke = (colour, width, paint = {}) => ({
  type: "line",
  layout: { "line-cap": "round", "line-join": "round" },
  paint: { "line-color": colour, "line-width": byZoom(11, width * 0.6, 15, width, 18, width * 1.4), ...paint },
});

/** Draws a route, each stretch coloured by its fit to the wishes. Several routes need an `id` each. */
export function drawRoute(route, id = "route") {
  const points = route.geometry.coordinates;
  const { point = [0], fit = [] } = route.properties.stretches ?? {};
  setOverlay(`${id}-edge`, {
    features: [line(points)],
    layers: (colours) => [
      stroke(colours.shadow, 17, { "line-opacity": 0.3, "line-blur": 6 }),
      stroke(colours.routeEdge, 12),
    ],
  });
  setOverlay(id, {
    features: point.map((first, index) => line(points.slice(first, (point[index + 1] ?? Infinity) + 1), { fit: fit[index] })),
    layers: (colours) => [stroke(fit.length ? ramp(["get", "fit"], colours.fit) : colours.route, 7.5)],
  });
}

export function drawShortest(route) {
  setOverlay("shortest", {
    features: [line(route.geometry.coordinates)],
    layers: (colours) => [stroke(colours.shortest, 3.5, { "line-dasharray": [0.1, 1.9], "line-opacity": 0.85 })],
  });
}

/** Dots across what is left between a place and the street, given as pairs of [lon, lat]. */
export function drawGaps(pairs) {
  setOverlay("gaps", {
    features: pairs.map((pair) => line(pair)),
    layers: (colours) => [stroke(colours.other, 4.5, { "line-dasharray": [0.1, 1.6] })],
  });
}

/** Draws all routes but the selected one. A tap on one calls `pick` with its index. */
export function drawOthers(routes, selected, pick) {
  setOverlay("others", {
    features: routes.flatMap((route, index) => (index === selected ? [] : line(route.geometry.coordinates, { index }))),
    layers: (colours) => [stroke(colours.routeEdge, 8), stroke(colours.other, 5)],
    ontap: ({ index }) => pick(index),
  });
}

/** Marks a stretch, given as [lon, lat] points; null clears the mark. */
export function highlight(points) {
  if (!points) return removeOverlay("highlight");
  setOverlay("highlight", {
    features: [points.length > 1 ? line(points) : line([points[0], [points[0][0] + 1e-5, points[0][1]]])],
    layers: (colours) => [stroke(colours.routeEdge, 14), stroke(colours.highlight, 9)],
  });
}

/** Pins for the posts and map features that speak for a wish. */
export const drawEvidence = (evidence) =>
  evidence.map((pin) =>
    addPin(pin, { title: pin.name ?? pin.text, details: pin.name && pin.text, icon: "good" }),
  );
