// Every closure of a street, with its end, to be lifted.

import { dateAndTime } from "../../clock.js";
import { fill, h } from "../../dom.js";
import { distance } from "../../figures.js";
import { language, t } from "../../i18n.js";
import { frame } from "../../map/camera.js";
import { addPin, lonLat } from "../../map/scene.js";
import { api } from "../api.js";
import { button, listCard, settle } from "../cards.js";

export async function show(page) {
  const { closures } = await api("api/closures", { query: { language } });
  if (!page.isConnected) return;
  fill(page, h("small", { role: "status" }, t(closures.length ? "road_closures.count" : "road_closures.none", { count: closures.length })), closures.map(card));
  frame(closures.filter(({ area }) => area).map(({ area }) => lonLat(area)));
}

function card(closure, index) {
  const { id, area, way, where, note, in_force } = closure;
  const title = where ?? (area ? `${area.lat.toFixed(5)}, ${area.lon.toFixed(5)}` : t("road_closures.way", { way }));
  const time = dateAndTime(closure.until);
  const extent = area?.radius_m > 0 && t("road_closures.radius", { distance: distance(area.radius_m) });
  const details = [t("road_closures.until", { time }), extent].filter(Boolean).join(" · ");
  const lift = () =>
    confirm(t("road_closures.sure", { title })) && settle(element, () => api(`api/closures/${id}`, { method: "DELETE" }).then(() => t("road_closures.lifted")));
  const words = h(
    "span",
    {},
    h("strong", {}, title),
    h("small", {}, details),
    h("small", { dir: "auto" }, note ? h("q", {}, t("notes.pin", { text: note })) : closure.reason),
    !in_force && h("small", {}, h("mark", {}, t("road_closures.unplaced"))),
  );
  const reveal = area && in_force && addPin(area, { title, details, number: index + 1 });
  const element = listCard(index + 1, words, reveal, h("div.actions", {}, button("road_closures.lift", lift)));
  return element;
}
