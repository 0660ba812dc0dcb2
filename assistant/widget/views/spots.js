import { command } from "../chat/conversation.js";
import { chip, h } from "../dom.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { lonLat } from "../map/scene.js";
import { about, askAbout, goTo, listItem, pinAll, way } from "../places.js";

export const picks = true;
export const hidesTrip = true;
export const again = () => '/edit{"subject": "sights"}';
export const keepsMap = ({ spots }) => !spots.length;
export const mapActions = [
  { icon: "sight", text: "spots.near", run: (origin) => command("suggest_spots", { origin }, t("spots.near")) },
];

export function card(reply) {
  const item = (spot, index) =>
    listItem(
      index,
      about(spot, reply.language),
      spot.minutes != null && h("small.way", {}, way(reply, spot.minutes)),
      h(
        "div.chips",
        {},
        !reply.estimated && chip("route", "spots.go", () => goTo(spot, reply.origin)),
        (spot.text || spot.link) && chip("note", "places.details", () => askAbout(spot)),
        chip("close", "spots.seen", () => command("suggest_spots", { cue: "seen", ordinal: index + 1 }, `${t("spots.seen")}: ${spot.name}`)),
      ),
    );
  return reply.spots.length > 0 && h("ol.card.spots", { "data-label": "spots.list" }, reply.spots.map(item));
}

export function draw({ spots, origin }) {
  pinAll(spots, origin);
  frame([...spots, origin].filter(Boolean).map(lonLat));
}
