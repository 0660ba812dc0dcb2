import { frame } from "../map/camera.js";
import { endsOf } from "../trip/trip.js";

/** Leaves only the trip's markers, which can be dragged to somewhere that works. */
export function draw({ trip, reason }) {
  if (reason !== "far_from_street") frame(endsOf(trip));
}
