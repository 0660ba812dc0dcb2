// A route's heights, as a small chart.

import { h } from "../dom.js";
import { height, number } from "../figures.js";
import { t } from "../i18n.js";
import { shape } from "../icons.js";

const LEAST_SPAN_M = 20; // so that a level walk does not look like mountains

export function profile({ profile: { along_m: along, height_m: heights }, facts }) {
  const low = Math.floor(heights.reduce((a, b) => Math.min(a, b)));
  const high = Math.ceil(heights.reduce((a, b) => Math.max(a, b)));
  const span = Math.max(high - low, LEAST_SPAN_M);
  const points = heights.map((metres, at) => `${(100 * along[at]) / (along.at(-1) || 1)},${95 - (90 * (metres - low)) / span}`).join(" ");
  const chart = shape("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": t("route.profile", { low: height(low), high: height(high) }),
  });
  chart.append(shape("polygon", { points: `0,100 ${points} 100,100` }), shape("polyline", { points }));
  const climb = { up: height(facts.ascent_m), down: height(facts.descent_m), percent: number(facts.steepest_percent) };
  return h(
    "figure.profile",
    {},
    h("small.heights", { "aria-hidden": true }, h("span", {}, height(low + span)), h("span", {}, height(low))),
    chart,
    h("figcaption", {}, h("small", {}, t("route.climb", climb))),
  );
}
