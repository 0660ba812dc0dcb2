import { putAway } from "../chat/conversation.js";
import { points } from "../figures.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { showHeat } from "../map/heat.js";
import { addPin, lonLat } from "../map/scene.js";

const score = (street) => t("streets.score", { score: points(street.score) });

export function draw(wish) {
  const { streets } = wish;
  showHeat(wish, () => putAway(wish));
  streets.forEach((street, index) => addPin(street, { title: street.name, details: score(street), number: index + 1 }));
  frame(streets.map(lonLat), { maxZoom: 15 });
}
