// For each kind of content: its row in the list, and the fields of its form.

import { dateAndTime } from "../../clock.js";
import { config } from "../../config.js";
import { h } from "../../dom.js";
import { language, languageName, t } from "../../i18n.js";
import { button } from "../cards.js";
import { beside, box, choice, inLanguage, languageChoice, languageTabs, picture, place, tick, translated, valuesOf } from "./fields.js";

const DAY_MS = 86_400_000;

const options = (name, ...values) => values.map((value) => [value, t(`content.${name}.${value || "none"}`)]);
const tabsFor = (texts) => languageTabs(!texts || language in texts ? language : Object.keys(texts)[0]);
const words = (item) => [translated("name", item.name), translated("text", item.text, { lines: 4 })];
const link = (item) => box("link", item.link, { maxlength: 2000, inputmode: "url" });
const shown = (item) => [link(item), picture(item.picture), box("credit", item.credit)];
const dates = (isDay) => new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: isDay ? undefined : "short", timeZone: config.timezone });
const span = ({ starts, ends, all_day }) => dates(all_day).formatRange(Date.parse(starts), Date.parse(ends) - (all_day ? 1 : 0));

function stops(given = [{}, {}], tabs) {
  const [list, rows] = [h("ol.list"), new Map()];
  function add(stop) {
    const where = place(stop.place, "stop", { required: true });
    const fields = [where, translated("text", stop.text, { lines: 2, label: "stop_text" }), box("minutes", stop.minutes, { type: "number", min: 1, max: 240, placeholder: 10 })];
    const earlier = button("content.earlier", () => (row.previousElementSibling?.before(row), earlier.focus()));
    const remove = button("content.remove", () => (row.remove(), more.focus()));
    const row = h("li.card.stop-fields", {}, fields.map(({ element }) => element), h("div.chips", {}, earlier, remove));
    rows.set(row, fields);
    list.append(row);
    return where.input;
  }
  const more = button("content.add_stop", () => (add({}).focus(), tabs.refresh()));
  given.forEach(add);
  return { element: [list, more], value: async () => ({ stops: await Promise.all([...list.children].map((row) => valuesOf(rows.get(row)))) }) };
}

/** The city's clock, which need not be this device's. A day without an hour is a whole day. */
function times({ times = [], repeat }) {
  const [first] = times;
  const last = first?.all_day ? new Date(Date.parse(first.ends.slice(0, 10)) - DAY_MS).toISOString() : first?.ends !== first?.starts && first?.ends;
  const pair = (name, iso, required) => [
    box(name, iso ? iso.slice(0, 10) : null, { type: "date", required }),
    box(`${name}_hour`, iso && !first.all_day ? iso.slice(11, 16) : null, { type: "time" }, "hour"),
  ];
  const [starts, ends] = [pair("starts", first?.starts, true), pair("ends", last)];
  const written = (day, hour) => [day, hour].filter(Boolean).join("T");
  const again = beside(choice("repeat", repeat, options("repeat", "", "daily", "weekly")), box("until", repeat && times.at(-1).starts.slice(0, 10), { type: "date" }));
  async function value() {
    const [day, hour, lastDay, lastHour] = [...starts, ...ends].map(({ input }) => input.value);
    return { starts: written(day, hour), ...((lastDay || lastHour) && { ends: written(lastDay || day, lastHour) }), ...(await again.value()) };
  }
  return { element: [beside(...starts).element, beside(...ends).element, h("small", {}, t("content.times_help")), again.element], value };
}

/** A venue that is left as it was keeps its place on the map. */
function venue(event) {
  const field = place(event.place && { ...event.place, name: event.venue ?? event.place.name }, "venue");
  if (!event.place) field.input.value = event.venue ?? "";
  function value() {
    const { place: given } = field.value();
    return typeof given === "object" ? { venue: given.name, place: given } : { venue: given };
  }
  return { element: field.element, value };
}

export const KINDS = {
  sights: {
    row: (sight) => ({
      title: inLanguage(sight.name),
      details: [t(sight.is_mapped ? "content.mapped" : "content.new"), sight.hours],
      mark: sight.status !== "listed" && t(`content.status.${sight.status}`),
      place: sight.place,
    }),
    fields: (sight) => [
      tabsFor(sight.name),
      ...words(sight),
      place(sight.place, "sight_place"),
      choice("status", sight.status, options("status", "listed", "featured", "hidden")),
      box("hours", sight.hours, { maxlength: 255, placeholder: "Tu-Su 10:00-18:00" }),
      beside(box("category", sight.category), box("minutes", sight.minutes, { type: "number", min: 1, max: 480 })),
      ...shown(sight),
    ],
  },
  trails: {
    row: (trail) => ({ title: inLanguage(trail.name), details: [trail.stops.map((stop) => stop.place.name).join(" → ")], place: trail.stops[0].place }),
    fields(trail) {
      const tabs = tabsFor(trail.name);
      const [listed, loop] = [stops(trail.stops, tabs), tick("loop", trail.loop)];
      async function value() {
        const given = (await listed.value()).stops;
        return { stops: loop.value().loop ? [...given, ...given.slice(0, 1)] : given };
      }
      return [tabs, ...words(trail), { element: [listed.element, loop.element], value }, ...shown(trail)];
    },
  },
  events: {
    row: ({ name, times, venue, place, calendar, uid }) => ({
      title: inLanguage(name),
      details: [span(times[0]), times.length > 1 && t("content.dates", { count: times.length }), venue, calendar && t("content.from_feed")],
      mark: times.every(({ cancelled }) => cancelled) ? t("content.cancelled") : Date.parse(times.at(-1).ends) < Date.now() ? t("content.over") : !place && t("content.unplaced"),
      place,
      // A calendar's dates follow rules that the form does not have.
      isFixed: Boolean(uid),
      isKept: Boolean(calendar),
    }),
    fields: (event) => [tabsFor(event.name), ...words(event), times(event), venue(event), box("category", event.category), tick("cancelled", event.times?.[0].cancelled), ...shown(event)],
  },
  calendars: {
    row: ({ url, language: code, events, read, fault, remarks }) => ({
      title: url.replace(/^https?:\/\//, ""),
      details: [languageName(code), t("content.count", { count: events }), read && t("content.read", { time: dateAndTime(read) }), ...remarks],
      mark: fault,
    }),
    fields: (calendar) => [box("url", calendar.url, { required: true, maxlength: 2000, inputmode: "url" }), languageChoice(calendar.language ?? language)],
  },
  answers: {
    row: ({ questions, text, place }) => ({ title: inLanguage(questions)[0], details: [inLanguage(text)], place }),
    fields: (answer) => [
      tabsFor(answer.questions),
      translated("questions", answer.questions, { lines: 3, isList: true }),
      translated("text", answer.text, { lines: 5, label: "answer" }),
      link(answer),
      place(answer.place, "answer_place"),
    ],
  },
  aliases: {
    // An alias is known by its words, so it is added again and not changed.
    row: ({ alias, place, word, language: code }) => ({ title: alias, details: [`→ ${place?.name ?? word}`, code && languageName(code)], place, isFixed: true }),
    fields: () => [box("alias", null, { required: true }), place(null, "alias_place"), box("word"), languageChoice("", ["", t("content.any_language")])],
  },
};
