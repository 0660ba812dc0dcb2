import { command } from "../chat/conversation.js";
import { chip, h } from "../dom.js";
import { duration } from "../figures.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { about, askAbout, listItem, pointOf, way } from "../places.js";
import { position } from "../position.js";

export const picks = true;
export const hidesTrip = true;
export const again = () => '/find{"what": "places"}';
export const isOfPlan = ({ along_route }) => along_route;
export const keepsMap = ({ places }) => !places.length;
/** Places along a route are pinned beside it. */
export const addsToMap = ({ along_route }) => along_route;

const detour = (minutes) => (minutes < 0.5 ? t("places.on_the_way") : [icon("plus"), duration(minutes)]);

const at = (place, role) => ({ form: "point", point: pointOf(place), role });

/** By its position and not its number, since the card outlives the conversation's list. */
function use(place, { along_route, origin }) {
  if (along_route) return command("edit", { places: [at(place, "via")] }, t("trip.set_via", { place: place.name }));
  const start = position ? [] : [at(origin, "origin")];
  return command("edit", { subject: "trip", new: true, places: [...start, at(place, "destination")] }, t("spots.go_to", { place: place.name }));
}

export function card(reply) {
  const item = (place, index) =>
    listItem(
      index,
      about(place, reply.language),
      h("small.way", {}, place.detour_minutes == null ? way(reply, place.minutes) : detour(place.detour_minutes)),
      h(
        "div.chips",
        {},
        !reply.estimated &&
          chip(reply.along_route ? "plus" : "route", reply.along_route ? "places.add_stop" : "spots.go", () => use(place, reply)),
        chip("note", "places.details", () => askAbout(place)),
      ),
    );
  return reply.places.length > 0 && h("ol.card.spots", { "data-label": "places.list" }, reply.places.map(item));
}

export function draw({ places, origin, along_route }) {
  const start = along_route ? null : origin;
  if (start) addPin(start, { title: start.name ?? t("trip.point"), icon: "depart" });
  places.forEach((place, index) => addPin(place, { title: place.name, details: place.hours, number: index + 1 }));
  if (!along_route) frame([...places, start].filter(Boolean).map(lonLat));
}
