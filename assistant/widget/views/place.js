import { config } from "../config.js";
import { figure, link, siteLink } from "../content.js";
import { chip, h } from "../dom.js";
import { frame } from "../map/camera.js";
import { addPin, lonLat } from "../map/scene.js";
import { about, askAbout, pointOf } from "../places.js";
import { currentTrip, setPlace, setStop } from "../trip/trip.js";

/** A question leaves the route, or the list that it was about, on the map. */
export const addsToMap = () => true;
export const replacesButtons = () => true;
export const again = ({ places, topics }) => `/ask_place${JSON.stringify({ place: { form: "point", point: pointOf(places[0]) }, topics })}`;
export const mapActions = [{ icon: "note", text: "places.what_is_here", run: (point) => askAbout(point) }];

/** A credit ends in the link to the text's authors. */
function credit(text) {
  const [, words, address] = text.match(/^(.*), (https:\/\/\S+)$/) ?? [];
  return h("small", {}, address ? link(address, words) : text);
}

export function card(reply) {
  const { places, facts, address, phone, website, language } = reply;
  return h(
    "div.card.place",
    { lang: language },
    figure(places[0]),
    about({ ...places[0], facts: [], picture: null }, language),
    reply.about && h("p", { dir: "auto" }, reply.about, " ", reply.credit && credit(reply.credit)),
    facts.length > 0 && h("small", {}, facts.join(" · ")),
    (address || phone || website) &&
      h(
        "p.contact",
        {},
        address && h("span", {}, address),
        phone && h("a", { href: `tel:${phone.replace(/[^\d+]/g, "")}` }, phone),
        website && siteLink(website),
      ),
    config.has_streets &&
      h(
        "div.chips",
        {},
        chip("route", "spots.go", () => setPlace("destination", pointOf(places[0]))),
        chip("depart", "trip.start_here", () => setPlace("origin", pointOf(places[0]))),
        currentTrip()?.origin && chip("plus", "trip.stop_here", () => setStop(pointOf(places[0]))),
      ),
  );
}

export function draw({ places: [place] }) {
  addPin(place, { title: place.name, details: place.hours });
  frame([lonLat(place)]);
}
