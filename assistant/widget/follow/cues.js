// What is said aloud: each step once from afar, and once when it is due.

import { hush, speak } from "../chat/voice.js";
import { spokenDistance } from "../figures.js";
import { t } from "../i18n.js";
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

export const sayOnce = (key, text = key) => said.has(key) || (said.add(key), say(text));

/** Tells of the step at `index`, which is `metres` ahead and due within `due` metres, and of one that follows too soon to wait. */
export function cue(way, index, metres, due) {
  const [step, following] = way.steps.slice(index);
  if (metres <= due && !isGoal(step)) {
    sayOnce(index, step.text);
    const isClose = following && !isGoal(following) && startOf(way, following) - startOf(way, step) <= due;
    if (isClose) sayOnce(`${index} then`, t("follow.then", { step: following.text }));
  }
  if (metres > 2 * due) sayOnce(`${index} ahead`, t("follow.ahead", { distance: spokenDistance(metres), step: step.text }));
}
