import { command } from "../chat/conversation.js";
import { clock } from "../clock.js";
import { isTold, told } from "../content.js";
import { h, namedButton } from "../dom.js";
import { duration } from "../figures.js";
import { followButton } from "../follow/follow.js";
import { wayOfTour } from "../follow/way.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { drawRoute, drawShortest } from "../map/routes.js";
import { addPin, line, lonLat } from "../map/scene.js";
import { keepTiles } from "../map/tiles.js";
import { about, goTo, pinAll, way } from "../places.js";
import { TILES_AHEAD } from "../trip/route.js";
import { nameOf } from "../trip/trip.js";

export const hidesTrip = true;
export const again = () => "/show_tour";
export const keepsMap = ({ stops }) => !stops.length;

const time = (iso) => h("time", { datetime: iso }, clock(iso));

const end = (iso, place, name) =>
  h("li.stop", {}, h("small.when", {}, time(iso)), h("span.count.terminus", {}, icon(name)), h("span", {}, nameOf(place)));

function leg(reply, minutes, from, to) {
  const wait = (new Date(to.enters) - new Date(to.arrives)) / 60000;
  const words = [way(reply, minutes), wait > 1 && ` · ${t("tour.wait", { time: duration(wait) })}`];
  const label = `${t("spots.go_to", { place: nameOf(to) })}, ${duration(minutes)}`;
  const content = reply.estimated ? h("small.way", {}, words) : h("button.way", { "aria-label": label, title: label, onclick: () => goTo(to, from) }, words);
  return minutes > 0 && h("li.leg", {}, content);
}

function stop(reply, spot, index) {
  const edit = (name, key, entities) => {
    const label = t(key, { place: spot.name });
    return namedButton(name, label, () => command("change_tour", { ordinal: index + 1, ...entities }, label));
  };
  return [
    leg(reply, spot.minutes, reply.stops[index - 1] ?? reply.origin, spot),
    h(
      "li.stop",
      {},
      h("small.when", {}, time(spot.enters), time(spot.leaves)),
      h("span.count", {}, index + 1),
      about(spot, reply.language),
      h("span.edits", {}, edit("swap", "tour.swap", { cue: "swap" }), edit("close", "tour.drop")),
    ),
  ];
}

export const followTour = (tour) => tour.routes.features.length > 0 && followButton(() => wayOfTour(tour), "follow.tour");

export const card = (reply) =>
  reply.stops.length > 0 && [reply.trail && isTold(reply.trail) && h("div.card.place", {}, told(reply.trail)), followTour(reply), timeline(reply)];

const timeline = (reply) =>
  h(
    "ol.card.timeline",
    { "data-label": "tour.timeline" },
    end(reply.starts, reply.origin, "depart"),
    reply.stops.map((spot, index) => stop(reply, spot, index)),
    reply.end && [leg(reply, reply.last_leg_minutes, reply.stops.at(-1), reply.end), end(reply.ends, reply.end, "arrive")],
  );

export function draw({ routes, stops, origin, end, estimated }) {
  const places = [origin, ...stops, end].filter(Boolean).map(lonLat);
  if (estimated) drawShortest(line(places));
  routes.features.forEach((route, index) => drawRoute(route, `leg-${index}`));
  if (end) addPin(end, { title: nameOf(end), icon: "arrive" });
  pinAll(stops, origin);
  const points = routes.features.flatMap((route) => route.geometry.coordinates);
  keepTiles(points, TILES_AHEAD);
  frame([...points, ...places]);
}
