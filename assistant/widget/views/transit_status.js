import { h } from "../dom.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { setOverlay } from "../map/scene.js";
import { departureList } from "../trip/legs.js";

export const card = ({ disruptions, departures = [] }) =>
  disruptions.length + departures.length > 0 &&
  h("div.card", {}, departures.length > 0 && departureList(departures), disruptions.length > 0 && disruptionList(disruptions));
export const isOfPlan = ({ scope }) => scope === "journey";
export const keepsMap = ({ disruptions }) => !disruptions.some(({ points }) => points.length);

const trust = ({ upcoming, riders, confirmed }) =>
  upcoming ? "upcoming" : !riders ? "operator" : confirmed ? "confirmed" : "unconfirmed";
const isSure = (disruption) => disruption.confirmed && !disruption.riders && !disruption.upcoming;

/** `details` gives a line of small print for each, and `controls` what goes under it. */
export const disruptionList = (disruptions, details = ({ operator_text, description }) => [operator_text, description].filter(Boolean).join(" "), controls = () => null) =>
  h(
    "ul.rows.disruptions",
    {},
    disruptions.map((each) =>
      h(
        "li",
        {},
        h(
          "button.row",
          { onclick: () => each.points.length && frame(each.points) },
          h("span", {}, each.title, h("small", {}, details(each))),
          h(isSure(each) ? "small.tag.warn" : "small.tag", {}, t(`transit.${trust(each)}`)),
        ),
        controls(each),
      ),
    ),
  );

/** The stops that are affected: filled where that is certain, and hollow where not. */
export function draw({ disruptions }, { keepView = false } = {}) {
  const feature = (each) => ({
    type: "Feature",
    geometry: { type: "MultiPoint", coordinates: each.points },
    properties: { sure: isSure(each) },
  });
  const paint = (colours) => ({
    "circle-radius": 6,
    "circle-color": ["case", ["get", "sure"], "#d6372f", colours.routeEdge],
    "circle-stroke-color": ["case", ["get", "sure"], colours.routeEdge, "#d6372f"],
    "circle-stroke-width": 2,
  });
  setOverlay("disruptions", {
    features: disruptions.map(feature).reverse(),
    layers: (colours) => [{ type: "circle", paint: paint(colours) }],
  });
  const points = disruptions.flatMap((each) => each.points);
  if (points.length && !keepView) frame(points, { maxZoom: 15 });
}
