// A journey's legs, as a list and on the map.

import { clock } from "../clock.js";
import { h } from "../dom.js";
import { duration } from "../figures.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { highlight, stroke } from "../map/routes.js";
import { addPin, line, setOverlay } from "../map/scene.js";

export const rides = (route) => route.properties.legs?.some((leg) => leg.line) ?? false;

/** Without the wait before it sets out. */
export const travelMinutes = ({ properties }) => properties.minutes - (properties.wait_minutes ?? 0);

const pointsOf = (route, leg) => route.geometry.coordinates.slice(leg.first_point, leg.last_point + 1);

export function legList(route) {
  const row = (leg) =>
    h(
      "button.row",
      {
        onclick: () => frame(pointsOf(route, leg)),
        onpointerenter: () => highlight(pointsOf(route, leg)),
        onpointerleave: () => highlight(null),
      },
      h("time", { datetime: leg.depart }, clock(leg.depart)),
      leg.line ? h("b.line", { style: { borderColor: leg.colour } }, leg.line) : icon("walk"),
      leg.line
        ? h("span", {}, `${leg.origin.name} → ${leg.destination.name}`, h("small", {}, t("transit.towards", leg)))
        : h("span", {}, t("transit.walk", { time: duration(leg.minutes) })),
      leg.delay_minutes > 0 && h("small.tag.warn", {}, t("transit.late", { minutes: leg.delay_minutes })),
    );
  const told = route.properties.legs.filter((leg) => leg.line || leg.minutes >= 0.5);
  return h("ol.rows.legs", { "data-label": "transit.legs" }, told.map((leg) => h("li", {}, row(leg))));
}

export function departureList(departures) {
  const row = (each) =>
    h(
      "button.row",
      { onclick: () => frame([[each.stop.lon, each.stop.lat]]) },
      h("time", { datetime: each.depart }, clock(each.depart)),
      h("b.line", { style: { borderColor: each.colour } }, each.line),
      h("span", {}, t("transit.towards", each), h("small", {}, [each.stop.name, each.platform].filter(Boolean).join(" · "))),
      each.cancelled && h("small.tag.warn", {}, t("transit.cancelled")),
      each.delay_minutes > 0 && h("small.tag.warn", {}, t("transit.late", { minutes: each.delay_minutes })),
    );
  return h("ol.rows.legs", { "data-label": "transit.departures" }, departures.map((each) => h("li", {}, row(each))));
}

/** Rides in their lines' colours, and walks dotted. */
export function drawLegs(route) {
  const { legs } = route.properties;
  const drawn = (riding) => legs.filter((leg) => Boolean(leg.line) === riding && leg.last_point > leg.first_point);
  setOverlay("walks", {
    features: drawn(false).map((leg) => line(pointsOf(route, leg))),
    layers: (colours) => [stroke(colours.route, 6, { "line-dasharray": [0.1, 1.7] })],
  });
  setOverlay("route", {
    features: drawn(true).map((leg) => line(pointsOf(route, leg), { colour: leg.colour })),
    layers: (colours) => [
      stroke(colours.shadow, 14, { "line-opacity": 0.4 }),
      stroke(colours.routeEdge, 12),
      stroke(["coalesce", ["get", "colour"], colours.route], 7.5),
    ],
  });
  for (const leg of legs.filter((each) => each.line)) {
    addPin(leg.origin, { title: leg.origin.name, details: `${clock(leg.depart)} ${leg.line}`, icon: "station" });
    addPin(leg.destination, { title: leg.destination.name, details: clock(leg.arrive), icon: "station" });
  }
}
