// Thumbs under the latest reply. A thumb is only counted; the words go only if the visitor then agrees.

import { config, postJson } from "../config.js";
import { h, iconButton } from "../dom.js";
import { t } from "../i18n.js";
import { remember } from "../storage.js";
import { author, keepAuthor } from "./author.js";
import { transcript } from "./conversation.js";

const THUMBS = {
  up: "M8 11v9H4v-9zM8 11l4-7c2 0 2.5 1.5 2 3.5L13.5 10H19a1.5 1.5 0 0 1 1.5 2l-1.7 6.5A2 2 0 0 1 17 20H8",
  down: "M8 13V4H4v9zM8 13l4 7c2 0 2.5-1.5 2-3.5L13.5 14H19a1.5 1.5 0 0 0 1.5-2l-1.7-6.5A2 2 0 0 0 17 4H8",
};
const LONGEST_REPLY = 4000;

/** Nothing for a reply that answers no message, or for an emergency. */
export function feedback(entry) {
  const asked = transcript[transcript.indexOf(entry) - 1];
  if (!entry.reply || !asked?.mine || entry.reply.kind === "emergency") return null;
  const status = h("small", { role: "status" });
  const buttons = Object.keys(THUMBS).map((rating) => iconButton(THUMBS[rating], `feedback.${rating}`, () => rate(rating), { value: rating }));
  const element = h("div.feedback.passing", {}, h("div.thumbs", {}, status, buttons));

  function mark(rating) {
    entry.rating = rating;
    for (const button of buttons) Object.assign(button, { ariaPressed: button.value === rating, ariaDisabled: Boolean(rating) });
  }

  async function rate(rating) {
    if (entry.rating) return;
    const rated = { rating, language: entry.language };
    mark(rating);
    try {
      await postJson("api/feedback/ratings", rated);
    } catch (error) {
      mark(undefined);
      return (status.textContent = failure(error));
    }
    remember("transcript", transcript);
    status.textContent = t("feedback.thanks");
    const question = consent({ ...rated, message: asked.text, reply: [...entry.text].slice(0, LONGEST_REPLY).join("") }, (outcome) => {
      question.remove();
      status.textContent = outcome;
      buttons.find(({ value }) => value === rating).focus();
    });
    element.append(question);
    question.focus({ preventScroll: true });
    question.scrollIntoView({ block: "nearest" });
  }

  mark(entry.rating);
  return element;
}

/** Shows exactly what would be sent. */
function consent(exchange, done) {
  const alert = h("p", { role: "alert", hidden: true });
  async function send({ currentTarget: button }) {
    button.disabled = true;
    try {
      await postJson("api/feedback/exchanges", exchange, { headers: { "Wayword-Author": author() } });
      keepAuthor(); // so that "forget me" finds it from another tab too
      done(t("feedback.sent"));
    } catch (error) {
      Object.assign(alert, { hidden: false, textContent: failure(error) });
      button.disabled = false;
    }
  }
  const words = h("blockquote", { tabindex: 0, lang: exchange.language }, h("strong", { dir: "auto" }, exchange.message), h("span", { dir: "auto" }, exchange.reply));
  return h(
    "div.card.consent",
    { role: "group", tabindex: -1, "aria-label": t("feedback.ask") },
    h("p", {}, t("feedback.ask")),
    words,
    h("small", {}, t("feedback.kept", { days: config.feedback_days })),
    alert,
    h("div.chips", {}, h("button.chip", { onclick: send }, t("feedback.send")), h("button.chip", { onclick: () => done(t("feedback.thanks")) }, t("feedback.decline"))),
  );
}

const failure = ({ code }) => t(code === "rate_limited" ? "feedback.too_many" : "feedback.failed");
