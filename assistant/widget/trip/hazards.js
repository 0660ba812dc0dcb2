// The hazards that a route cannot go round. Pressing one shows it on the map.

import { h } from "../dom.js";
import { distance } from "../figures.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { highlight } from "../map/routes.js";

export function hazardList(route) {
  function row({ text, street, distance_m, first_point, last_point }) {
    const stretch = route.geometry.coordinates.slice(first_point, last_point + 1);
    function show() {
      highlight(stretch.length > 1 ? stretch : null);
      frame(stretch, { maxZoom: 17.5 });
    }
    const words = h("span", {}, h("b", {}, t("route.hazards")), " ", [text, street].filter(Boolean).join(" · "));
    return h("li", {}, h("button.row", { onclick: show }, icon("hazard"), words, distance_m > 0 && h("small", {}, distance(distance_m))));
  }
  return h("ul.rows.hazards", {}, route.properties.hazards.map(row));
}
