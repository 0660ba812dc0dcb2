// Follow mode: at each new position, where that is on the way, and what to show, say and plan anew.

import { h, toast } from "../dom.js";
import { emit, on } from "../events.js";
import { distance } from "../figures.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { lonLat } from "../map/scene.js";
import { accuracy, locate, position, problem } from "../position.js";
import { recall, remember } from "../storage.js";
import { keepAwake } from "./awake.js";
import { cue, say, sayOnce, startCues } from "./cues.js";
import { byOtherRides, fromStray, pastStop, toStart } from "./detours.js";
import { metresBetween } from "./geometry.js";
import { arrival, cautions, instruction, remaining } from "./instructions.js";
import { advance, dueStep, isRiding, isVisiting, NOT_BEGUN } from "./progress.js";
import { rideTrouble } from "./rides.js";
import { centreOn, drawWay, markTurn, takeCamera } from "./scene.js";
import { setShown, show, startScreen } from "./screen.js";
import { goalAfter, isGoal, startOf } from "./way.js";

const DUE_M = { walk: 25, wheelchair: 25, bike: 60, car: 150, ride: 300 };
const VAGUE_M = 100; // a position that is less sure than this tells nothing of the way
const STRAYS = 2; // positions in a row, since a single one may be an echo between houses
const ASK_AGAIN_M = 30;
const TICK_MS = 10000; // a ride leaves also while one stands still, which gives no new position
const IN_SIGHT_M = 300; // of the way, on each side of where it was left, for someone who must find back alone

/** {plan, way, progress, isOpen, hasArrived}. It outlives End and a reload, so that one can go on. */
let walk = recall("walk");
let away = null; // the metres to the way, while off it
let strays = 0;
let asked = null; // the last request for a new way: {here, state, isWanted}, where the state is the key of its notice

export const isFollowing = () => Boolean(walk?.isOpen);

export function startFollowing() {
  startScreen({ end, recentre });
  on("position", moved);
  for (const event of ["reply", "uncovered"]) on(event, () => isFollowing() && drawWay(walk.way));
  on("cleared", () => isFollowing() || keep(null));
  on("connection", (up) => up && askAgain());
  addEventListener("online", askAgain);
  setInterval(() => isFollowing() && render(), TICK_MS);
  if (walk?.isOpen) open();
}

/** The button that follows the way that `makeWay` gives. `text` is a string's key. */
export function followButton(makeWay, text) {
  function begin() {
    const way = makeWay();
    const plan = JSON.stringify([way, language]);
    if (walk?.plan !== plan || walk.hasArrived) keep({ plan, way, progress: NOT_BEGUN });
    open();
  }
  return h("button.primary", { onclick: begin }, icon("follow"), h("span", { "data-text": text }));
}

const keep = (next) => remember("walk", (walk = next));

function open() {
  [away, strays, asked] = [null, 0, null];
  keep({ ...walk, isOpen: true });
  setShown(true);
  drawWay(walk.way);
  frame(walk.way.line);
  takeCamera(walk.way.options.mode);
  startCues();
  say(t("follow.starting")); // a phone lets a page speak only if it first did so at a press
  if (!walk.hasArrived) keepAwake(true).then((isKept) => isKept || toast(t("follow.may_sleep")));
  locate({ quietly: true });
  moved();
}

function end() {
  keep({ ...walk, isOpen: false });
  keepAwake(false);
  startCues();
  setShown(false);
  emit("uncovered");
}

function recentre() {
  takeCamera(walk.way.options.mode);
  if (position) centreOn(lonLat(position));
}

const isOffOnFoot = () => strays >= STRAYS && !isRiding(walk.way, walk.progress); // a ride's drawn way may be wrong
const isLost = () => ["offline", "no_way"].includes(asked?.state);

function moved() {
  if (!walk?.isOpen) return;
  if (position && accuracy <= VAGUE_M && !walk.hasArrived) track(lonLat(position));
  if (position && walk.progress.last && !isLost()) centreOn(lonLat(position));
  render();
}

const fixAt = (here, anywhere) => advance(walk.way, walk.progress, here, { accuracy, time: Date.now(), anywhere });

function track(here) {
  const { way, progress } = walk;
  // To begin in the middle would leave out a part of a stroll, or stops, so that is only offered.
  const isDirect = !way.isStroll && way.steps.filter(isGoal).length === 1;
  const fix = fixAt(here, !progress.last && isDirect);
  if (fix.progress) return goOn(fix.progress);
  if (!progress.last && away === null) frame([here, ...way.line]);
  away = fix.away;
  strays = progress.last && !isVisiting(way, progress, here) ? strays + 1 : 0;
  const isNews = !asked || (asked.state !== "planning" && metresBetween(asked.here, here) > ASK_AGAIN_M);
  if (isOffOnFoot() && isNews) ask(fromStray);
}

function goOn(progress) {
  const { way } = walk;
  const index = dueStep(way, progress);
  const passed = walk.progress.last ? way.steps.slice(dueStep(way, walk.progress), index) : [];
  for (const step of passed) if (step.manoeuvre === "stop") sayOnce(way.steps.indexOf(step), step.text);
  if (isLost()) takeCamera(way.options.mode);
  [away, strays] = [null, 0];
  if (!(asked?.isWanted && asked.state === "planning")) asked = null;
  keep({ ...walk, progress, hasArrived: index < 0 });
  if (index >= 0) return cue(way, index, startOf(way, way.steps[index]) - progress.done, dueWithin());
  markTurn(way.line.at(-1));
  say(t("follow.arrived"));
  keepAwake(false);
}

const dueWithin = () => DUE_M[isRiding(walk.way, walk.progress) ? "ride" : walk.way.options.mode];

/** Takes the way that one of detours.js plans from here, unless the visitor has found their own by then. */
async function ask(plan) {
  if (!position) return;
  const here = lonLat(position);
  const [mine, earlier] = [{ here, state: "planning", isWanted: plan !== fromStray }, asked];
  asked = mine;
  render();
  const way = await plan(walk.way, walk.progress, here).catch(({ code }) => void (mine.state = ["no_route", "unknown_place"].includes(code) ? "no_way" : "offline"));
  if (asked !== mine || !walk?.isOpen) return;
  if (way) {
    [mine.state, strays] = [null, 0];
    keep({ ...walk, way: { ...way, hasStrayed: plan === fromStray }, progress: { ...NOT_BEGUN, last: { here, time: Date.now() } } });
    drawWay(way);
    takeCamera(way.options.mode);
    startCues();
    for (const text of [way.news, ...way.warnings, ...way.remarks]) if (text) say(text);
    return moved();
  }
  if (earlier?.state !== mine.state) say(t(`follow.${mine.state}`));
  render();
  frame([here, ...walk.way.line.filter((_, point) => Math.abs(walk.way.along[point] - walk.progress.done) < IN_SIGHT_M)]);
}

function askAgain() {
  if (asked?.state !== "offline") return;
  asked = null;
  moved();
}

const offer = (key, plan) => ({ text: t(`follow.${key}`), run: () => ask(plan) });

function render() {
  const { way, progress } = walk;
  if (walk.hasArrived) return show(arrival(way));
  const trouble = progress.last && rideTrouble(way, progress, strays >= STRAYS);
  if (trouble) sayOnce(trouble);
  // One who has strayed may have meant to, and would else be led back to that stop for ever.
  const maySkip = way.hasStrayed && progress.done < way.along[way.own] && goalAfter(way, progress.done).manoeuvre === "stop";
  const offers = [trouble && offer("find_journey", byOtherRides), maySkip && { ...offer("skip", pastStop), isMinor: true }];
  const content = !progress.last ? startContent() : isOffOnFoot() ? { icon: "route", distance: distance(away), text: t("follow.off") } : stepContent();
  show({ offers, ...content, remaining: remaining(way, progress), notice: notice() ?? (trouble || cautions(way, progress)) });
}

function stepContent() {
  const { way, progress } = walk;
  const index = (dueStep(way, progress) + way.steps.length) % way.steps.length; // a new way may be only its end
  markTurn(way.line[way.steps[index].point]);
  return instruction(way, progress, index);
}

function startContent() {
  if (away === null || !position) return { icon: "locate", text: t("follow.locating") };
  const here = lonLat(position);
  const offers = [
    offer("to_start", toStart),
    fixAt(here, true).progress && { text: t("follow.from_here"), run: goOnFromHere, isMinor: true },
  ];
  return { icon: "depart", distance: distance(metresBetween(here, walk.way.line[0])), text: t("follow.not_at_start"), offers };
}

function goOnFromHere() {
  goOn(fixAt(lonLat(position), true).progress);
  moved();
}

function notice() {
  if (!position) return problem && t(`follow.${problem}`);
  if (accuracy > VAGUE_M) return t("follow.vague");
  return asked?.state && t(`follow.${asked.state}`);
}
