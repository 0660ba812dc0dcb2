import { command } from "../chat/conversation.js";
import { isTold, thumbnail, told } from "../content.js";
import { chip, h } from "../dom.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { listItem } from "../places.js";

export const picks = true;
export const hidesTrip = true;
export const again = ({ trails, is_one }) => `/take_trail${JSON.stringify(is_one ? { id: trails[0].id, asks: true } : {})}`;

function item(trail, index) {
  const { id, name, text, stops } = trail;
  return listItem(
    index,
    h("div.about.wide", {}, thumbnail(trail), h("strong", {}, name), h("small.hours", {}, t("trails.stops", { count: stops.length })), text && h("small.brief", { dir: "auto" }, text)),
    h("div.chips", {}, chip("route", "trails.take", () => command("take_trail", { id }, name)), chip("note", "places.details", () => command("take_trail", { id, asks: true }, name))),
  );
}

export function card({ trails, is_one, language }) {
  if (is_one) return isTold(trails[0]) && h("div.card.place", { lang: language }, told(trails[0]));
  return h("ol.card.spots", { lang: language, "data-label": "trails.list" }, trails.map(item));
}

/** The stops of one, or where each begins. */
export function draw({ trails, is_one }) {
  const pins = is_one ? trails[0].stops.map((stop) => [stop, stop.name]) : trails.map(({ stops, name }) => [stops[0], name]);
  pins.forEach(([place, title], index) => addPin(place, { title, number: index + 1 }));
  frame(pins.map(([place]) => lonLat(place)));
}
