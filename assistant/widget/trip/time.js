// When the trip leaves or must arrive. Times are those of the city's clocks, wherever the browser is.

import { inCity, ZONE } from "../clock.js";
import { h, isEnter } from "../dom.js";
import { language, t } from "../i18n.js";
import { watchTrip } from "./trip.js";

const SETTLE_MS = 1200; // the field reports a change at each digit
const QUARTER_MS = 15 * 60000;
const FIRST_OFFER_MS = { depart: QUARTER_MS, arrive: 4 * QUARTER_MS };

const asField = (iso) => (ZONE.test(iso) ? inCity(iso) : iso.slice(0, 16));
const inWords = (value) => new Date(`${value}Z`).toLocaleString(language, { timeZone: "UTC", dateStyle: "medium", timeStyle: "short" });

/** `submit(change, shown)` takes the trip's new times, and the words for them. */
export function timeFields(submit) {
  const choices = ["now", "depart", "arrive"].map((value) => h("option", { value, "data-text": `trip.${value}` }));
  const role = h("select", { "data-label": "trip.when", onchange: changeRole }, choices);
  const time = h("input", {
    type: "datetime-local",
    max: "2999-12-31T23:59", // or a year takes six digits
    "data-label": "trip.time",
    oninput: () => {
      clearTimeout(timer);
      timer = setTimeout(send, SETTLE_MS);
    },
    onkeydown: (event) => isEnter(event) && send(),
    onblur: () => timer && send(),
  });
  let timer = null;
  let sent = null;

  function changeRole() {
    const soon = Math.ceil((Date.now() + FIRST_OFFER_MS[role.value]) / QUARTER_MS) * QUARTER_MS;
    time.value = role.value === "now" ? "" : time.value || inCity(soon);
    time.hidden = role.value === "now";
    send();
  }

  function send() {
    clearTimeout(timer);
    timer = null;
    const isNow = role.value === "now";
    // A year that is half typed is none.
    if (sent === role.value + time.value || !(isNow || time.value >= "2000")) return;
    sent = role.value + time.value;
    const shown = isNow ? t("trip.now") : t(`trip.set_${role.value}`, { time: inWords(time.value) });
    submit({ depart: null, arrive: null, run: null, ...(!isNow && { [role.value]: time.value }) }, shown);
  }

  watchTrip((trip) => {
    if (timer) return;
    role.value = ["arrive", "depart"].find((name) => trip?.[name]) ?? "now";
    const value = role.value === "now" ? "" : asField(trip[role.value]);
    if (time.value !== value) time.value = value;
    time.hidden = !value;
    sent = role.value + value;
  });
  return [role, time];
}
