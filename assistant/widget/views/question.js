import { send } from "../chat/conversation.js";
import { chip, h } from "../dom.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { nameOf, useMyLocation } from "../trip/trip.js";

export function card({ field, candidates }) {
  if (field !== "origin" || candidates.length) return null;
  return h("div.chips.passing", {}, chip("locate", "trip.use_my_location", () => useMyLocation("origin")));
}

export const keepsMap = ({ candidates }) => !candidates.length;

export function draw({ candidates, picks }) {
  candidates.forEach((place, index) => {
    const [title, number] = [nameOf(place), index + 1];
    addPin(place, { title, number, onclick: () => send(picks[index], { shown: title }) });
  });
  frame(candidates.map(lonLat));
}
