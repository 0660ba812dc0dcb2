// Making elements. Strings become text nodes, so nothing here can turn a name or a post into markup.

import { translate } from "./i18n.js";
import { icon } from "./icons.js";

/** h("button.chip", {onclick, "aria-pressed": true, style: {width: "50%"}}, "text", child, [more]) */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (tag === "button") element.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value != null) element.setAttribute(name, value);
  }
  translate(element);
  if (children.length) fill(element, children);
  return element;
}

/** Replaces an element's children. Arrays are flattened, and false, null and "" left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const byId = (id) => document.getElementById(id);

/** A button that shows only an icon; `label` is a string's key. */
export const iconButton = (name, label, onclick, attributes = {}) =>
  h("button.icon-button", { "data-label": label, onclick, ...attributes }, icon(name));

/** The same with a `label` in words, such as one that names a place. */
export const namedButton = (name, label, onclick) => h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(name));

/** A small button with an icon and words; `text` is a string's key. */
export const chip = (name, text, onclick) =>
  h("button.chip", { onclick }, icon(name), h("span", { "data-text": text }));

/** Whether a key belongs to an input method. Safari reports the Enter that ends a composition only as 229. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

export const isEnter = (event) => event.key === "Enter" && !isComposing(event);

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

let toastTimer;

/** Shows a line over the map for a few seconds. */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 5000);
}
