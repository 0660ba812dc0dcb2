import { command } from "../chat/conversation.js";
import { config } from "../config.js";
import { isTold, thumbnail, told } from "../content.js";
import { chip, h } from "../dom.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { goTo, listItem } from "../places.js";

export const picks = true;
export const hidesTrip = true;
export const keepsMap = ({ events }) => !events.some(({ place }) => place);

const go = ({ name, place }) => config.has_streets && place && chip("route", "spots.go", () => goTo({ ...place, name: place.name ?? name }));

function item(event, index) {
  const { id, name, when, venue } = event;
  return listItem(
    index,
    h("div.about.wide", {}, thumbnail(event), h("strong", { dir: "auto" }, name), h("small.hours", {}, when), venue && h("small", { dir: "auto" }, venue)),
    h("div.chips", {}, go(event), isTold(event) && chip("note", "places.details", () => command("list_events", { id }, name))),
  );
}

/** One that was asked for by itself is named in the text, and has the reply's buttons. */
export function card({ events, is_one, language }) {
  if (is_one) return isTold(events[0]) && h("div.card.place", { lang: language }, told(events[0]));
  return events.length > 0 && h("ol.card.spots", { lang: language, "data-label": "events.list" }, events.map(item));
}

export function draw({ events, is_one }) {
  const pin = ({ place, name, when }, index) => place && addPin(place, { title: name, details: when, number: is_one ? undefined : index + 1 });
  events.forEach(pin);
  frame(events.filter(({ place }) => place).map(({ place }) => lonLat(place)));
}
