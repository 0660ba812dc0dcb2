import { command } from "../chat/conversation.js";
import { chip, h } from "../dom.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { locate } from "../position.js";

const PHONE = "M5 4h4l1.5 4.5L8 10a11 11 0 0 0 6 6l1.5-2.5L20 15v4a1 1 0 0 1-1 1A15 15 0 0 1 4 5a1 1 0 0 1 1-1z";

// The links come first, so that a small screen shows them without scrolling.
export const cardFirst = true;

export function card({ numbers, position }) {
  const call = ({ number, services }) =>
    h(
      "a.call",
      // A page that embeds the widget may forbid its frame to leave for another address.
      { href: `tel:${number}`, target: "_top" },
      icon(PHONE),
      h("b", {}, t("emergency.call", { number })),
      numbers.length > 1 && h("span", {}, new Intl.ListFormat(language).format(services.map((name) => t(`emergency.${name}`)))),
    );
  const tell = async () => (await locate()) && command("emergency", {}, t("trip.my_location"));
  return h("div.emergency", {}, numbers.map(call), !position && h("div.chips.passing", {}, chip("locate", "trip.use_my_location", tell)));
}

export const keepsMap = ({ position }) => !position;

export function draw({ position }) {
  addPin(position, { title: position.house ?? position.street ?? t("trip.my_location") });
  frame([lonLat(position)]);
}
