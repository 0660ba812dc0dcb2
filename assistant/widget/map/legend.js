import { h } from "../dom.js";
import { COLOURS } from "./colours.js";

/** A strip of one of the scales in colours.js, between two strings' keys. */
export function legend(scale, low, high) {
  const strip = h("i");
  for (const name of Object.keys(COLOURS)) strip.style.setProperty(`--${name}`, COLOURS[name][scale].join());
  return h("span.legend", {}, h("span", { "data-text": low }), strip, h("span", { "data-text": high }));
}
