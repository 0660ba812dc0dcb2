// The server words much of a card, so after a change of language the cards are asked for again, each in its place.

import { on } from "../events.js";
import { language } from "../i18n.js";
import { views } from "../views.js";
import { exchange } from "./connection.js";
import { amend, aside, lastPlan, latestReply, send, transcript, unanswered } from "./conversation.js";

let round = 0;

export function startRetelling() {
  on("language", () => {
    const latest = latestReply();
    if (unanswered) return queueMicrotask(retellCards); // a reply changed the language, and is about to be added
    if (!latest) return;
    if (transcript.length === 1 && latest.kind === "smalltalk") {
      transcript.length = 0;
      return send("/greet", { shown: null });
    }
    // The server heeds the metadata's language only when that changes, and it may have been this one all along.
    exchange(`/set_language${JSON.stringify({ language })}`, { language }).catch(() => {});
    retellCards();
  });
}

/** The latest first, and one at a time, so that a message of the visitor's need not wait for all. */
async function retellCards() {
  const mine = ++round;
  for (const entry of [...transcript].reverse()) {
    if (mine !== round) return;
    if (entry.reply && entry.reply.language !== language) await retell(entry);
  }
}

/** A card that can no longer be had goes, as an older one of its kind does, and its text stays. */
async function retell(entry) {
  const old = entry.reply;
  const view = views.get(old.kind);
  const message = old.again ?? view?.again?.(old);
  if (!message) return;
  if (view.isOfPlan?.(old) && isBefore(entry, lastPlan())) return amend(entry, { reply: undefined });
  const told = await aside(message).catch(() => null);
  if (told?.language !== language || entry.reply !== old) return;
  const reply = { ...old, ...told.reply, kind: old.kind, trip: old.trip, can_undo: old.can_undo };
  if (told.reply.kind === old.kind) amend(entry, { ...told, reply, buttons: entry.buttons && told.buttons });
  // A report is not made twice, so only its card is renewed.
  else if (view.card && views.get(told.reply.kind)?.card === view.card) amend(entry, { reply });
  else if (old !== lastPlan() && old !== latestReply()) amend(entry, { reply: undefined });
}

const isBefore = (entry, reply) => transcript.indexOf(entry) < transcript.findIndex((each) => reply && each.reply === reply);
