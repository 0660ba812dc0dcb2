import { h } from "./dom.js";
import { on } from "./events.js";
import { language, languageName, languages, setLanguage } from "./i18n.js";
import { icon } from "./icons.js";

export function languageMenu() {
  const menu = h(
    "select",
    { "data-label": "page.language", onchange: () => setLanguage(menu.value) },
    languages.map((code) => h("option", { value: code, lang: code }, languageName(code))),
  );
  menu.value = language;
  on("language", () => (menu.value = language));
  return h("span.language", {}, icon("globe"), menu);
}
