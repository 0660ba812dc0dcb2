import { lastPlan } from "../chat/conversation.js";
import { chip, h } from "../dom.js";
import { distance, duration, points } from "../figures.js";
import { followButton } from "../follow/follow.js";
import { wayOf } from "../follow/way.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { addBadges } from "../map/badges.js";
import { frame } from "../map/camera.js";
import { legend } from "../map/legend.js";
import { featureNotes } from "../map/notes.js";
import { drawEvidence } from "../map/routes.js";
import { lonLat } from "../map/scene.js";
import { downloadGpx } from "../trip/gpx.js";
import { hazardList } from "../trip/hazards.js";
import { legList, rides, travelMinutes } from "../trip/legs.js";
import { shareTrip } from "../trip/link.js";
import { profile } from "../trip/profile.js";
import { drawPlan, pickRoute, selectedRoute } from "../trip/route.js";
import { stepList } from "../trip/steps.js";
import { endsOf, nameOf } from "../trip/trip.js";

export const picks = true;
/** A tour that was planned since is what the server would show. */
export const again = (reply) =>
  reply === lastPlan() ? "/show_route" : `/pick_route${JSON.stringify({ number: reply.selected + 1, of: reply.key })}`;

export const followRoute = (reply) => followButton(() => wayOf([selectedRoute(reply)], reply.trip), "follow.route");

export function card(reply) {
  const { trip, routes, selected } = reply;
  const route = selectedRoute(reply);
  const name = [trip.origin, trip.destination].filter(Boolean).map(nameOf).join(" – ");
  return h(
    "div.card",
    {},
    h("div.options", { role: "group", "data-label": "route.options" }, routes.features.map((_, index) => option(reply, index))),
    route.properties.hazards?.length > 0 && hazardList(route),
    followRoute(reply),
    route.properties.profile && profile(route.properties),
    rides(route) && legList(route),
    route.properties.stretches &&
      h(
        "div.key",
        {},
        legend("fit", "route.poor_fit", "route.good_fit"),
        routes.shortest && h("span.dotted", { "data-text": "route.quickest" }),
      ),
    h(
      "details",
      {},
      h("summary", {}, t("route.steps", { count: route.properties.steps.length }), icon("chevron")),
      stepList(route),
    ),
    h(
      "div.actions",
      {},
      chip("download", "route.gpx", () => downloadGpx([route], name)),
      chip("link", "route.share", () => shareTrip(trip, selected)),
    ),
  );
}

function option(reply, index) {
  const { minutes, distance_m, local_scores: scores, shortest, provisos = [] } = reply.routes.features[index].properties;
  const extra = shortest ? Math.round(minutes) - Math.round(shortest.minutes) : 0;
  const judged = Object.keys(scores).filter((word) => !provisos.some(({ unmet }) => unmet === word));
  const current = index === reply.selected;
  return h(
    "button.option",
    { "aria-pressed": current, onclick: () => current || pickRoute(reply, index) },
    h("span.unseen", {}, t("route.number", { number: index + 1 })),
    reply.routes.features.length > 1 && h("i", { "aria-hidden": true }, index + 1),
    h("strong", {}, duration(travelMinutes(reply.routes.features[index]))),
    h("small", {}, distance(distance_m), extra > 0 && [" ", h("span.extra", {}, `+${duration(extra)}`)]),
    judged.map((word) => gain(reply, word, scores[word], shortest?.local_scores[word])),
  );
}

/** A word's score out of 100 among the streets around the trip, and how it differs from the quickest route's. */
function gain(reply, word, score, before = score) {
  const change = points(score) - points(before);
  const better = reply.trip.avoid.includes(word) ? change < 0 : change > 0;
  return h(
    "span.gain",
    {},
    `${reply.labels[word] ?? word} ${points(score)}`,
    change !== 0 && h(better ? "b.better" : "b", { title: t("route.against_quickest") }, ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`),
  );
}

export function draw(reply, { beneath = false } = {}) {
  const { features, shortest } = reply.routes;
  const lines = features.map((route) => route.geometry.coordinates);
  drawPlan(reply, { others: !beneath });
  drawEvidence(reply.evidence);
  featureNotes(reply.notes);
  const ends = endsOf(reply.trip);
  const badges = lines.map((_, index) => badge(reply, index));
  if (lines.length > 1 && !beneath) addBadges(lines, badges, reply.selected, [...ends, ...reply.evidence.map(lonLat)]);
  frame([...lines.flat(), ...(shortest?.geometry.coordinates ?? []), ...ends]);
}

/** For the pointer only: the cards do the same for the keyboard and for screen readers. */
function badge(reply, index) {
  const current = index === reply.selected;
  return h(
    current ? "span.badge.current" : "span.badge",
    { "aria-hidden": true, onclick: () => current || pickRoute(reply, index) },
    h("i", {}, index + 1),
    duration(travelMinutes(reply.routes.features[index])),
  );
}
