// The menu that a tap on the map opens.

import { chip, h } from "../dom.js";
import { isFollowing } from "../follow/follow.js";
import { language } from "../i18n.js";
import { map } from "../map/map.js";
import { closePopup, openPopup, placeAt, tapOverlay } from "../map/scene.js";
import { askAbout } from "../places.js";
import { views } from "../views.js";
import { currentTrip, setPlace, setStop } from "./trip.js";

export function startMapMenu() {
  if (!map) return;
  map.on("click", ({ point, lngLat, originalEvent }) => {
    if (originalEvent.target !== map.getCanvas() || closePopup() || isFollowing() || tapOverlay(point)) return;
    const labelled = labelledPlace(point);
    if (labelled) askAbout(labelled);
    else openMenu(placeAt(lngLat));
  });
  map.on("dblclick", closePopup);
  map.getCanvas().addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isFollowing()) return;
    event.preventDefault(); // or it would also press the menu's first button
    openMenu(placeAt(map.getCenter()));
  });
}

/** The sight, station or shop whose label is at this point of the screen. */
function labelledPlace(point) {
  const feature = map.queryRenderedFeatures(point).find(({ layer }) => layer.id === "mark");
  if (!feature) return null;
  const [lng, lat] = feature.geometry.coordinates;
  return { name: feature.properties[language] ?? feature.properties.name, ...placeAt({ lat, lng }) };
}

function openMenu(place) {
  showMenu(place, [
    { icon: "depart", text: "trip.start_here", run: () => setPlace("origin", place) },
    { icon: "pin", text: "trip.end_here", run: () => setPlace("destination", place) },
    currentTrip()?.origin && { icon: "plus", text: "trip.stop_here", run: () => setStop(place) },
    ...[...views.values()].flatMap((view) => view.mapActions ?? []),
  ]);
}

export function showMenu(place, actions) {
  const button = ({ icon, text, run }) =>
    chip(icon, text, () => {
      closePopup();
      map.getCanvas().focus();
      run(place);
    });
  openPopup(place, h("div.menu", {}, place.name && h("strong", {}, place.name), actions.filter(Boolean).map(button)));
}
