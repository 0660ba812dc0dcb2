// Disruptions, the state of each source, and sentiment by line over time.

import { clock } from "../../clock.js";
import { fill, h, toast } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { disruptionList, draw } from "../../views/transit_status.js";
import { api } from "../api.js";
import { button } from "../cards.js";
import { showHistory } from "../transit/history.js";

const REFRESH_MS = 15_000;
const HOURS = [1, 3, 12, 24];
let days = 30;
let hours = 1;

export async function show(page) {
  const [now, history] = [h("div.list"), h("div.list")];
  const load = () => api("api/transit/overview", { query: { days, language } });
  const pick = async (count) => {
    days = count;
    showHistory(history, (await load()).sentiment, days, pick);
    history.querySelector("[aria-pressed=true]").focus();
  };
  const overview = await load();
  if (!page.isConnected) return;
  fill(page, now, history);
  const decide = async ({ id }, action) => {
    try {
      const { title } = await api(`api/transit/reports/${id}`, { body: { action, minutes: 60 * hours, language } });
      toast(t(`transit.did_${action}`, { title }));
    } finally {
      showNow(now, await load(), decide, { keepView: true });
      page.parentElement?.focus();
    }
  };
  showNow(now, overview, decide);
  showHistory(history, overview.sentiment, days, pick);
  let loaded = clock(Date.now());
  const timer = setInterval(async () => {
    if (!page.isConnected) return clearInterval(timer);
    const fresh = await load().catch(() => null);
    if (!page.isConnected) return;
    if (!fresh) return fill(now, h("h2", {}, t("transit.active")), h("p", { role: "alert" }, t("transit.unreachable", { time: loaded })));
    loaded = clock(Date.now());
    if (!now.querySelector(":focus-visible")) showNow(now, fresh, decide, { keepView: true });
  }, REFRESH_MS);
}

function showNow(element, { disruptions, sources, feed, checked }, decide, options) {
  const controls = (each) =>
    each.id &&
    h(
      "div.chips",
      { role: "group", "aria-label": t("transit.decide", { title: each.title }) },
      each.riders > 0 && each.placed && button("transit.confirm", () => decide(each, "confirm")),
      button(each.riders ? "transit.dismiss" : "transit.lift", () => decide(each, "dismiss")),
    );
  const source = ({ name, age, error, stale }) =>
    h(
      "li.row",
      {},
      h("span", {}, name, h("small", {}, [age, error].filter(Boolean).join(" · "))),
      h(stale ? "small.tag.warn" : "small.tag", {}, t(stale ? "transit.stale" : "transit.fresh")),
    );
  fill(
    element,
    h("h2", {}, t("transit.active")),
    disruptions.some(({ id }) => id) && h("p", {}, h("small", {}, t("transit.only_warns")), " ", duration()),
    disruptions.length ? disruptionList(disruptions, ({ text }) => text, controls) : h("p", {}, t(feed === "live" ? "transit.nothing" : "transit.unsure")),
    h("p", {}, h("small", {}, checked)),
    h("h2", {}, t("transit.sources")),
    sources.length ? h("ul.rows.disruptions", {}, sources.map(source)) : h("p", {}, t("transit.no_sources")),
  );
  draw({ disruptions }, options);
}

/** How long the next decision holds. */
function duration() {
  const name = new Intl.NumberFormat(language, { style: "unit", unit: "hour", unitDisplay: "long" });
  const options = HOURS.map((count) => h("option", { value: count, selected: count === hours || null }, name.format(count)));
  return h("label.duration", {}, t("transit.for"), h("select", { onchange: ({ target }) => (hours = Number(target.value)) }, options));
}
