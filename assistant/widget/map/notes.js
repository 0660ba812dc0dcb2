// Notes as pins. The newest of those in view are always shown; a reply's own come on top.

import { command } from "../chat/conversation.js";
import { config, getJson, postJson } from "../config.js";
import { h, toast } from "../dom.js";
import { on } from "../events.js";
import { language, t } from "../i18n.js";
import { icon } from "../icons.js";
import { draggableMarker } from "./dragging.js";
import { map } from "./map.js";
import { closePopup, lonLat, openPopup } from "./scene.js";

const IN_VIEW = 30;
const LEAST_ZOOM = 14;

const markers = new Map(); // by what each was made from
let inView = [];
let featured = [];
let asked = 0;
let loaded = null; // the bounds last asked for

/** Shows these notes until the next reply draws. One with `onmove(place)` can be dragged. */
export function featureNotes(notes) {
  featured = notes;
  render();
}

export const deleteNote = (note) => command("delete_note", { note_id: note.id }, `${t("notes.delete")}: ${note.text}`);

/** Only one's own notes have a `verdict`. */
export function openNote(note) {
  const date = new Date(`${note.date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });
  const warning = note.blocked && h("strong", {}, t(`notes.${note.blocked}`));
  const about = note.verdict ? `${t(`notes.status_${note.verdict}`)} · ${date}` : t("notes.by_visitor", { date });
  const action = (text, act) => h("button.chip", { onclick: () => (closePopup(), act(note)) }, t(text));
  const button = note.verdict ? action("notes.delete", deleteNote) : note.text && action("notes.report", report);
  openPopup(note, h("div.note-popup", {}, warning, note.text && h("p", { dir: "auto" }, note.text), h("small", {}, about), button), 18);
}

async function report({ id }) {
  const init = { headers: { "Content-Type": "application/json" } };
  const refusals = { unknown_note: "notes.gone", too_many_notes: "notes.too_many_reports" };
  const outcome = await postJson(`api/notes/${id}/report`, {}, init).then(() => "notes.report_sent", ({ code }) => refusals[code] ?? "notes.report_failed");
  toast(t(outcome));
}

function render() {
  if (!map) return;
  const notes = [...inView.filter(({ id }) => !featured.some((note) => note.id === id)), ...featured];
  const wanted = new Map(notes.map((note) => [JSON.stringify([note, language]), note]));
  for (const [key, marker] of markers) if (!wanted.has(key)) markers.delete(key) && marker.remove();
  for (const [key, note] of wanted) if (!markers.has(key)) markers.set(key, pin(note));
}

function pin(note) {
  const hidden = (note.verdict ?? "accept") !== "accept";
  const label = t("notes.pin", { text: note.text ?? t("notes.reported") }) + (hidden ? ` (${t(`notes.status_${note.verdict}`)})` : "");
  const element = h("button.pin.note-pin", { "aria-label": label, title: label }, icon(note.blocked ? "minus" : "note"));
  element.classList.toggle("blocked", Boolean(note.blocked));
  element.classList.toggle("own", Boolean(note.onmove));
  element.classList.toggle("hidden", hidden);
  const options = { moved: note.onmove, pressed: () => openNote(note) };
  return draggableMarker(lonLat(note), element, options).setDraggable(Boolean(note.onmove));
}

async function load() {
  const [[west, south], [east, north]] = (loaded = map.getBounds()).toArray();
  const turn = ++asked;
  // Pins are an extra: without a connection the last ones stay.
  const query = { west, south, east, north, limit: IN_VIEW };
  const { notes } = map.getZoom() < LEAST_ZOOM || config.notes === "off" ? { notes: [] } : await getJson("api/notes", query).catch(() => ({ notes: inView }));
  if (turn !== asked) return;
  inView = notes;
  render();
}

if (map) {
  map.on("moveend", ({ following }) => (following && loaded.contains(map.getCenter())) || load());
  on("drawing", () => featureNotes([]));
  on("cleared", () => (featureNotes([]), load()));
  on("reply", ({ reply }) => reply?.kind === "note" && load());
  on("language", render);
  load();
}
