// How riders have felt about each line, day by day.

import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { opinionBlock, SENTIMENTS } from "../../views/transit_opinion.js";
import { periodButtons, table } from "../charts.js";

const PERIODS = [7, 30, 90];
const MOST_LINES = 50;

export function showHistory(element, sentiment, days, pick) {
  fill(
    element,
    h("h2", {}, t("transit.sentiment")),
    h("p.chips", {}, periodButtons(PERIODS, days, pick)),
    sentiment.all.riders > 0 && opinionBlock(sentiment.all),
    sentiment.lines.slice(0, MOST_LINES).map((line) => opinionBlock(line, chart(line.daily, sentiment.days))),
    !sentiment.lines.length && h("p", {}, t("transit.no_opinions")),
  );
}

/** A column for each day, and the same figures as a table. */
function chart(daily, dates) {
  const counts = dates.map((_, day) => SENTIMENTS.map((name) => daily[name][day]));
  const totals = counts.map((each) => each.reduce((sum, count) => sum + count));
  const column = (each, day) =>
    h(
      "div",
      { title: `${dates[day]}: ${totals[day]}` },
      each.map((count, index) => h(`i.${SENTIMENTS[index]}`, { style: { height: `${(100 * count) / Math.max(...totals)}%` } })),
    );
  return [
    h("div.daily", { "aria-hidden": true }, counts.map(column)),
    h("small.span", { "aria-hidden": true }, h("span", {}, dates[0]), h("span", {}, dates.at(-1))),
    table("transit.by_day", ["day", ...SENTIMENTS].map((name) => `transit.${name}`), counts.flatMap((each, day) => (totals[day] ? [[dates[day], ...each]] : []))),
  ];
}
