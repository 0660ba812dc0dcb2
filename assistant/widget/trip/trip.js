// The conversation's trip, as the last reply that had one reported it, and changing it without words.

import { command, lastReply } from "../chat/conversation.js";
import { config } from "../config.js";
import { on } from "../events.js";
import { t } from "../i18n.js";
import { lonLat } from "../map/scene.js";
import { locate } from "../position.js";

export const currentTrip = () => lastReply((reply) => reply.trip)?.trip;

/** Calls `show(trip)` now, and whenever the trip or its words may have changed. */
export function watchTrip(show) {
  for (const event of ["reply", "language", "uncovered"]) on(event, () => show(currentTrip()));
  show(currentTrip());
}

/** Whether a place is named for being where somebody was, by the widget or the server, in any language. */
export const isOwnPosition = ({ name }) =>
  Object.values(config.strings).some((table) => [table["trip.my_location"], table["page.here"]].includes(name));

export const endsOf = ({ origin, via, destination }) => [origin, ...via, destination].filter(Boolean).map(lonLat);

export const nameOf = (place) => (isOwnPosition(place) ? t("trip.my_location") : (place.name ?? t("trip.point")));

/** Sets `origin` or `destination` to a {name, lat, lon}. */
export const setPlace = (role, place) =>
  command("set_trip", { [role]: place }, t(`trip.set_${role}`, { place: nameOf(place) }));

/** Adds a stop, or moves the one at `index`. */
export function setStop(place, index) {
  const via = [...currentTrip().via];
  via[index ?? via.length] = place;
  command("set_trip", { via }, t("trip.set_via", { place: nameOf(place) }));
}

export function removeStop(index) {
  const { via } = currentTrip();
  command("set_trip", { via: via.filter((_, other) => other !== index) }, t("trip.remove", { place: nameOf(via[index]) }));
}

export async function useMyLocation(role) {
  const position = await locate();
  if (position) setPlace(role, { ...position, name: t("trip.my_location") });
}
