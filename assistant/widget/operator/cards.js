// Cards whose last part holds what the operator can do with them.

import { h } from "../dom.js";
import { t } from "../i18n.js";

export const button = (text, onclick, attributes = {}) => h("button.chip", { onclick, ...attributes }, t(text));

/**
 * Runs `act` once, and puts the outcome that it gives in place of the card's buttons.
 * The card keeps its size, so that a second click cannot land on the next one.
 */
export async function settle(card, act) {
  const controls = card.lastElementChild;
  if (controls.inert) return;
  card.firstElementChild.focus({ preventScroll: true });
  controls.inert = true;
  try {
    const outcome = await act();
    controls.replaceWith(h("p.outcome", { role: "status", style: { height: `${controls.offsetHeight}px` } }, outcome));
  } finally {
    controls.inert = false;
  }
}

/** A numbered card. With `reveal`, pressing it shows its pin. */
export function listCard(number, words, reveal, actions) {
  const row = h(reveal ? "button.row" : "div.row", reveal ? { onclick: reveal } : { tabindex: -1 }, h("b", {}, number), words);
  return h("div.card.note", {}, row, actions);
}
