// The office's own name, logo, colour, greeting and example questions.

import { logoOf, paint, showBrand } from "../../brand.js";
import { config, ROOT } from "../../config.js";
import { fill, h, toast } from "../../dom.js";
import { language, languageName, languages, t } from "../../i18n.js";
import { api } from "../api.js";
import { button } from "../cards.js";
import { form, labelled } from "../forms.js";
import { asPng } from "../uploads.js";

const OWN_COLOUR = "#0a7560";

export const hidesMap = true;

export async function show(page) {
  const brand = await api("api/brand");
  const name = h("input", { value: brand.name, maxlength: 40, placeholder: "Wayword" });
  const [colour, logo, samples] = [colourField(brand.colour), logoField(), h("section.list")];
  const texts = languages.map((code) => textFields(code, brand.texts[code]));

  async function save() {
    const body = { name: name.value, colour: colour.value(), ...(await logo.change()), texts: Object.fromEntries(texts.map((each) => each.entry())) };
    config.brand = await api("api/brand", { body });
    showBrand();
    logo.reset();
    showSamples(samples);
    toast(t("look.saved"));
  }

  const fields = [labelled("look.name", name), logo.element, colour.element, texts.map(({ element }) => element)];
  fill(page, h("div.sides", {}, form("look.save", save, fields), samples));
  showSamples(samples);
}

function colourField(value) {
  const text = h("input", { value, maxlength: 7, placeholder: OWN_COLOUR, spellcheck: false, oninput: () => follow() });
  const picker = h("input", { type: "color", value: value || OWN_COLOUR, "data-label": "look.pick", oninput: () => (text.value = picker.value) });
  const follow = () => /^#?[0-9a-f]{6}$/i.test(text.value) && (picker.value = `#${text.value.slice(-6)}`);
  const element = h("div", {}, h("div.beside", {}, labelled("look.colour", text), picker), h("small", {}, t("look.colour_help")));
  return { element, value: () => text.value };
}

function logoField() {
  let isRemoved = false;
  const input = h("input", { type: "file", accept: "image/*" });
  const remove = button("look.remove_logo", () => {
    [isRemoved, input.value, remove.hidden] = [true, "", true];
    input.form.requestSubmit();
  });
  const reset = () => ([isRemoved, input.value, remove.hidden] = [false, "", !config.brand.logo]);
  const change = async () => (input.files.length ? { logo: await asPng(input.files[0]) } : isRemoved ? { logo: "" } : {});
  reset();
  return { element: h("div.beside.wrapping", {}, labelled("look.logo", input), remove), change, reset };
}

function textFields(code, { city = "", greeting = "", examples = [] } = {}) {
  const fields = {
    city: h("input", { value: city, lang: code, maxlength: 40, placeholder: city ? "" : config.brand.cities[code] }),
    greeting: h("textarea", { lang: code, rows: 3, maxlength: 500 }, greeting),
    examples: h("textarea", { lang: code, rows: 4 }, examples.join("\n")),
  };
  const element = h(
    "details.card.texts",
    { open: code === language || null },
    h("summary", { lang: code }, languageName(code)),
    h(
      "div.list",
      {},
      labelled("look.city", fields.city),
      labelled("look.greeting", fields.greeting, "look.greeting_help"),
      labelled("look.examples", fields.examples, "look.examples_help"),
      h("a", { href: `${ROOT}?lang=${code}`, target: "_blank", rel: "noopener" }, t("look.try")),
    ),
  );
  const entry = () => [code, { city: fields.city.value, greeting: fields.greeting.value, examples: fields.examples.value.split("\n") }];
  return { element, entry };
}

function showSamples(element) {
  const sample = (theme) => {
    const made = h(
      "div.card.sample",
      { "data-theme": theme },
      h("div.beside", {}, logoOf(config.brand), h("strong", {}, config.brand.name), h("small", {}, config.city)),
      h("div.turn.mine", {}, h("div.bubble", {}, t("look.sample"))),
      h("div.chips", {}, h("span.chip", {}, t("route.share")), h("span.chip", {}, t("route.gpx"))),
    );
    paint(made, config.brand.palettes[theme]);
    return made;
  };
  fill(element, h("h2", {}, t("look.now")), sample("light"), sample("dark"));
}
