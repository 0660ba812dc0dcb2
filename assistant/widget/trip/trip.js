// The conversation's trip, as the last reply that had one reported it, and changing it without words.

import { command, lastReply } from "../chat/conversation.js";
import { t } from "../i18n.js";
import { locate } from "../position.js";

export const currentTrip = () => lastReply((reply) => reply.trip)?.trip;

export const nameOf = (place) => place.name ?? t("trip.point");

/** Sets `origin` or `destination` to a {name, lat, lon}. */
export const setPlace = (role, place) =>
  command("set_trip", { [role]: place }, t(`trip.set_${role}`, { place: nameOf(place) }));

/** Adds a stop, or moves the one at `index`. */
export function setStop(place, index) {
  const via = [...currentTrip().via];
  via[index ?? via.length] = place;
  command("set_trip", { via }, t("trip.set_via", { place: nameOf(place) }));
}

export async function useMyLocation(role) {
  const position = await locate();
  if (position) setPlace(role, { ...position, name: t("trip.my_location") });
}

export const placeAt = ({ lat, lng }) => ({ lat: Number(lat.toFixed(6)), lon: Number(lng.toFixed(6)) });
