// What is said aloud: each step once from afar, and once when it is due.

import { hush, speak } from "../chat/voice.js";
import { spokenDistance, t } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { isGoal, startOf } from "./way.js";

export let isMuted = recall("muted") ?? false;
const said = new Set();

export function setMuted(muted) {
  remember("muted", (isMuted = muted));
  startCues();
}

/** For a way whose steps are new. */
export function startCues() {
  said.clear();
  hush();
}

export function say(text) {
  if (!isMuted) speak(text);
}

/** Tells of the step at `index`, which is `metres` ahead and due within `due` metres, and of one that follows too soon to wait. */
export function cue(way, index, metres, due) {
  const once = (key, text) => said.has(key) || (said.add(key), say(text));
  const [before, step, following] = [-1, 0, 1].map((more) => way.steps[index + more]);
  if (before?.manoeuvre === "stop") once(index - 1, before.text);
  if (metres <= due && !isGoal(step)) {
    once(index, step.text);
    const isClose = following && !isGoal(following) && startOf(way, following) - startOf(way, step) <= due;
    if (isClose) once(`${index} then`, t("follow.then", { step: following.text }));
  }
  if (metres > 2 * due) once(`${index} ahead`, t("follow.ahead", { distance: spokenDistance(metres), step: step.text }));
}
