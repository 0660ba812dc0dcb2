// Shows the conversation, and has each reply's view draw it.

import { byId, fill, h } from "../dom.js";
import { emit, on } from "../events.js";
import { t } from "../i18n.js";
import { clearScene } from "../map/scene.js";
import { draws, views } from "../views.js";
import { lastReply, send, transcript, unanswered, undo } from "./conversation.js";
import { feedback } from "./feedback.js";

const log = byId("log");
const typing = h("div.typing", { role: "img", "data-label": "chat.thinking" }, h("i"), h("i"), h("i"));
let shown = new WeakMap(); // each entry's element, and what it was made from

export function startLog() {
  on("transcript", render);
  on("cleared", clearScene);
  on("uncovered", () => {
    emit("drawing");
    clearScene();
    render();
    draw(lastReply(draws));
  });
  on("reply", ({ text, reply, language }) => {
    fill(byId("announcer"), h("span", { lang: language }, text));
    draw(reply);
  });
  on("language", () => {
    shown = new WeakMap();
    render();
  });
  on("connection", (up) => (byId("offline").textContent = up ? "" : t("chat.reconnecting")));
  render();
  draw(lastReply(draws));
}

function draw(reply) {
  if (!reply || !draws(reply)) return;
  const adds = (each) => views.get(each.kind).addsToMap?.(each);
  const below = adds(reply) && lastReply((each) => draws(each) && !adds(each));
  emit("drawing");
  clearScene();
  if (below) views.get(below.kind).draw(below, { beneath: true });
  views.get(reply.kind).draw(reply);
}

function render() {
  const hadFocus = log.contains(document.activeElement);
  const elements = transcript.map(elementOf);
  fill(log, elements, unanswered > 0 && typing);
  if (hadFocus && !log.contains(document.activeElement)) log.focus({ preventScroll: true });
  // A long reply is read from its top, not from its end.
  const top = unanswered || !elements.length ? log.scrollHeight : elements.at(-1).offsetTop - 10;
  log.scrollTo({ top });
}

function elementOf(entry) {
  const known = shown.get(entry);
  if (known && known.reply === entry.reply && known.buttons === entry.buttons) return known.element;
  const view = views.get(entry.reply?.kind);
  const card = view && ((known?.reply === entry.reply && known.card) || view.card?.(entry.reply));
  const buttons = ((!view?.replacesButtons?.(entry.reply) && entry.buttons) || []).filter(({ payload }) => !(view?.picks && payload.startsWith("/pick")));
  const element = h(
    entry.mine ? "div.turn.mine" : "div.turn",
    { "data-kind": entry.reply?.kind },
    h("span.unseen", { "data-text": entry.mine ? "chat.you" : "chat.assistant" }),
    view?.cardFirst && card,
    !view?.replacesText?.(entry.reply) && h(entry.isNotice ? "div.bubble.notice" : "div.bubble", { lang: entry.language }, paragraphs(entry.text)),
    !view?.cardFirst && card,
    entry.reply?.handoff && views.get("handoff").card(entry.reply.handoff),
    buttons.length > 0 && h("div.chips.replies", { lang: entry.language }, buttons.map(quickReply)),
    feedback(entry),
  );
  shown.set(entry, { element, card, reply: entry.reply, buttons: entry.buttons });
  return element;
}

const paragraphs = (text) => text.split("\n").map((line) => h("p", { dir: "auto" }, line));
const press = ({ title, payload }) => (payload === "/undo" ? undo() : send(payload, { shown: title }));
const quickReply = (button) => h("button.chip", { onclick: () => press(button) }, button.title);
