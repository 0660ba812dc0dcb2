import { siteLink } from "../content.js";
import { h } from "../dom.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";

export const addsToMap = () => true;
export const again = ({ id }) => `/give_answer${JSON.stringify({ id })}`;
export const keepsMap = ({ place }) => !place;

export const card = ({ link }) => link && h("div.card.place", {}, h("p", {}, siteLink(link)));

export function draw({ place }) {
  addPin(place, { title: place.name });
  frame([lonLat(place)]);
}
