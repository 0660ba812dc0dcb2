import { lastPlan } from "../chat/conversation.js";
import { h } from "../dom.js";
import { frame } from "../map/camera.js";
import { highlight } from "../map/routes.js";
import { drawPlan, lastRouteReply, selectedRoute } from "../trip/route.js";
import { stepList, stretchOf } from "../trip/steps.js";
import { followRoute } from "./route.js";
import { followTour } from "./tour.js";

/** The route on the map, if these are its steps. */
function routeOf(reply) {
  const plan = lastRouteReply();
  const route = plan && selectedRoute(plan);
  return route?.properties.steps.length === reply.step_count ? route : null;
}

const isWholeList = (reply) => reply.steps.length > 1 && Boolean(routeOf(reply));

export const replacesText = isWholeList;
export const again = (reply) => isWholeList(reply) && "/directions";
export const isOfPlan = () => true;

const follow = (plan) => (plan?.kind === "tour" ? followTour(plan) : plan?.kind === "route" && followRoute(plan));

/** The steps are worded as the reply words them, which may be in another language than the route was. */
export function card(reply) {
  if (!isWholeList(reply)) return h("div.passing", {}, follow(lastPlan()));
  const route = structuredClone(routeOf(reply));
  for (const { index, text } of reply.steps) route.properties.steps[index].text = text;
  return h("div.card", {}, stepList(route));
}

export function draw(reply) {
  const route = routeOf(reply);
  if (!route) return;
  drawPlan(lastRouteReply());
  const stretch = reply.steps.length === 1 && stretchOf(route, reply.steps[0].index);
  if (stretch) highlight(stretch);
  frame(stretch || route.geometry.coordinates, { maxZoom: 17 });
}
