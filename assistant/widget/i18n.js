// The interface's language. Strings are in data/languages/CODE/widget.yml.

import { config, options } from "./config.js";
import { emit } from "./events.js";
import { recall, remember } from "./storage.js";

export const languages = Object.keys(config.strings);
export let language = [recall("language"), options.get("lang"), ...navigator.languages, "en"]
  .map((tag) => tag?.toLowerCase().split("-")[0])
  .find((code) => languages.includes(code));

export const languageName = (code) => config.strings[code]?.["page.own_name"];

/** A string with its blanks filled in. One with several forms is chosen by `values.count`, as on the server. */
export function t(key, values = {}) {
  const table = config.strings[language];
  const forms = "count" in values ? [`=${values.count}`, new Intl.PluralRules(language).select(values.count)] : [];
  const text = forms.map((form) => table[`${key}.${form}`]).find(Boolean) ?? table[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? { assistant: config.brand.name }[name]);
}

export function setLanguage(code) {
  if (code === language) return;
  language = code;
  remember("language", code);
  translatePage();
  emit("language");
}

/** Fills in elements that name a key in data-text, data-label or data-placeholder. */
export function translate(root) {
  for (const element of [root, ...root.querySelectorAll("[data-text], [data-label], [data-placeholder]")]) {
    const { text, label, placeholder } = element.dataset;
    if (text) element.textContent = t(text);
    if (label) element.setAttribute("aria-label", t(label));
    if (label && element.matches("button")) element.title = t(label);
    if (placeholder) element.placeholder = t(placeholder);
  }
}

function translatePage() {
  document.documentElement.lang = language;
  translate(document.body);
}

translatePage();
