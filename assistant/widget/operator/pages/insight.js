// What visitors ask for, and what fails them.

import { config } from "../../config.js";
import { chip, fill, h } from "../../dom.js";
import { number } from "../../figures.js";
import { language, languageName, t } from "../../i18n.js";
import { api, download } from "../api.js";
import { bar, dailyChart, percent, periodButtons } from "../charts.js";
import { exchangeList } from "../insight/exchanges.js";
import { unknownControls } from "../insight/unknown.js";

const PERIODS = [7, 30, 90, 365];
const MEANS = { unknown_places: "place", unknown_words: "word" };
let days = 30;

export const hidesMap = true;

export async function show(page) {
  const counts = h("div.list");
  async function load(period) {
    const insight = await api("api/insight", { query: { days: period, language } });
    days = period;
    fill(counts, tools(load), overview(insight));
  }
  const [exchanges] = await Promise.all([exchangeList(), load(days)]);
  fill(page, counts, exchanges);
}

function tools(load) {
  const pick = (count) => load(count).then(() => document.querySelector("#page [aria-pressed=true]")?.focus());
  const save = () => download("api/insight", { days, language, limit: 1000, format: "csv" }, `insight-${days}-days.csv`);
  return h("div.chips", {}, periodButtons(PERIODS, days, pick), chip("download", "insight.export", save));
}

function overview({ requests, messages, not_understood, understood, ratings, days: daily, languages, kinds, rankings, people }) {
  const figure = (label, value, detail) => h("div.card.figure", {}, h("small", {}, t(label)), h("strong", {}, value), h("small", {}, detail));
  const rated = ratings.up + ratings.down;
  return [
    h(
      "div.figures",
      {},
      figure("insight.requests", number(requests), t("insight.typed", { count: number(messages) })),
      figure("insight.not_understood", messages ? percent(not_understood) : "–", t("insight.in_part", { share: messages ? percent(understood.part / messages) : "–" })),
      figure("feedback.up", rated ? percent(ratings.up / rated) : "–", t("insight.thumbs", { up: number(ratings.up), down: number(ratings.down) })),
    ),
    panel("insight.by_day", requests > 0 && [dailyChart(daily), h("small", {}, t("insight.meaning"))]),
    h("small", {}, t("insight.privacy", { people })),
    h(
      "div.panels",
      {},
      ["unknown_places", "unknown_words", "destinations", "wanted", "avoided"].map((name) => ranking(name, rankings[name])),
      shares("insight.languages", languages, languageName),
      shares("insight.kinds", kinds, (kind) => config.strings[language][`insight.kind_${kind}`]),
    ),
  ];
}

const panel = (title, content) => h("section.card.panel", {}, h("h2", {}, t(title)), content || h("small", {}, t("insight.nothing")));

function ranking(name, { top, unlisted }) {
  const row = (entry) => h("li", {}, bar(entry.label, entry.requests, top[0].requests), MEANS[name] && unknownControls(entry, MEANS[name]));
  const rest = unlisted > 0 && h("small", {}, t("insight.unlisted", { count: number(unlisted) }));
  return panel(`insight.${name}`, top.length ? [h("ol.rows", {}, top.map(row)), rest] : rest);
}

function shares(title, counts, nameOf) {
  const rows = Object.entries(counts).map(([key, count], _, [[, most]]) => h("li", {}, bar(nameOf(key) ?? key, count, most)));
  return panel(title, rows.length > 0 && h("ol.rows", {}, rows));
}
