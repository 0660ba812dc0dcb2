// A route's steps as a list. Pointing at one marks its stretch on the map, and pressing it goes there.

import { h } from "../dom.js";
import { distance } from "../figures.js";
import { icon, PATHS } from "../icons.js";
import { frame } from "../map/camera.js";
import { highlight } from "../map/routes.js";

export function stretchOf(route, index) {
  const { steps } = route.properties;
  return route.geometry.coordinates.slice(steps[index].point, (steps[index + 1]?.point ?? Infinity) + 1);
}

/** For the eye, with what the street's signs say. A voice reads only `text`. */
export const signedText = ({ text, sign }) => (sign ? `${text} · ${sign}` : text);

export function stepList(route) {
  let chosen = null;
  const mark = (index) => highlight(index === null ? null : stretchOf(route, index));

  function choose(index) {
    chosen = index;
    buttons.forEach((button, other) => button.setAttribute("aria-current", other === index && "step"));
    mark(index);
    frame(stretchOf(route, index), { maxZoom: 17.5 });
  }

  const buttons = route.properties.steps.map((step, index) =>
    h(
      "button.row",
      {
        onclick: () => choose(index),
        onpointerenter: () => mark(index),
        onfocus: () => mark(index),
        onpointerleave: () => mark(chosen),
        onblur: () => mark(chosen),
      },
      icon(iconOf(step.manoeuvre)),
      h("span", {}, signedText(step)),
      step.distance_m > 0 && h("small", {}, distance(step.distance_m)),
    ),
  );
  return h("ol.rows", {}, buttons.map((button) => h("li", {}, button)));
}

export function iconOf(manoeuvre) {
  if (manoeuvre === "stop") return "pin";
  if (manoeuvre === "board" || manoeuvre === "alight") return "transit";
  if (manoeuvre in PATHS) return manoeuvre;
  return ["left", "right"].find((side) => manoeuvre.includes(side)) ?? "straight";
}
