import { h } from "../dom.js";
import { points } from "../figures.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { drawEvidence } from "../map/routes.js";
import { lonLat } from "../map/scene.js";
import { drawPlan, lastRouteReply, selectedRoute } from "../trip/route.js";

export const again = () => "/explain_route";
export const isOfPlan = () => true;

export function card({ comparisons, route, shortest }) {
  if (!comparisons.length) return null;
  return h("div.card.comparisons", {}, comparisons.map((each) => comparison(each, route, shortest)));
}

const comparison = ({ word, label }, route, shortest) => [
  h("strong", {}, label),
  bar("span.bar", t("explanation.this_route"), route.local_scores[word]),
  shortest !== null && bar("span.bar.faint", t("route.quickest"), shortest.local_scores[word]),
];

const bar = (selector, name, score) => [
  h("small", {}, name),
  h(selector, {}, h("i", { style: { width: `${100 * score}%` } })),
  h("b", {}, points(score)),
];

export function draw({ evidence }) {
  const plan = lastRouteReply();
  if (plan) drawPlan(plan);
  drawEvidence(evidence);
  frame([...(plan ? selectedRoute(plan).geometry.coordinates : []), ...evidence.map(lonLat)]);
}
