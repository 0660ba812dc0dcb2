import { frame, lonLat } from "../map/scene.js";

/** Leaves only the trip's markers, which can be dragged to somewhere that works. */
export function draw({ trip, reason }) {
  if (reason !== "far_from_street") frame([trip.origin, ...trip.via, trip.destination].filter(Boolean).map(lonLat));
}
