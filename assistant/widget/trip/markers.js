// The trip's places as markers to drag.

import { lastPlan, lastReply } from "../chat/conversation.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { draggableMarker } from "../map/dragging.js";
import { map } from "../map/map.js";
import { lonLat, placeAt } from "../map/scene.js";
import { draws, views } from "../views.js";
import { showMenu } from "./map-menu.js";
import { currentTrip, nameOf, removeStop, setPlace, setStop, watchTrip } from "./trip.js";

let markers = [];

export const startMarkers = () => map && watchTrip(showMarkers);

function showMarkers() {
  for (const marker of markers) marker.remove();
  const { origin, destination, via = [] } = (isTripHidden() ? null : currentTrip()) ?? {};
  markers = [
    ...via.map((stop, index) => marker("via", stop, (place) => setStop(place, index), () => offerRemoval(stop, index))),
    origin && marker("origin", origin, (place) => setPlace("origin", place)),
    destination && marker("destination", destination, (place) => setPlace("destination", place)),
  ].filter(Boolean);
}

/** A list has taken the map or a tour is the plan, and the trip has been neither drawn nor changed since. */
function isTripHidden() {
  const scene = lastReply((reply) => draws(reply) && !views.get(reply.kind).addsToMap?.(reply));
  const ends = ({ origin, via, destination }) => JSON.stringify([origin, via, destination]);
  return [scene, lastPlan()].some((reply) => reply && views.get(reply.kind).hidesTrip && ends(reply.trip ?? {}) === ends(currentTrip() ?? {}));
}

function marker(role, place, moved, pressed) {
  const label = t(`trip.set_${role}`, { place: nameOf(place) });
  const element = h(`${pressed ? "button" : "div"}.end.${role}`, { role: pressed ? null : "img", "aria-label": label, title: label }, h("i"));
  const anchor = role === "destination" ? "bottom" : "center";
  return draggableMarker(lonLat(place), element, { anchor, pressed, moved: (lngLat) => moved(placeAt(lngLat)) });
}

const offerRemoval = (stop, index) => showMenu(stop, [{ icon: "close", text: "trip.remove_stop", run: () => removeStop(index) }]);
