// The exchanges that visitors agreed to send with a thumb.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { api } from "../api.js";
import { button, settle } from "../cards.js";
import { dayName } from "../charts.js";

export async function exchangeList() {
  const [list, seen] = [h("div.panels"), new Set()];
  let erased = 0;
  const more = button("insight.more", load);

  async function load() {
    const { exchanges, total, kept_days } = await api("api/feedback/exchanges", { query: { offset: seen.size - erased } });
    for (const each of exchanges.filter(({ id }) => !seen.has(id))) {
      seen.add(each.id);
      list.append(card(each, () => (erased += 1)));
    }
    more.hidden = !exchanges.length || seen.size - erased >= total;
    return { total, days: kept_days };
  }

  const { total, days } = await load();
  return [h("h2", {}, t("insight.exchanges")), h("small", {}, t(total ? "insight.exchanges_kept" : "insight.no_exchanges", { days })), list, h("p", {}, more)];
}

function card({ id, day, rating, language, message, reply }, onErased) {
  const erase = () =>
    settle(element, async () => {
      await api(`api/feedback/exchanges/${id}`, { method: "DELETE" });
      onErased();
      return t("notes.deleted");
    });
  const words = h(
    "div",
    { tabindex: -1 },
    h("small", {}, h(rating === "down" ? "mark" : "span", {}, t(`feedback.${rating}`)), ` · ${dayName(day)}`),
    h("strong", { lang: language, dir: "auto" }, message),
    h("p", { lang: language, dir: "auto" }, reply),
  );
  const element = h("div.card.exchange", {}, words, h("div.actions", {}, button("notes.erase", erase)));
  return element;
}
