// Where a position lies on a way, and which step is to be told there.

import { least, metresBetween, nearestPoints } from "./geometry.js";
import { isGoal, isRide, lengthOf, startOf } from "./way.js";

const ON_WAY_M = 40;
const ON_RIDE_M = 300; // a line's drawn way is only rough
const REACHED_M = 15;
const LEAP_M = 150;
const VISIT_M = 150;
// A way may pass a spot twice. What a metre counts, against one beside the way, in choosing between the two.
const [AHEAD, BEHIND] = [0.05, 0.3];

/** `done` is the metres along the way, `furthest` the most that it has been, and `last` the last {here, time} on it. */
export const NOT_BEGUN = { done: 0, furthest: 0, last: null };

/**
 * Gives how far `away` the way is, and the new `progress` if `here` is on it. Nobody gets further than they can have
 * gone, or a loop would end where it starts; `anywhere` lifts that.
 */
export function advance(way, progress, here, { accuracy, time, anywhere = false }) {
  const { furthest, last } = progress;
  const points = nearestPoints(way.line, way.along, here);
  const speed = lengthOf(way) / (60000 * way.minutes || 1);
  const gone = last ? 2 * Math.max(metresBetween(last.here, here), speed * (time - last.time)) : 0;
  const open = anywhere ? points : points.filter(({ at }) => at <= furthest + LEAP_M + gone);
  const within = isRiding(way, progress) ? ON_RIDE_M : Math.max(ON_WAY_M, accuracy);
  const near = open.filter(({ away }) => away <= within);
  // The way back from a stop may be the nearer one on the way there too.
  const stop = way.steps.find((step) => step.manoeuvre === "stop" && startOf(way, step) - REACHED_M > furthest);
  const skipping = (at) => (stop && !anywhere && at > startOf(way, stop) + REACHED_M ? ON_WAY_M : 0);
  const best = least(near, ({ away, at }) => away + skipping(at) + Math.max(AHEAD * (at - furthest), BEHIND * (furthest - at)));
  return {
    away: least([points[0], ...open], ({ away }) => away).away,
    progress: best && { done: best.at, furthest: Math.max(furthest, best.at), last: { here, time } },
  };
}

export const isRiding = (way, { done }) => isRide(way.steps.findLast((step) => startOf(way, step) <= done));

/** Whether `here` is by a stop that was just reached. People leave the way to see it. */
export function isVisiting(way, { done }, here) {
  const stop = way.steps.find((step) => step.manoeuvre === "stop" && Math.abs(startOf(way, step) - done) <= ON_WAY_M);
  return Boolean(stop) && metresBetween(way.line[stop.point], here) <= VISIT_M;
}

/** The index of the step to tell: the first that is not behind. After the last one it is -1. */
export const dueStep = (way, { done }) => way.steps.findIndex((step, index) => done < startOf(way, step) + heldFor(way, index));

/** A step stays up for some metres past its point, since a position is never exact. */
function heldFor(way, index) {
  const [step, following] = way.steps.slice(index);
  if (isGoal(step)) return -REACHED_M;
  const room = (startOf(way, following ?? step) - startOf(way, step)) / 2;
  return Math.min(room, isRide(step) ? 100 : step.manoeuvre === "depart" ? 20 : 8);
}
