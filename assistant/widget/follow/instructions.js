// What the screen says at a point of the way, as `show` of screen.js takes it.

import { distance, duration } from "../figures.js";
import { t } from "../i18n.js";
import { iconOf, signedText } from "../trip/steps.js";
import { isRide, lengthOf, minutesFrom, startOf } from "./way.js";

const REMARKS_M = 100;

export const arrival = (way) => ({ icon: "arrive", distance: t("follow.arrived"), text: way.endName ?? way.steps.at(-1).text });

/** The step at `index`. Between a stop and the step that leaves it, the stop stays up. */
export function instruction(way, { done }, index) {
  const [before, step, following] = [-1, 0, 1].map((more) => way.steps[index + more]);
  const metres = startOf(way, step) - done;
  const isAtStop = before?.manoeuvre === "stop";
  const [shown, then] = isAtStop ? [before, step] : [step, following];
  return {
    icon: iconOf(shown.manoeuvre),
    distance: metres < 10 || isAtStop ? t("follow.now") : distance(metres),
    text: signedText(shown),
    then: then && [iconOf(then.manoeuvre), t("follow.then", { step: then.text })],
  };
}

export const cautions = ({ warnings = [], remarks = [] }, { done }) => [...warnings, ...(done < REMARKS_M ? remarks : [])].join(" ");

/** A timetable decides how long a ride takes, so then only the distance is told. */
export function remaining(way, { done }) {
  const left = distance(lengthOf(way) - done);
  return way.steps.some(isRide) ? [left] : [duration(minutesFrom(way, done)), left];
}
