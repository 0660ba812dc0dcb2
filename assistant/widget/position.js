// The visitor's position. It is asked for only when they press a button.

import { config } from "./config.js";
import { toast } from "./dom.js";
import { emit } from "./events.js";
import { t } from "./i18n.js";

/** {lat, lon} while the visitor shares a position on this map, else null. */
export let position = null;
let watch = null;

/** Resolves to the position, or says why there is none and resolves to null. */
export function locate() {
  return new Promise((resolve) => {
    let first = true;
    function settle(found, problem) {
      position = found;
      emit("position");
      if (first && !found) toast(t(problem, { city: config.city }));
      first = false;
      resolve(found);
    }
    if (watch !== null) navigator.geolocation.clearWatch(watch);
    watch = navigator.geolocation.watchPosition(
      ({ coords }) => settle(onMap({ lat: coords.latitude, lon: coords.longitude }), "map.outside"),
      () => settle(null, "map.no_position"),
      { enableHighAccuracy: true, timeout: 20000, maximumAge: 15000 },
    );
  });
}

function onMap(place) {
  const [west, south, east, north] = config.bounds;
  const margin = 0.003;
  const inside = place.lon > west - margin && place.lon < east + margin && place.lat > south - margin && place.lat < north + margin;
  return inside ? place : null;
}
