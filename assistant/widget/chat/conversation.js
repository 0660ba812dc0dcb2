// What has been said, and saying more.

import { emit, on } from "../events.js";
import { language, setLanguage, t } from "../i18n.js";
import { position } from "../position.js";
import { recall, remember } from "../storage.js";
import { draws } from "../views.js";
import { forgetAuthor } from "./author.js";
import { connect, exchange } from "./connection.js";

const MAX_ENTRIES = 100;
const ALTERNATIVES = 2;

/** {mine, isNotice, text, language, buttons, reply}. Only the last reply of each kind keeps `reply`, its `custom`. */
export const transcript = recall("transcript") ?? [];
export let unanswered = 0;
let beforeRestart = null; // the transcript that Start over cleared, until the next message

/** The last reply for which `test` holds. */
export const lastReply = (test) => transcript.findLast(({ reply }) => reply && test(reply))?.reply;
export const latestReply = () => lastReply(() => true);
export const lastPlan = () => lastReply(({ kind }) => ["route", "no_route", "tour"].includes(kind));

export function startConversation({ greet }) {
  connect();
  const lost = recall("unanswered");
  if (lost) add(failure("chat.lost", lost));
  else if (greet && !transcript.length) send("/greet", { shown: null });
  remember("unanswered", null);
  on("unknown", expire);
}

/** The server has no such conversation. If it had one, the cards are of no more use. */
function expire() {
  if (!lastReply((reply) => reply.trip || !["smalltalk", "out_of_scope"].includes(reply.kind))) return;
  const plan = lastPlan();
  const buttons = plan?.kind === "route" ? [{ title: t("chat.plan_again"), payload: `/set_trip${JSON.stringify(plan.trip)}` }] : [];
  for (const entry of transcript) delete entry.reply;
  beforeRestart = null;
  emit("cleared");
  add({ text: t("chat.expired"), language, buttons, isNotice: true });
  emit("uncovered");
}

const metadata = (more) => ({ language, alternatives: ALTERNATIVES, evidence: true, cards: true, ...position, ...more });

/** Sends a message. `shown` is what the visitor's bubble says; null shows none. */
export async function send(message, { shown = message, voice = false } = {}) {
  unanswered += 1;
  beforeRestart = null;
  remember("unanswered", message);
  add(shown && { mine: true, text: shown });
  const entry = await exchange(message, metadata({ voice })).then(
    (utterances) => (utterances.at(-1).error ? failure("chat.failed", message) : entryOf(utterances)),
    () => failure("chat.lost", message),
  );
  if (entry.reply) setLanguage(entry.language);
  unanswered -= 1;
  if (!unanswered) remember("unanswered", null);
  if (entry.reply?.topic === "forget") forgetAuthor();
  if (["restart", "forget"].includes(entry.reply?.topic)) {
    const earlier = transcript.splice(0);
    if (entry.reply.topic === "restart" && earlier.some(({ mine }) => mine)) {
      beforeRestart = earlier;
      entry.buttons.unshift({ title: t("trip.undo"), payload: "/undo" });
    }
    emit("cleared");
  }
  add(entry);
  emit("reply", { ...entry, voice });
}

/** The entry that a message would give. The conversation stays as it is. Rejects if there is no answer. */
export const aside = async (message) => entryOf(await exchange(message, metadata({ aside: true })));

/** Changes an entry where it stands. */
export function amend(entry, changes) {
  const isOnMap = [lastPlan(), latestReply(), lastReply(draws)].includes(entry.reply);
  Object.assign(entry, changes);
  remember("transcript", transcript);
  emit(isOnMap ? "uncovered" : "transcript");
}

/** Sends an intent with its entities, as a Rasa button does. */
export const command = (intent, entities, shown = null) => send(`/${intent}${JSON.stringify(entities)}`, { shown });

export const restart = () => send("/start_over", { shown: null });

export const canUndo = () => Boolean(beforeRestart || latestReply()?.can_undo);

/** Right after Start over, it also brings the messages back. */
export function undo() {
  if (!beforeRestart) return send("/undo", { shown: t("trip.undo") });
  transcript.splice(0, Infinity, ...beforeRestart);
  beforeRestart = null;
  add(null);
  emit("uncovered");
  const { trip } = latestReply() ?? {};
  if (lastPlan()) send("/undo", { shown: null });
  else if (trip) command("set_trip", trip);
}

/** Takes a reply off the map. */
export function putAway(reply) {
  reply.isPutAway = true;
  remember("transcript", transcript);
  emit("uncovered");
}

/** A reply keeps its `picks`, the payloads that take its list's items, for the pins that outlast its buttons. */
function entryOf(utterances) {
  const reply = utterances.find((utterance) => utterance.custom).custom;
  const text = utterances.map((utterance) => utterance.text).join("\n");
  const buttons = utterances.flatMap((utterance) => utterance.quick_replies ?? []);
  const picks = buttons.map(({ payload }) => payload).filter((payload) => payload.startsWith("/pick"));
  return { text, buttons, reply: { ...reply, picks }, language: reply.language };
}

// Never sent again unasked: it may have arrived, and "the other way round" twice is no change.
const failure = (key, message) => ({
  text: t(key),
  language,
  buttons: [{ title: t("chat.send_again"), payload: message }],
});

function add(entry) {
  for (const earlier of transcript) {
    if (entry?.reply && earlier.reply?.kind === entry.reply.kind) delete earlier.reply;
    delete earlier.buttons;
  }
  if (entry) transcript.push(entry);
  transcript.splice(0, transcript.length - MAX_ENTRIES);
  remember("transcript", transcript);
  emit("transcript");
}
