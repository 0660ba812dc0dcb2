// What the cards of places, sights, tours, trails and events share.

import { command } from "./chat/conversation.js";
import { thumbnail } from "./content.js";
import { h } from "./dom.js";
import { duration } from "./figures.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { frame } from "./map/camera.js";
import { addPin, lonLat, openPopup } from "./map/scene.js";

export const pointOf = ({ name, lat, lon, radius_m }) => ({ name, lat, lon, radius_m });

export const goTo = (spot, from) =>
  command("go_to_spot", { destination: pointOf(spot), ...(from && { origin: pointOf(from) }) }, t("spots.go_to", { place: spot.name }));

export const askAbout = (place) =>
  command("ask_place", { place: { form: "point", point: pointOf(place) } }, place.name ?? t("places.what_is_here"));

/** So many minutes by the reply's mode. */
export const way = ({ mode, estimated }, minutes) => [
  icon(mode),
  estimated ? t("spots.about", { time: duration(minutes) }) : duration(minutes),
];

/** A spot's name, kind, reason and hours. Pressing it shows the spot on the map. */
export const about = (spot, language) =>
  h(
    "button.about",
    { lang: language, onclick: () => show(spot) },
    thumbnail(spot),
    h("strong", {}, spot.name),
    h("small", {}, [spot.category !== spot.name && spot.category, spot.reason].filter(Boolean).join(" · ")),
    spot.hours && h(spot.open === false ? "small.hours.closed" : "small.hours", {}, spot.hours),
    spot.facts?.length > 0 && h("small", {}, spot.facts.join(" · ")),
  );

function show(spot) {
  frame([lonLat(spot)]);
  openPopup(spot, h("div", {}, h("strong", {}, spot.name)), 18);
}

export function pinAll(spots, origin) {
  if (origin) addPin(origin, { title: origin.name ?? t("trip.point"), icon: "depart" });
  spots.forEach((spot, index) => addPin(spot, { title: spot.name, details: spot.reason, number: index + 1 }));
}

/** A row of a numbered list. */
export const listItem = (index, ...parts) => h("li.spot", {}, h("span.count", { "aria-hidden": true }, index + 1), parts);
