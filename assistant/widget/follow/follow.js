// Follow mode: at each new position, where that is on the way, and what to show, say and plan anew.

import { h, toast } from "../dom.js";
import { emit, on } from "../events.js";
import { distance, duration, language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame, lonLat } from "../map/scene.js";
import { accuracy, locate, position, problem } from "../position.js";
import { recall, remember } from "../storage.js";
import { iconOf, signedText } from "../trip/steps.js";
import { keepAwake } from "./awake.js";
import { cue, say, startCues } from "./cues.js";
import { fromStray, toStart } from "./detours.js";
import { metresBetween } from "./geometry.js";
import { advance, dueStep, isRiding, isVisiting, NOT_BEGUN } from "./progress.js";
import { centreOn, drawWay, markTurn, takeCamera } from "./scene.js";
import { setShown, show, startScreen } from "./screen.js";
import { isGoal, isRide, lengthOf, minutesFrom, startOf, wayOf } from "./way.js";

const DUE_M = { walk: 25, wheelchair: 25, bike: 60, car: 150, ride: 300 };
const VAGUE_M = 100; // a position that is less sure than this tells nothing of the way
const STRAYS = 2; // positions in a row, since a single one may be an echo between houses
const ASK_AGAIN_M = 30;
const IN_SIGHT_M = 300; // of the way, on each side of where it was left, for someone who must find back alone

/** {plan, way, progress, isOpen, hasArrived}. It outlives End and a reload, so that one can go on. */
let walk = recall("walk");
let away = null; // the metres to the way, while off it
let strays = 0;
let asked = null; // the last request for a new way: {here, state}, where the state is the key of its notice

export const isFollowing = () => Boolean(walk?.isOpen);

export function startFollowing() {
  startScreen({ end, recentre });
  on("position", moved);
  for (const event of ["reply", "uncovered"]) on(event, () => isFollowing() && drawWay(walk.way));
  on("cleared", () => isFollowing() || keep(null));
  on("connection", (up) => up && askAgain());
  addEventListener("online", askAgain);
  if (walk?.isOpen) open();
}

/** The button that follows these routes, one after the other. `text` is a string's key. */
export function followButton(routes, trip, text = "follow.route") {
  function begin() {
    const way = wayOf(routes, trip);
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
  strays = progress.last && !isRiding(way, progress) && !isVisiting(way, progress, here) ? strays + 1 : 0;
  const isNews = !asked || (asked.state !== "planning" && metresBetween(asked.here, here) > ASK_AGAIN_M);
  if (strays >= STRAYS && isNews) ask(fromStray(way, progress, here), here, "follow.new_route");
}

function goOn(progress) {
  const { way } = walk;
  const index = dueStep(way, progress);
  if (isLost()) takeCamera(way.options.mode);
  [away, strays, asked] = [null, 0, null];
  keep({ ...walk, progress, hasArrived: index < 0 });
  if (index >= 0) return cue(way, index, startOf(way, way.steps[index]) - progress.done, dueWithin());
  markTurn(way.line.at(-1));
  say(t("follow.arrived"));
  keepAwake(false);
}

const dueWithin = () => DUE_M[isRiding(walk.way, walk.progress) ? "ride" : walk.way.options.mode];

/** Takes the way that is being `planned`, unless the visitor has found their own by then. */
async function ask(planned, here, announcement) {
  const [mine, earlier] = [{ here, state: "planning" }, asked];
  asked = mine;
  render();
  const way = await planned.catch(({ code }) => void (mine.state = ["no_route", "unknown_place"].includes(code) ? "no_way" : "offline"));
  if (asked !== mine || !walk?.isOpen) return;
  if (way) {
    [mine.state, strays] = [null, 0];
    keep({ ...walk, way, progress: { ...NOT_BEGUN, last: { here, time: Date.now() } } });
    drawWay(way);
    takeCamera(way.options.mode);
    startCues();
    if (announcement) say(t(announcement));
    if (way.warning) say(way.warning.text);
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

function render() {
  const { way, progress } = walk;
  const left = lengthOf(way) - progress.done;
  // A timetable decides how long a ride takes, so only the distance is told.
  const remaining = way.steps.some(isRide) ? [distance(left)] : [duration(minutesFrom(way, progress.done)), distance(left)];
  if (walk.hasArrived) return show({ icon: "arrive", distance: t("follow.arrived"), text: way.endName ?? way.steps.at(-1).text });
  const offWay = () => ({ icon: "route", distance: distance(away), text: t("follow.off") });
  show({ ...(!progress.last ? startContent() : strays >= STRAYS ? offWay() : stepContent()), remaining, notice: notice() });
}

function stepContent() {
  const { way, progress } = walk;
  const index = (dueStep(way, progress) + way.steps.length) % way.steps.length; // a new way may be only its end
  const [before, step, following] = [-1, 0, 1].map((more) => way.steps[index + more]);
  const metres = startOf(way, step) - progress.done;
  const isAtStop = before?.manoeuvre === "stop";
  markTurn(way.line[step.point]);
  return {
    icon: iconOf(isAtStop ? "stop" : step.manoeuvre),
    distance: metres < 10 || isAtStop ? t("follow.now") : distance(metres),
    text: signedText(isAtStop ? before : step),
    then: [isAtStop ? step : following].filter(Boolean).map(({ manoeuvre, text }) => [iconOf(manoeuvre), t("follow.then", { step: text })])[0],
  };
}

function startContent() {
  if (away === null || !position) return { icon: "locate", text: t("follow.locating") };
  const here = lonLat(position);
  const offers = [
    { text: t("follow.to_start"), run: () => position && ask(toStart(walk.way, lonLat(position)), lonLat(position)) },
    fixAt(here, true).progress && { text: t("follow.from_here"), run: goOnFromHere },
  ];
  return { icon: "depart", distance: distance(metresBetween(here, walk.way.line[0])), text: t("follow.not_at_start"), offers: offers.filter(Boolean) };
}

function goOnFromHere() {
  goOn(fixAt(lonLat(position), true).progress);
  moved();
}

function notice() {
  if (!position) return problem && t(`follow.${problem}`);
  if (accuracy > VAGUE_M) return t("follow.vague");
  if (asked?.state) return t(`follow.${asked.state}`);
  const { warning } = walk.way;
  return warning && walk.progress.done < warning.until ? warning.text : null;
}
