import { h } from "../dom.js";
import { distance } from "../figures.js";

export const isOfPlan = () => true;

/** A bar for each length that the answer names, as a share of the whole way. */
export function card({ shares, distance_m: whole }) {
  if (!shares.length) return null;
  const row = ({ label, distance_m }) => [
    h("small", {}, label),
    h("span.bar", {}, h("i", { style: { width: `${Math.min(100, (100 * distance_m) / whole)}%` } })),
    h("b", {}, distance(distance_m)),
  ];
  return h("div.card.comparisons", {}, shares.map(row));
}
