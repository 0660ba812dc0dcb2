// The panel's title and tools.

import { startBrand } from "./brand.js";
import { restart } from "./chat/conversation.js";
import { speakerButton } from "./chat/voice.js";
import { config, options } from "./config.js";
import { byId, fill, iconButton, isComposing } from "./dom.js";
import { languageMenu } from "./language-menu.js";

export function startHeader() {
  startBrand();
  fill(
    byId("tools"),
    config.has_streets && plannerButton(),
    speakerButton(),
    languageMenu(),
    iconButton("restart", "chat.restart", restart),
  );
  if (options.has("embed")) offerClosing();
}

function plannerButton() {
  const toggle = () => button.setAttribute("aria-expanded", document.body.classList.toggle("planning"));
  const button = iconButton("route", "trip.title", toggle, {
    id: "planner-toggle",
    "aria-expanded": false,
    "aria-controls": "planner",
  });
  return button;
}

/** Asks embed.js, in the host page, to hide the frame. */
function offerClosing() {
  const close = () => parent.postMessage("wayword:close", "*");
  byId("stage").append(iconButton("close", "embed.close", close, { id: "close" }));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented && !isComposing(event)) close();
  });
}
