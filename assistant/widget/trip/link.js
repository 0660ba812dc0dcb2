// A link that reopens a trip. It holds the trip alone, after the #, which browsers send to no server.

import { send } from "../chat/conversation.js";
import { ROOT } from "../config.js";
import { toast } from "../dom.js";
import { t } from "../i18n.js";
import { isOwnPosition } from "./trip.js";

// What a link leaves out must not be inherited from a trip that is open in this tab.
const BLANK = {
  destination: null, via: [], avoid_places: [], want: [], avoid: [], stress: {}, mode: "walk", step_free: false,
  pace_kmh: null, max_minutes: null, max_km: null, loop_minutes: null, loop_km: null, depart: null, arrive: null,
  rides: [], avoid_rides: [], run: null,
  prefer_lit: true, avoid_reported: false, last_stop_late: false, avoid_pushing: false,
};

export function startLinks() {
  addEventListener("hashchange", openLink);
  openLink();
}

export async function shareTrip(trip, selected) {
  const said = Object.entries(trip).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(BLANK[key]));
  const fields = { trip: JSON.stringify(Object.fromEntries(said)), ...(selected && { route: selected + 1 }) };
  const url = `${ROOT}#${new URLSearchParams(fields)}`;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    toast(t("trip.link_copied"));
  } catch (error) {
    if (error.name !== "AbortError") prompt(t("trip.copy_link"), url); // plain HTTP has no clipboard
  }
}

/** The sender's position is not the reader's. Without a name it gets that of its street. */
const withoutOwnPosition = (key, value) => (key === "name" && isOwnPosition({ name: value }) ? null : value);

async function openLink() {
  if (!location.hash.startsWith("#trip=")) return;
  const fields = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  let trip;
  try {
    trip = { ...BLANK, ...JSON.parse(fields.get("trip"), withoutOwnPosition) };
  } catch {
    toast(t("trip.broken_link"));
    return send("/greet", { shown: null });
  }
  await send(`/set_trip${JSON.stringify(trip)}`, { shown: t("trip.open_link") });
  const number = Number(fields.get("route"));
  if (number > 1) send(`/pick_route${JSON.stringify({ number })}`, { shown: null });
}
