// The buttons on the map, and the dot for the visitor's position.

import { byId, h, iconButton } from "../dom.js";
import { on } from "../events.js";
import { locate, position } from "../position.js";
import { Marker } from "../vendor/maplibre-gl/maplibre-gl.mjs";
import { frame } from "./camera.js";
import { map } from "./map.js";
import { lonLat } from "./scene.js";

export function startControls() {
  if (!map) return;
  const findMe = async () => (await locate()) && frame([lonLat(position)]);
  byId("stage").append(
    h(
      "div.map-buttons",
      {},
      h("div", {}, iconButton("locate", "map.locate", findMe)),
      h(
        "div.zoom",
        {},
        iconButton("plus", "map.zoom_in", (originalEvent) => map.zoomIn({}, { originalEvent })),
        iconButton("minus", "map.zoom_out", (originalEvent) => map.zoomOut({}, { originalEvent })),
      ),
    ),
  );
  const dot = new Marker({ element: h("div.you", { role: "img", "data-label": "trip.my_location" }) });
  on("position", () => (position ? dot.setLngLat(lonLat(position)).addTo(map) : dot.remove()));
}
