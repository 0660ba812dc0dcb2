// What takes the chat's place while a way is followed: the next step, and what remains.

import { byId, fill, h, iconButton } from "../dom.js";
import { translate } from "../i18n.js";
import { icon } from "../icons.js";
import { isMuted, setMuted } from "./cues.js";

const parts = {
  icon: h("span.sign"),
  distance: h("p.distance"),
  text: h("h1", { "aria-live": "polite", tabindex: -1 }),
  then: h("p.then"),
  notice: h("p.notice", { role: "status" }),
  offers: h("div.offers"),
  remaining: h("p.remaining"),
};
const shown = {};
const screen = h("main", { id: "follow" });

export function startScreen({ end, recentre }) {
  const voice = iconButton("speaker", "follow.voice", toggleVoice, { "aria-pressed": !isMuted });
  function toggleVoice() {
    setMuted(!isMuted);
    voice.setAttribute("aria-pressed", !isMuted);
  }
  fill(
    screen,
    h("div.next", {}, h("div.step", {}, parts.icon, parts.distance, parts.text), parts.then, parts.notice, parts.offers),
    h(
      "div.journey",
      {},
      parts.remaining,
      iconButton("locate", "follow.recentre", recentre),
      voice,
      h("button.chip", { onclick: end, "data-text": "follow.end" }),
    ),
  );
}

export function setShown(open) {
  if (open) document.body.prepend(screen);
  else screen.remove();
  translate(screen);
  document.body.classList.toggle("following", open);
  (open ? parts.text : byId("log")).focus({ preventScroll: true });
}

const LONG_TEXT = 60;

const DRAW = {
  text: (text) => h(text.length > LONG_TEXT ? "span.long" : "span", {}, text),
  icon: (name) => icon(name),
  then: ([name, text]) => [icon(name), h("span", {}, text)],
  offers: (offers) => offers.filter(Boolean).map(({ text, run, isMinor }) => h(isMinor ? "button.chip" : "button.primary", { onclick: run }, text)),
  remaining: ([main, more]) => [h("strong", {}, main), h("span", {}, more)],
};

/** Redraws only what has changed, so that a screen reader is not told it again and a button keeps the focus. */
export function show(content) {
  for (const [name, element] of Object.entries(parts)) {
    const value = content[name] ?? null;
    if (shown[name] === JSON.stringify(value)) continue;
    shown[name] = JSON.stringify(value);
    fill(element, value && (DRAW[name]?.(value) ?? value));
  }
}
