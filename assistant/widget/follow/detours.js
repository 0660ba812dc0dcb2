// New ways from a position: to the start, on from where one has strayed, or by other rides. The conversation's trip stays as it is.
// Each has `news` to say. Its `warnings` are also shown all the way, and its `remarks` at first.

import { clock } from "../clock.js";
import { postJson } from "../config.js";
import { language, t } from "../i18n.js";
import { least, metresAlong, metresBetween, turnAt } from "./geometry.js";
import { added, amountOf, breaches, lateness, roomTo } from "./limits.js";
import { goalAfter, isGoal, lengthOf, minutesFrom, startOf, wayOf } from "./way.js";

const PATIENCE_MS = 15000;
const REJOIN_AFTER_M = 50;
const SKIPPED = 0.3; // what a metre of a stroll that is left out counts, against one of the way back to it
const SIGHT_M = 15; // a turn is measured over so much of each side

const QUICKEST = { detour: 0 };
const UNTOLD = ["feed", "opinion", "way_round"]; // notices that do not bear on the way itself

/** The way there is no part of the trip, so it uses up none of its limits. */
export async function toStart(way, _, here) {
  const lead = await planned(way, here, 0, QUICKEST);
  const spent = added(way.spent, amountOf(lead, lengthOf(lead)), -1);
  const reached = { text: t("follow.at_start"), manoeuvre: "stop", point: 0, cautions: [], isStart: true };
  return spliced({ ...way, spent, news: null }, lead, lead.line.length - 1, 0, [reached, ...way.steps]);
}

/** To the next stop, ride or end. A stroll is joined again a little further on. */
export async function fromStray(left, { done, last }, here) {
  const way = { ...left, news: t("follow.new_route"), spent: added(left.spent, amountOf(left, done + metresBetween(last.here, here))) };
  const isAhead = (step) => (isGoal(step) || step.manoeuvre === "board") && startOf(way, step) > done;
  const goal = way.steps.find(isAhead) ?? way.steps.at(-1);
  const ahead = [...way.line.keys()].slice(way.own, goal.point).filter((point) => way.along[point] > done + REJOIN_AFTER_M);
  const cost = (point) => metresBetween(here, way.line[point]) + SKIPPED * way.along[point];
  const target = way.isStroll ? least([goal.point, ...ahead], cost) : goal.point;
  const room = !way.isStroll && roomTo(way, target, way.spent);
  const quickest = (error) => (error && error.code !== "too_long" ? Promise.reject(error) : planned(way, here, target, QUICKEST));
  const lead = await (room ? planned(way, here, target, room).catch(quickest) : quickest());
  if (target === goal.point) return ledTo(way, lead, goal);

  // It may meet the stroll before its target, and would then lead along it the wrong way.
  const met = (spot) => ahead.find((point) => metresBetween(spot, way.line[point]) < 1);
  const first = lead.line.findIndex(met);
  const [end, point] = first < 0 ? [lead.line.length - 1, target] : [first, met(lead.line[first])];
  return spliced(way, lead, end, point, [joining(way, point, lead, end, here), ...way.steps.filter((step) => step.point > point)]);
}

/** As for one who has strayed, had the next stop and any rides to it never been planned. */
export async function pastStop(way, progress, here) {
  const stop = goalAfter(way, progress.done);
  const steps = way.steps.slice(way.steps.indexOf(stop) + 1);
  const spent = added(way.spent, { minutes: stop.stay ?? 0, km: 0 }, -1);
  return { ...(await fromStray({ ...way, steps, spent, own: stop.point }, progress, here)), news: null };
}

/** To the next stop or the end, by the rides that can be had now. If there are none it is a walk, and says why. */
export async function byOtherRides(way, { done }, here) {
  const goal = goalAfter(way, done);
  const route = await routeTo(way, here, goal.point, { mode: "transit", depart: new Date() });
  const { arrive, notices = [] } = route.properties;
  const ends = Date.parse(way.ends) + Date.parse(arrive) - Date.parse(goal.due);
  const remarks = notices.filter(({ kind }) => !UNTOLD.includes(kind)).map(({ text }) => text);
  const news = t("follow.new_journey", { time: clock(arrive) });
  return { ...ledTo(way, wayOf([route], way.options), goal), news, remarks, warnings: [lateness(way, ends)].filter(Boolean) };
}

async function routeTo(way, [lon, lat], point, more) {
  const [toLon, toLat] = way.line[point];
  const trip = { ...way.options, origin: { lat, lon }, destination: { lat: toLat, lon: toLon }, language, ...more };
  return (await postJson("api/route", trip, { signal: AbortSignal.timeout(PATIENCE_MS) })).features[0];
}

const planned = async (way, here, point, limits) => wayOf([await routeTo(way, here, point, limits)], way.options);

const ledTo = (way, lead, goal) => spliced(way, lead, lead.line.length - 1, goal.point, way.steps.slice(way.steps.indexOf(goal)));

/** The planned step at that point is for someone who comes along the way, so this one is worked out anew. */
function joining(way, point, lead, end, here) {
  const before = lead.line.findLast((_, index) => lead.along[index] <= lead.along[end] - SIGHT_M) ?? here;
  const after = way.line.find((_, index) => way.along[index] >= way.along[point] + SIGHT_M) ?? way.line.at(-1);
  const degrees = turnAt(before, way.line[point], after);
  const manoeuvre = Math.abs(degrees) < 30 ? "straight" : Math.abs(degrees) > 160 ? "u_turn" : degrees > 0 ? "right" : "left";
  const { cautions } = way.steps.findLast((step) => step.point <= point);
  const text = [t(`follow.join_${manoeuvre}`), cautions.length > 0 && `${t("route.hazards")} ${cautions.join(", ")}`];
  return { text: text.filter(Boolean).join(". "), manoeuvre, point, cautions };
}

/** `lead` up to its point `end`, and then `way` from its `point` on, with these of its steps. */
function spliced(way, lead, end, point, steps) {
  const line = [...lead.line.slice(0, end + 1), ...way.line.slice(point)];
  const moved = steps.map((step) => ({ ...step, point: step.point - point + end + 1 }));
  const joined = {
    ...way,
    line,
    along: metresAlong(line),
    own: end + 1,
    steps: [...lead.steps.filter((step) => step.manoeuvre === "alight" || (step.point < end && !isGoal(step))), ...moved],
    minutes: amountOf(lead, lead.along[end]).minutes + minutesFrom(way, way.along[point]),
  };
  return { ...joined, remarks: [], warnings: breaches(joined) };
}
