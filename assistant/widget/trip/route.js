// The conversation's route, for the views that speak of it.

import { command, lastReply, send } from "../chat/conversation.js";
import { t } from "../i18n.js";
import { drawGaps, drawOthers, drawRoute, drawShortest } from "../map/routes.js";
import { lonLat } from "../map/scene.js";
import { draws } from "../views.js";
import { drawLegs, rides } from "./legs.js";

export const lastRouteReply = () => lastReply(({ kind }) => kind === "route");
export const selectedRoute = (reply) => reply.routes.features[reply.selected];

/** Draws the selected route over the shortest one, and over the `others` if asked. */
export function drawPlan(reply, { others = false } = {}) {
  const { features, shortest } = reply.routes;
  if (others) drawOthers(features, reply.selected, pickRoute);
  if (shortest) drawShortest(shortest);
  const points = selectedRoute(reply).geometry.coordinates;
  const { origin, destination } = reply.trip;
  drawGaps([[lonLat(origin), points[0]], [points.at(-1), lonLat(destination ?? origin)]]);
  const route = selectedRoute(reply);
  if (rides(route)) drawLegs(route);
  else drawRoute(route);
}

export function pickRoute(index) {
  // A number counts in the last list that was offered, so that must be the routes.
  if (lastReply(draws).kind !== "route") send("/show_trip", { shown: null });
  command("pick", { number: index + 1 }, t("route.number", { number: index + 1 }));
}
