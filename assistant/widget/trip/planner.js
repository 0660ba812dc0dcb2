// Start, end and mode as a form, for those who would rather not write a sentence.

import { command, send } from "../chat/conversation.js";
import { byId, fill, h, iconButton } from "../dom.js";
import { on } from "../events.js";
import { t } from "../i18n.js";
import { placesLike, suggestions } from "../suggestions.js";
import { currentTrip, nameOf, setPlace, useMyLocation } from "./trip.js";

const MODES = ["walk", "wheelchair", "bike", "car", "transit"];

export function startPlanner() {
  const swap = iconButton("swap", "trip.swap", () => {
    const { origin, destination, via } = currentTrip();
    command("set_trip", { origin: destination, destination: origin, via: [...via].reverse() }, t("trip.swap"));
  });
  watch((trip) => (swap.disabled = !trip?.origin || !trip.destination));
  fill(
    byId("planner"),
    h("div.ends", {}, field("origin"), field("destination"), swap),
    h("div.modes", {}, MODES.map(modeButton)),
  );
}

function watch(show) {
  for (const event of ["reply", "language"]) on(event, () => show(currentTrip()));
  show(currentTrip());
}

function field(role) {
  const known = () => (currentTrip()?.[role] ? nameOf(currentTrip()[role]) : "");
  const input = h("input", {
    maxlength: 200,
    enterkeyhint: "go",
    "data-label": `trip.${role}`,
    "data-placeholder": `trip.${role}_placeholder`,
    onfocus: () => input.select(),
    onblur: () => (input.value = known()),
  });
  watch(() => (input.value = known()));
  const here = () => ({ title: t("trip.use_my_location"), icon: "locate" });
  const list = suggestions(input, {
    find: async (text) => (text && text !== known() ? placesLike(text) : [here()]),
    choose: ({ place }) => (place ? setPlace(role, { name: place.name, lat: place.lat, lon: place.lon }) : useMyLocation(role)),
    submit: (text) => text && text !== known() && send(t(`trip.say_${role}`, { place: text })),
  });
  return h(`div.field.${role}`, {}, input, list);
}

function modeButton(mode) {
  const button = iconButton(mode, `trip.${mode}`, () => command("set_trip", { mode }, t(`trip.${mode}`)));
  watch((trip) => button.setAttribute("aria-pressed", mode === (trip?.mode ?? "walk")));
  return button;
}
