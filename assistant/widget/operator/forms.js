// Parts of the office's forms.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { placesLike, suggestions } from "../suggestions.js";

/** `label` and `help` are strings' keys. */
export const labelled = (label, control, help) => h("div", {}, h("label", {}, t(label), control), help && h("small", {}, t(help)));

/** A form with a submit button. A refusal is shown in it, and what was typed stays. */
export function form(label, submit, ...fields) {
  const [alert, button] = [h("p", { role: "alert", hidden: true }), h("button.chip.main", { type: "submit" }, t(label))];
  let isBusy = false;
  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, alert.hidden] = [true, true];
    try {
      await submit();
    } catch (error) {
      if (!error.code) throw error;
      Object.assign(alert, { hidden: false, textContent: error.message });
    } finally {
      isBusy = false;
    }
  }
  return h("form", { onsubmit }, fields, alert, button);
}

/** A box that suggests places. `value()` is the place that was chosen, or else the words typed. */
export function placeField(label, help) {
  let chosen = null;
  const input = h("input", { required: true, maxlength: 200, oninput: () => (chosen = null) });
  function choose({ name, lat, lon }) {
    chosen = { name, lat, lon };
    input.value = name ?? `${lat}, ${lon}`;
  }
  const list = suggestions(input, { find: placesLike, choose: ({ place }) => choose(place), submit: () => input.form.requestSubmit() });
  new ResizeObserver(() => list.hidden || list.scrollIntoView({ block: "nearest" })).observe(list);
  const element = h("div", {}, h("div.suggesting", {}, labelled(label, input), list), help && h("small", {}, t(help)));
  return { element, input, choose, value: () => chosen ?? input.value.trim() };
}

/** As the server's refusals are, so that the form shows it. */
export function refuse(key, values) {
  throw Object.assign(new Error(t(key, values)), { code: "bad_request" });
}
