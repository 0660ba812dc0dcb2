// What a new way must keep to: the trip's limits, its time to arrive by, and the next ride.

import { config } from "../config.js";
import { distance, duration, language, t } from "../i18n.js";
import { isRide, lengthOf, minutesFrom } from "./way.js";

const WALK_M_A_MINUTE = 80;

/** The minutes and kilometres of so many metres of a way. Time is counted at the planned pace, so a pause uses up none. */
export const amountOf = (way, metres) => ({ minutes: way.minutes - minutesFrom(way, metres), km: metres / 1000 });
export const added = (one, other, sign = 1) => ({ minutes: one.minutes + sign * other.minutes, km: one.km + sign * other.km });

const nextRide = (way, point) => way.steps.find((step) => step.ride && step.point >= point);

/** The limits of a route that joins `way` at its `point`. Null if only the quickest will do. */
export function roomTo(way, point, spent) {
  const { minutes, km, arrive } = way.limits;
  const rest = amountOf(way, lengthOf(way) - way.along[point]);
  const room = Object.entries({ max_minutes: minutes && minutes - spent.minutes - rest.minutes, max_km: km && km - spent.km - rest.km }).filter(([, left]) => left != null);
  return arrive || nextRide(way, point) || room.some(([, left]) => left <= 0) ? null : Object.fromEntries(room);
}

const clock = (time) => new Date(time).toLocaleTimeString(language, { timeStyle: "short", hourCycle: "h23", timeZone: config.timezone });

/** {text, until}: what a new way, whose detour takes `minutes`, does not keep to. That matters `until` so many metres along. */
export function warningFor(way, minutes) {
  const { limits } = way;
  const board = nextRide(way, way.own);
  const isLate = (time, needed) => Date.now() + 60000 * needed > Date.parse(time);
  if (board && isLate(board.ride.depart, minutes + (way.along[board.point] - way.along[way.own]) / WALK_M_A_MINUTE)) {
    return { text: t("follow.misses_ride", { line: board.ride.line, time: clock(board.ride.depart) }), until: way.along[board.point] + 1 };
  }
  const whole = added(way.spent, amountOf(way, lengthOf(way)));
  const isTimed = !way.steps.some(isRide); // else a timetable decides
  const texts = [
    isTimed && limits.arrive && isLate(limits.arrive, way.minutes - 0.5) && t("follow.late", { time: clock(Date.now() + 60000 * way.minutes), limit: clock(limits.arrive) }),
    isTimed && limits.minutes && Math.round(whole.minutes) > limits.minutes && t("follow.over_limit", { length: duration(whole.minutes), limit: duration(limits.minutes) }),
    limits.km && whole.km > limits.km && distance(1000 * whole.km) !== distance(1000 * limits.km) && t("follow.over_limit", { length: distance(1000 * whole.km), limit: distance(1000 * limits.km) }),
  ].filter(Boolean);
  return texts.length ? { text: texts.join(" "), until: lengthOf(way) } : null;
}
