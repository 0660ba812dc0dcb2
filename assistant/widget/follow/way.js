// A way is what is followed: one line with its steps, made of a route or of a tour's legs. It is plain data, so a reload keeps it.
// `own` is the point at which the planned line begins, after any detour that leads to it.

import { metresAlong } from "./geometry.js";

const KEPT_OF_A_TRIP = ["mode", "step_free", "pace_kmh", "want", "avoid", "stress", "avoid_places", "avoid_rides", "prefer_lit"];

/** `trip` is a reported trip, or as much of one as a tour has. */
export function wayOf(routes, trip) {
  const [line, steps] = [[], []];
  for (const { geometry, properties } of routes) {
    if (steps.length) steps.at(-1).manoeuvre = "stop";
    const cautions = (kinds) => kinds.map((kind) => properties.hazards.find((hazard) => hazard.kind === kind).text);
    for (const { text, sign, manoeuvre, point, hazards } of properties.steps) {
      const leg = manoeuvre === "board" && properties.legs.find((each) => each.line && each.first_point === point);
      const ride = leg && { line: leg.line, depart: leg.depart };
      steps.push({ text, sign, manoeuvre, point: line.length + point, cautions: cautions(hazards), ride });
    }
    line.push(...geometry.coordinates);
  }
  const options = Object.fromEntries(Object.entries(trip).filter(([name]) => KEPT_OF_A_TRIP.includes(name)));
  return {
    line,
    steps,
    along: metresAlong(line),
    own: 0,
    endName: trip.destination?.name,
    minutes: routes.reduce((sum, { properties }) => sum + properties.minutes - (properties.wait_minutes ?? 0), 0),
    options: { ...options, mode: trip.mode === "transit" ? "walk" : trip.mode },
    isStroll: Boolean(trip.loop_minutes || trip.loop_km), // the line is its purpose, more than its end
    limits: { minutes: trip.max_minutes, km: trip.max_km, arrive: trip.arrive && inZoneOf(routes.at(-1).properties.arrive, trip.arrive) },
    spent: { minutes: 0, km: 0 }, // of the limits, before this line's start
  };
}

/** A trip's time without a zone is on the city's clock, which need not be this device's. */
const ZONE = /(Z|[+-]\d\d:\d\d)$/;
const inZoneOf = (other, time) => (ZONE.test(time) ? time : time + other.match(ZONE)[0]);

export const lengthOf = (way) => way.along.at(-1);
export const startOf = (way, step) => way.along[step.point];
export const minutesFrom = (way, metres) => way.minutes * (1 - metres / (lengthOf(way) || 1));
export const isGoal = ({ manoeuvre }) => manoeuvre === "stop" || manoeuvre === "arrive";
export const isRide = (step) => step?.manoeuvre === "board" || step?.manoeuvre === "ferry";
