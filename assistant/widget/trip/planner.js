// The trip as a form, for those who would rather not write a sentence.

import { canUndo, command, latestReply, undo } from "../chat/conversation.js";
import { byId, chip, fill, h, iconButton, namedButton } from "../dom.js";
import { t } from "../i18n.js";
import { locate } from "../position.js";
import { placesLike, suggestions } from "../suggestions.js";
import { timeFields } from "./time.js";
import { currentTrip, nameOf, removeStop, watchTrip } from "./trip.js";

const MODES = ["walk", "wheelchair", "bike", "car", "transit"];
const typed = new Map(); // by role, the text that has not been sent yet

export function startPlanner() {
  const swap = iconButton("swap", "trip.swap", () => {
    const { origin, destination, via } = currentTrip();
    submit({ origin: typed.get("destination") ?? destination, destination: typed.get("origin") ?? origin, via: [...via].reverse() }, t("trip.swap"));
  });
  const back = iconButton("undo", "trip.undo", undo);
  const stop = field("via");
  const add = chip("plus", "trip.stop_here", () => {
    stop.hidden = false;
    stop.firstChild.focus();
  });
  watchTrip((trip) => {
    swap.disabled = !trip?.origin || !trip.destination;
    add.disabled = !trip?.origin;
    back.disabled = !canUndo();
    stop.hidden = !stop.firstChild.value;
  });
  stop.addEventListener("focusout", () => (stop.hidden = !stop.firstChild.value));
  fill(
    byId("planner"),
    h("div.ends", {}, h("div", {}, field("origin"), stopList(), stop, field("destination")), swap),
    h("div.modes", {}, MODES.map(modeButton), back),
    h("div.extras", {}, timeFields(submit), add),
  );
}

/** Sends a change, with whatever has been typed in the fields. `via` is one more stop, unless it is a list. */
function submit(change = {}, shown = null) {
  const values = { ...Object.fromEntries([...typed].filter(([, text]) => text)), ...change };
  const isPlace = (role) => role in values && !(shown && role in change);
  const words = ["origin", "via", "destination"].filter(isPlace).map((role) => {
    const place = values[role];
    return t(`trip.set_${role}`, { place: typeof place === "string" ? place : nameOf(place) });
  });
  if (values.via && !Array.isArray(values.via)) values.via = [...(currentTrip()?.via ?? []), values.via];
  typed.clear();
  if (Object.keys(values).length) command("set_trip", values, [...words, shown].filter(Boolean).join("\n"));
}

function field(role) {
  /** The words that are being asked about stay, so that they can be corrected. */
  function known() {
    const [reply, place] = [latestReply(), role !== "via" && currentTrip()?.[role]];
    return (reply?.kind === "question" && reply.field === role && reply.said) || (place ? nameOf(place) : "");
  }
  const input = h("input", {
    maxlength: 200,
    enterkeyhint: "go",
    "data-label": `trip.${role}`,
    "data-placeholder": `trip.${role}_placeholder`,
    onfocus: () => input.select(),
    oninput: () => typed.set(role, input.value.trim()),
    onblur: () => {
      if (!typed.has(role) || typed.get(role)) return;
      typed.delete(role);
      input.value = known();
    },
  });
  let before;
  watchTrip(() => {
    if (known() !== before) typed.delete(role); // it was set in another way
    before = known();
    if (!typed.has(role)) input.value = before;
  });
  async function choose({ place }) {
    const chosen = place ? { name: place.name, lat: place.lat, lon: place.lon } : await locate();
    if (chosen) submit({ [role]: { name: t("trip.my_location"), ...chosen } });
  }
  const list = suggestions(input, {
    find: async (text) => (text && text !== known() ? placesLike(text) : [{ title: t("trip.use_my_location"), icon: "locate" }]),
    choose,
    submit: () => submit(),
  });
  return h(`div.field.${role}`, {}, input, list);
}

function stopList() {
  const list = h("ol.stops", { "data-label": "trip.stops" });
  const row = (stop, index) => h("li", {}, h("span", {}, nameOf(stop)), namedButton("close", t("trip.remove", { place: nameOf(stop) }), () => removeStop(index)));
  watchTrip((trip) => {
    fill(list, trip?.via.map(row));
    list.hidden = !trip?.via.length;
  });
  return list;
}

function modeButton(mode) {
  const button = iconButton(mode, `trip.${mode}`, () => submit({ mode }, t(`trip.${mode}`)));
  watchTrip((trip) => button.setAttribute("aria-pressed", mode === (trip?.mode ?? "walk")));
  return button;
}
