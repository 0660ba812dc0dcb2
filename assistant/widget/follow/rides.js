// Whether the next ride can still be had. Only the rider knows if it came late, so a new journey is offered and never imposed.

import { clock } from "../clock.js";
import { t } from "../i18n.js";
import { isRiding } from "./progress.js";
import { startOf } from "./way.js";

const ABOARD_M = 100; // along the ride
const SPARE_MINUTES = 1;

/** A sentence on what is wrong, if anything is. `isOff` is whether the position is far from the way. */
export function rideTrouble(way, progress, isOff) {
  const step = way.steps.find((each) => each.ride && progress.done < startOf(way, each) + ABOARD_M);
  const metres = step ? startOf(way, step) - progress.done : Infinity;
  if (isRiding(way, progress) && isOff) return way.steps.some(({ ride }) => ride) && t("follow.off_ride");
  if (!step?.ride.depart || (isRiding(way, progress) && metres > 0)) return null; // on an earlier ride, whose speed is not known
  const { line, depart, pace } = step.ride;
  const late = (Date.now() - Date.parse(depart)) / 60000 - SPARE_MINUTES;
  if (late + Math.max(metres, 0) / pace <= 0) return null;
  return t(late > 0 ? "follow.ride_was_due" : "follow.misses_ride", { line, time: clock(depart) });
}
