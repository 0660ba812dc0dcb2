// A way is what is followed: one line with its steps, made of a route or of a tour's legs. It is plain data, so a reload keeps it.
// `own` is the point at which the planned line begins, after any detour that leads to it.

import { ZONE } from "../clock.js";
import { travelMinutes } from "../trip/legs.js";
import { metresAlong } from "./geometry.js";

const KEPT_OF_A_TRIP = ["mode", "step_free", "pace_kmh", "want", "avoid", "stress", "avoid_places", "rides", "avoid_rides", "avoid_pushing", "avoid_reported", "prefer_lit"];
const USUAL_PACE = 80;

/** `trip` is a reported trip, or a part of one. */
export function wayOf(routes, trip) {
  const [line, steps] = [[], []];
  for (const { geometry, properties } of routes) {
    const last = steps.at(-1);
    if (last) Object.assign(last, { manoeuvre: "stop", stay: (Date.parse(properties.depart) - Date.parse(last.due)) / 60000 });
    const cautions = (kinds) => kinds.map((kind) => properties.hazards.find((hazard) => hazard.kind === kind).text);
    for (const { text, sign, manoeuvre, point, hazards } of properties.steps) {
      const ride = manoeuvre === "board" && rideAt(properties.legs, point);
      steps.push({ text, sign, manoeuvre, point: line.length + point, cautions: cautions(hazards), ride });
    }
    steps.at(-1).due = properties.arrive;
    line.push(...geometry.coordinates);
  }
  const options = Object.fromEntries(Object.entries(trip).filter(([name]) => KEPT_OF_A_TRIP.includes(name)));
  return {
    line,
    steps,
    along: metresAlong(line),
    own: 0,
    ends: routes.at(-1).properties.arrive, // as planned, like a goal's `due`
    endName: trip.destination?.name,
    minutes: routes.reduce((sum, route) => sum + travelMinutes(route), 0),
    options: { ...options, mode: trip.mode === "transit" ? "walk" : trip.mode },
    isStroll: Boolean(trip.loop_minutes || trip.loop_km), // the line is its purpose, more than its end
    limits: { minutes: trip.max_minutes, km: trip.max_km, arrive: trip.arrive && inZoneOf(routes.at(-1).properties.arrive, trip.arrive) },
    spent: { minutes: 0, km: 0 }, // of the limits, before this line's start
  };
}

/** Its stays count towards the time that it was to fill. With rides the timetable fixes its hours, so that is a time to arrive by. */
export function wayOfTour({ routes, trip, mode, step_free, stops, end, starts, ends, minutes, allowed_minutes }) {
  const allowed = Math.max(allowed_minutes, Math.round(minutes));
  const limit = mode === "transit" ? { arrive: new Date(Date.parse(starts) + 60000 * allowed).toISOString() } : { max_minutes: allowed };
  const way = wayOf(routes.features, { mode, step_free, pace_kmh: trip?.pace_kmh, avoid_rides: trip?.avoid_rides, ...limit });
  return { ...way, ends, endName: (end ?? stops.at(-1)).name, spent: { minutes: minutes - way.minutes, km: 0 } };
}

/** A line that runs by its frequency has no `depart` to miss. `pace` is that of the walk to it, in metres a minute. */
function rideAt(legs, point) {
  const index = legs.findIndex((leg) => leg.line && leg.first_point === point);
  const [{ line, depart, every_minutes, stays_aboard }, walk] = [legs[index], legs[index - 1]];
  const pace = walk && !walk.line && walk.minutes >= 1 ? walk.distance_m / walk.minutes : USUAL_PACE;
  return { line, depart: every_minutes || stays_aboard ? null : depart, pace };
}

/** A trip's time without a zone is on the city's clock, which need not be this device's. */
const inZoneOf = (other, time) => (ZONE.test(time) ? time : time + other.match(ZONE)[0]);

export const lengthOf = (way) => way.along.at(-1);
export const startOf = (way, step) => way.along[step.point];
export const minutesFrom = (way, metres) => way.minutes * (1 - metres / (lengthOf(way) || 1));
export const isGoal = ({ manoeuvre }) => manoeuvre === "stop" || manoeuvre === "arrive";
/** The next goal of the plan, which its start is not. */
export const goalAfter = (way, metres) => way.steps.find((step) => isGoal(step) && !step.isStart && startOf(way, step) > metres) ?? way.steps.at(-1);
export const isRide = (step) => step?.manoeuvre === "board" || step?.manoeuvre === "ferry";
