// Counts as bars, and the days that they are of.

import { h } from "../dom.js";
import { number } from "../figures.js";
import { language, t } from "../i18n.js";

export const dayName = (day) => new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

export const percent = (share) => share.toLocaleString(language, { style: "percent", maximumFractionDigits: 1 });

/** A row with its count, over a bar that is full at `most`. */
export const bar = (label, count, most) =>
  h("div.tally", {}, h("span", { dir: "auto" }, label), h("b", {}, number(count)), h("i", { style: { width: `${(100 * count) / most}%` } }));

/** A column for each day, and the same figures as a table. */
export function dailyChart(days) {
  const most = Math.max(1, ...days.map(({ requests }) => requests));
  const part = (name, count) => h(`i.${name}`, { style: { height: `${(100 * count) / most}%` } });
  const column = ({ day, requests, not_understood }) =>
    h("div", { title: `${dayName(day)}: ${number(requests)}` }, part("rest", requests - not_understood), part("lost", not_understood));
  const rows = days.toReversed().filter(({ requests }) => requests).map((each) => [dayName(each.day), ...[each.requests, each.messages, each.not_understood].map((count) => number(count))]);
  const key = (name, text) => h("span", {}, h(`i.${name}`), t(text));
  return [
    h(
      "div.chart",
      { "aria-hidden": true },
      h("small", {}, h("span", {}, number(most)), h("span.keys", {}, key("rest", "insight.requests"), key("lost", "insight.not_understood"))),
      h("div.columns", {}, days.map(column)),
      h("small", {}, h("span", {}, dayName(days[0].day)), h("span", {}, dayName(days.at(-1).day))),
    ),
    table("insight.as_table", ["day", "requests", "messages", "not_understood"].map((name) => `insight.${name}`), rows),
  ];
}

/** A chart's figures, folded away. `title` and `headings` are strings' keys. */
export function table(title, headings, rows) {
  const row = (tag, cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return h("details", {}, h("summary", {}, t(title)), h("table", {}, row("th", headings.map((key) => t(key))), rows.map((cells) => row("td", cells))));
}

export const periodButtons = (periods, chosen, pick) =>
  periods.map((count) => h("button.chip", { "aria-pressed": count === chosen, onclick: () => pick(count) }, t("transit.days", { count })));
