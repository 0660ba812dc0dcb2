// The fields of the content's forms. Each has an `element`, and `value()` gives its part of the request.

import { config, ROOT } from "../../config.js";
import { fill, h } from "../../dom.js";
import { language, languageName, languages, t } from "../../i18n.js";
import { api } from "../api.js";
import { button } from "../cards.js";
import { labelled, placeField } from "../forms.js";
import { asJpeg } from "../uploads.js";

export const inLanguage = (texts) => texts[language] ?? texts.en ?? Object.values(texts)[0];
export const valuesOf = async (fields) => Object.assign({}, ...(await Promise.all(fields.map((field) => field.value()))));

/** `label` is a key under `content.`, and has help if there is a string for it. */
function withLabel(label, control) {
  const help = `content.${label}_help`;
  return labelled(`content.${label}`, control, help in config.strings.en ? help : null);
}

/** An empty box is left out of the request. */
export function box(name, value, attributes = {}, label = name) {
  const input = h("input", { value, maxlength: 200, ...attributes });
  const given = () => (input.type === "number" ? input.valueAsNumber : input.value.trim());
  return { element: withLabel(label, input), input, value: () => (input.value.trim() ? { [name]: given() } : {}) };
}

/** `options` are [value, text]. */
export function choice(name, value, options, label = name) {
  const input = h("select", {}, options.map(([each, text]) => h("option", { value: each, selected: each === (value ?? "") || null }, text)));
  return { element: withLabel(label, input), input, value: () => (input.value ? { [name]: input.value } : {}) };
}

export const languageChoice = (value, ...first) => choice("language", value, [...first, ...languages.map((code) => [code, languageName(code)])]);

export function tick(name, isOn, label = name) {
  const input = h("input", { type: "checkbox", checked: isOn || null });
  return { element: h("label.tick", {}, input, t(`content.${label}`)), value: () => ({ [name]: input.checked }) };
}

export const beside = (...fields) => ({ element: h("div.beside.level", {}, fields.map(({ element }) => element)), value: () => valuesOf(fields) });

export function place(site, label = "place", { required = false } = {}) {
  const field = placeField(`content.${label}`, `content.${label}_help` in config.strings.en ? `content.${label}_help` : null);
  field.input.required = required;
  if (site) field.choose(site);
  // One that is as it was keeps its extent, which the suggestions do not give.
  const given = (chosen = field.value()) => (site && chosen.lat === site.lat && chosen.lon === site.lon ? { ...chosen, radius_m: site.radius_m } : chosen);
  return { ...field, value: () => (field.value() ? { place: given() } : {}) };
}

/**
 * A box for each language, of which the form shows one at a time: see `languageTabs`. With `lines` it is
 * a larger one, and with `isList` each of its lines is an item.
 */
export function translated(name, texts = {}, { lines, isList, label = name } = {}) {
  const inputs = languages.map((code) => {
    const input = h(lines ? "textarea" : "input", { lang: code, rows: lines, maxlength: lines ? 1500 : 200 });
    input.value = [texts[code] ?? ""].flat().join("\n");
    return input;
  });
  const given = ({ value }) => (isList ? value.split("\n").filter((line) => line.trim()) : value);
  const shown = (input) => h("div", { "data-language": input.lang }, withLabel(label, input));
  const filled = () => inputs.filter(({ value }) => value.trim());
  return { element: inputs.map(shown), value: () => ({ [name]: Object.fromEntries(filled().map((input) => [input.lang, given(input)])) }) };
}

/** Chooses which language's boxes a form shows, and ticks those that have text. Call `refresh` once it is in the form, and when boxes are added. */
export function languageTabs(first) {
  let shown = first;
  const element = h("div.chips", { role: "group", "data-label": "content.language" });
  const tabs = languages.map((code) => h("button.chip", { lang: code, onclick: () => ((shown = code), refresh()) }, languageName(code)));
  function refresh() {
    const form = element.closest("form");
    for (const each of form.querySelectorAll("[data-language]")) each.hidden = each.dataset.language !== shown;
    for (const tab of tabs) {
      tab.setAttribute("aria-pressed", tab.lang === shown);
      tab.classList.toggle("written", [...form.querySelectorAll(`[data-language] [lang="${tab.lang}"]`)].some(({ value }) => value.trim()));
    }
    form.oninput = refresh;
  }
  fill(element, tabs);
  return { element, refresh, value: () => ({}) };
}

export function picture(id) {
  const input = h("input", { type: "file", accept: "image/*" });
  const remove = button("content.remove_picture", () => ((id = null), present.remove(), input.focus()));
  const present = id && h("div.beside", {}, h("img.preview", { src: `${ROOT}pictures/${id}.jpg`, alt: t("content.picture") }), remove);
  async function value() {
    if (input.files.length) id = (await api("api/content/pictures", { body: { data: await asJpeg(input.files[0]) } })).id;
    return id ? { picture: id } : {};
  }
  return { element: [withLabel("picture", input), present], value };
}
