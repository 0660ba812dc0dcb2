// Place suggestions under a text field, as an ARIA combobox.

import { getJson } from "./config.js";
import { fill, h, isComposing } from "./dom.js";
import { language } from "./i18n.js";
import { icon } from "./icons.js";

const PAUSE_MS = 120;
let count = 0;

/** Options for `suggestions`: the places whose names begin like the text. */
export async function placesLike(text) {
  if (!text.trim()) return [];
  const { places } = await getJson("api/places", { q: text.trim(), language, limit: 5 });
  return places.map((place) => ({ title: place.name, detail: place.detail, place }));
}

/**
 * The list to put beside `input`. `find(text)` gives [{title, detail, icon}], `choose(option)` takes
 * one of them, and `submit(text)` is called for Enter with none chosen.
 */
export function suggestions(input, { find, choose, submit }) {
  const id = `suggestions-${++count}`;
  const list = h("ul.suggestions", { id, role: "listbox", "data-label": "trip.suggestions" });
  let [options, active, timer] = [[], -1, null];

  function show(found, index = -1) {
    [options, active] = [found, index];
    list.hidden = !options.length;
    input.setAttribute("aria-expanded", !list.hidden);
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${id}-${active}`);
    fill(list, options.map(row));
  }

  const row = (option, index) =>
    h(
      "li",
      { id: `${id}-${index}`, role: "option", "aria-selected": index === active, onclick: () => take(option) },
      icon(option.icon ?? "pin"),
      h("span", {}, option.title, option.detail && h("small", {}, option.detail)),
    );

  function close() {
    clearTimeout(timer);
    timer = null;
    show([]);
  }

  function take(option) {
    close();
    choose(option);
  }

  function look() {
    clearTimeout(timer);
    show(options);
    const mine = (timer = setTimeout(async () => {
      const found = await find(input.value).catch(() => []);
      if (timer === mine) show(found);
    }, PAUSE_MS));
  }

  function press(event) {
    if (isComposing(event)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) show(options, (Math.max(active, step < 0 ? 0 : -1) + step + options.length) % options.length);
    else if (event.key === "Escape" && options.length) close();
    else if (event.key === "Enter" && active >= 0) take(options[active]);
    else if (event.key === "Enter") {
      close();
      submit(input.value.trim());
    } else return;
    event.preventDefault();
  }

  const attributes = { role: "combobox", autocomplete: "off", "aria-autocomplete": "list", "aria-controls": id };
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  input.addEventListener("input", look);
  input.addEventListener("focus", look);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", press);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the field
  close();
  return list;
}
