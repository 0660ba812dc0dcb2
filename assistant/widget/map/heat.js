// The control that asks for a heat map, and shows what it is of.

import { config, getJson } from "../config.js";
import { byId, chip, h, iconButton, toast } from "../dom.js";
import { on } from "../events.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { suggestions } from "../suggestions.js";
import { drawHeat, showHeatLayer } from "./heat-layer.js";
import { legend } from "./legend.js";
import { map } from "./map.js";
import { removeOverlay } from "./scene.js";
import { timeSlider } from "./time-slider.js";

const input = h("input", { maxlength: 200, "data-label": "map.heat_word", "data-placeholder": "map.heat_placeholder" });
const opener = chip("heat", "map.heat", () => {
  setOpen(true);
  input.focus();
});
const scale = legend("heat", "map.less", "map.more");
const clock = timeSlider();
const box = h(
  "div.heat",
  {},
  icon("heat"),
  input,
  suggestions(input, { find: qualitiesLike, choose: ({ title }) => ask(title), submit: ask }),
  iconButton("close", "map.heat_close", () => {
    leaveReply();
    hideHeat();
    opener.focus();
  }),
  scale,
  clock.element,
);
let onclose = null; // of a heat map that a reply asked for

export function startHeat() {
  if (!map) return;
  byId("over-map").append(opener, box);
  hideHeat();
  on("cleared", hideHeat);
  on("drawing", () => onclose && hideHeat());
}

/** Shows the heat map of a wish as /api/heat gives it. A view's goes when another reply draws, and else calls `closed`. */
export function showHeat(wish, closed = null, label = wish.label) {
  showHeatLayer(wish);
  clock.show(wish, (time) => drawHeat(wish.word, time));
  input.value = label;
  scale.hidden = false;
  onclose = closed;
  setOpen(true);
}

function hideHeat() {
  removeOverlay("heat");
  input.value = "";
  scale.hidden = true;
  clock.show({});
  onclose = null;
  setOpen(false);
}

function leaveReply() {
  const closed = onclose;
  onclose = null;
  closed?.();
}

function setOpen(open) {
  [opener.hidden, box.hidden] = [open, !open];
}

async function ask(typed) {
  if (!typed) return;
  try {
    const wish = await getJson("api/heat", { word: typed, language });
    const guess = wish.read_as;
    leaveReply();
    showHeat(wish, null, typed);
    if (guess) toast(t("map.heat_read_as", { word: typed, guess }));
  } catch (error) {
    toast(t(error.code === "unknown_word" ? "map.heat_unknown" : "chat.failed", { word: typed }));
  }
}

async function qualitiesLike(text) {
  const typed = text.trim().toLowerCase();
  const labels = config.qualities[language].filter((label) => label !== typed && label.includes(typed));
  return labels.slice(0, 6).map((title) => ({ title, icon: "heat" }));
}
