// The review queue, and the notes with each verdict.

import { fill, h, toast } from "../../dom.js";
import { distance, language, t } from "../../i18n.js";
import { addPin, clearScene, frame, lonLat } from "../../map/scene.js";
import { api, download } from "../api.js";

const LIMIT = 100;
const LISTS = ["queue", "accept", "reject"];
let status = "queue";

export async function show(page, { keepView = false } = {}) {
  const { notes } = await api("api/notes/moderation", { query: { status, limit: LIMIT, language } });
  if (!page.isConnected) return;
  const refresh = async (options) => {
    await show(page, options);
    page.parentElement?.focus();
  };
  const tab = (name) => button(`notes.list_${name}`, () => ((status = name), refresh()), { "aria-pressed": name === status });
  const save = (format) => button(`notes.${format}`, () => download("api/notes/export", { format, status: "all" }, `notes.${format}`));
  clearScene();
  fill(
    page,
    h("div.chips", {}, LISTS.map(tab)),
    h("small", { role: "status" }, t(notes.length === LIMIT ? "notes.first" : notes.length ? "notes.count" : "notes.none", { count: notes.length })),
    notes.map((note, index) => card(note, index + 1, () => refresh({ keepView: true }))),
    h("div.chips", {}, ["geojson", "csv"].map(save)),
  );
  if (!keepView) frame(notes.map(lonLat));
}

const button = (text, onclick, attributes = {}) => h("button.chip", { onclick, ...attributes }, t(text));

function card(note, number, refresh) {
  const path = `api/notes/moderation/${note.id}`;
  const decide = async (body) => {
    const { closed_m } = await api(path, { body });
    if (closed_m != null) toast(t("notes.closed", { distance: distance(closed_m) }));
    await refresh();
  };
  const erase = async () => confirm(t("notes.sure")) && (await api(path, { method: "DELETE" })) && refresh();
  const reveal = addPin(note, { title: note.text, details: note.reason, number });
  const actions = h(
    "div.actions",
    {},
    (note.verdict !== "accept" || status === "queue") && button(note.blocked ? "notes.only_warn" : "notes.accept", () => decide({ action: "accept" })),
    note.verdict !== "reject" && button(note.blocked === "confirmed" ? "notes.reopen" : "notes.reject", () => decide({ action: "reject" })),
    note.blocked !== "confirmed" && button("notes.close", () => actions.replaceWith(closing(decide, actions))),
    button("notes.erase", erase),
  );
  const about = [note.date, note.blocked && t(`notes.${note.blocked}`), note.reason].filter(Boolean).join(" · ");
  return h(
    "div.card.note",
    {},
    h("button.row", { onclick: reveal }, h("b", {}, number), h("span", {}, h("q", { dir: "auto" }, note.text), h("small", {}, about))),
    actions,
  );
}

function closing(decide, actions) {
  const days = h("input", { type: "number", min: 1, max: 365, value: 7, required: true });
  const radius = h("input", { type: "number", min: 0, max: 1000, value: 0, required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    decide({ action: "confirm", until: new Date(Date.now() + days.value * 86_400_000), radius_m: Number(radius.value) });
  };
  const form = h(
    "form",
    { onsubmit },
    h("label", {}, t("notes.days"), days),
    h("label", {}, t("notes.radius"), radius),
    h("div.chips", {}, button("notes.confirm", () => {}, { type: "submit" }), button("notes.cancel", () => form.replaceWith(actions))),
  );
  queueMicrotask(() => days.focus());
  return form;
}
