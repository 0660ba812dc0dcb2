import { h } from "../dom.js";
import { t } from "../i18n.js";

export const SENTIMENTS = ["positive", "neutral", "negative"];

export function card({ opinions }) {
  const heard = opinions.filter(({ riders }) => riders);
  return heard.length > 0 && h("div.card", {}, heard.map((opinion) => opinionBlock(opinion)));
}

export const opinionBlock = (opinion, ...more) =>
  h(
    "div.opinion",
    {},
    h("strong", {}, opinion.label),
    h("div.shares", { "aria-hidden": true }, SENTIMENTS.map((name) => h(`i.${name}`, { style: { flexGrow: opinion[name] } }))),
    h("small.counts", {}, SENTIMENTS.map((name) => h("span", {}, h(`i.${name}`), `${t(`transit.${name}`)} ${opinion[name]}`))),
    opinion.complaints.length > 0 && h("small", {}, opinion.complaints.map(({ label, count }) => `${label} (${count})`).join(" · ")),
    more,
  );
