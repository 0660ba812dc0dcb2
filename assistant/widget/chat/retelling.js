// The server words much of a card, so after a change of language the cards are asked for again, each in its place.

import { on } from "../events.js";
import { language } from "../i18n.js";
import { views } from "../views.js";
import { exchange } from "./connection.js";
import { latestReply, retell, send, transcript, unanswered } from "./conversation.js";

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
    const message = entry.reply && entry.language !== language && views.get(entry.reply.kind)?.again?.(entry.reply);
    if (message) await retell(entry, message);
  }
}
