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
      steps.push({ text, sign, manoeuvre, point: line.length + point, cautions: cautions(hazards) });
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
    isPressed: Boolean(trip.max_minutes || trip.max_km || trip.arrive),
  };
}

export const lengthOf = (way) => way.along.at(-1);
export const startOf = (way, step) => way.along[step.point];
export const minutesFrom = (way, metres) => way.minutes * (1 - metres / (lengthOf(way) || 1));
export const isGoal = ({ manoeuvre }) => manoeuvre === "stop" || manoeuvre === "arrive";
export const isRide = (step) => step?.manoeuvre === "board" || step?.manoeuvre === "ferry";
