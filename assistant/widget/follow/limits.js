// What a new way must keep to: the trip's limits and its time to arrive by.

import { clock } from "../clock.js";
import { distance, duration } from "../figures.js";
import { t } from "../i18n.js";
import { isRide, lengthOf, minutesFrom } from "./way.js";

/** The minutes and kilometres of so many metres of a way. Time is counted at the planned pace, so a pause uses up none. */
export const amountOf = (way, metres) => ({ minutes: way.minutes - minutesFrom(way, metres), km: metres / 1000 });
export const added = (one, other, sign = 1) => ({ minutes: one.minutes + sign * other.minutes, km: one.km + sign * other.km });

/** The limits of a route that joins `way` at its `point`. Null if only the quickest will do. */
export function roomTo(way, point, spent) {
  const { minutes, km, arrive } = way.limits;
  const rest = amountOf(way, lengthOf(way) - way.along[point]);
  const room = Object.entries({ max_minutes: minutes && minutes - spent.minutes - rest.minutes, max_km: km && km - spent.km - rest.km }).filter(([, left]) => left != null);
  return arrive || way.steps.some((step) => step.ride && step.point >= point) || room.some(([, left]) => left <= 0) ? null : Object.fromEntries(room);
}

/** What to say of an arrival, in milliseconds, that is too late. */
export const lateness = ({ limits }, time) =>
  limits.arrive && time > Date.parse(limits.arrive) + 30000 && t("follow.late", { time: clock(time), limit: clock(limits.arrive) });

/** Sentences on the limits that a way, begun now, does not keep to. */
export function breaches(way) {
  const { minutes, km } = way.limits;
  const whole = added(way.spent, amountOf(way, lengthOf(way)));
  const isTimed = !way.steps.some(isRide); // else a timetable decides
  const over = (length, limit) => length !== limit && t("follow.over_limit", { length, limit });
  return [
    isTimed && lateness(way, Date.now() + 60000 * way.minutes),
    isTimed && minutes && whole.minutes > minutes && over(duration(whole.minutes), duration(minutes)),
    km && whole.km > km && over(distance(1000 * whole.km), distance(1000 * km)),
  ].filter(Boolean);
}
