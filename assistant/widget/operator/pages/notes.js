// The review queue, and the notes with each verdict.

import { fill, h, toast } from "../../dom.js";
import { distance, number } from "../../figures.js";
import { language, t } from "../../i18n.js";
import { frame } from "../../map/camera.js";
import { map } from "../../map/map.js";
import { addPin, clearScene, lonLat } from "../../map/scene.js";
import { api, download } from "../api.js";
import { button, listCard, settle } from "../cards.js";

const PAGE = 25;
const LISTS = ["queue", "accept", "reject"];
const asked = { status: "queue", search: "", near: "", box: null, offset: 0 };

export async function show(page) {
  const [tabs, list] = [h("div.chips"), h("div.list")];
  let turn = 0;

  async function load(change = {}) {
    const { box, ...query } = { ...asked, offset: 0, ...change };
    const mine = ++turn;
    const { notes, total, mode } = await api("api/notes/moderation", { query: { ...query, ...box, limit: PAGE, language } });
    if (!page.isConnected || mine !== turn) return;
    if (!notes.length && query.offset) return load({ ...change, offset: Math.max(0, total - PAGE) });
    Object.assign(asked, query, { box });
    const { offset } = asked;
    // A decided note keeps its card but leaves the server's list, so the next page starts that much earlier.
    let kept = notes.length;
    const turnTo = (start) => load({ offset: start }).then(() => page.parentElement.focus());
    const range = { first: number(offset + 1), last: number(offset + notes.length), total: number(total) };
    const tab = (status) => button(`notes.list_${status}`, () => load({ status }), { "aria-pressed": status === asked.status });
    const hadFocus = tabs.contains(document.activeElement);
    clearScene();
    fill(tabs, LISTS.map(tab));
    if (hadFocus) tabs.querySelector("[aria-pressed=true]").focus();
    fill(
      list,
      h("small", { role: "status" }, `${t(total ? "notes.range" : "notes.none", range)} ${t(`notes.mode_${mode}`)}`),
      notes.map((note, index) => card(note, offset + index + 1, (verdict) => (kept -= verdict !== asked.status))),
      h(
        "div.chips",
        {},
        offset > 0 && button("notes.previous", () => turnTo(Math.max(0, offset - PAGE))),
        button(offset + notes.length < total ? "notes.next" : "notes.refresh", () => turnTo(offset + (offset + notes.length < total ? kept : 0))),
      ),
    );
    page.parentElement.scrollTop = 0;
    if (!box) frame(notes.map(lonLat));
  }

  const save = (format) => button(`notes.${format}`, () => download("api/notes/export", { format, status: asked.status === "queue" ? "review" : asked.status }, `notes.${format}`));
  fill(page, tabs, filters(load), list, h("div.chips", {}, ["geojson", "csv"].map(save)));
  await load({ offset: asked.offset });
}

function filters(load) {
  const field = (name) => h("input", { type: "search", maxlength: 200, value: asked[name], "data-label": `notes.${name}`, "data-placeholder": `notes.${name}` });
  const [search, near] = [field("search"), field("near")];
  const inView = h("input", { type: "checkbox", checked: asked.box && true, onchange: () => ((near.value = ""), apply()) });
  const apply = () => {
    if (near.value.trim()) inView.checked = false;
    const [[west, south], [east, north]] = inView.checked ? map.getBounds().toArray() : [[], []];
    return load({ search: search.value, near: near.value, box: inView.checked ? { west, south, east, north } : null });
  };
  const onsubmit = (event) => {
    event.preventDefault();
    apply();
  };
  const submit = button("notes.filter", () => {}, { type: "submit" });
  return h("form.filters", { role: "search", onsubmit }, search, near, map && h("label", {}, inView, t("notes.in_view")), submit);
}

function card(note, number, onsettled) {
  const path = `api/notes/moderation/${note.id}`;
  const act = (init) =>
    settle(element, async () => {
      const { verdict, closed_m } = await api(path, init);
      onsettled(verdict);
      if (closed_m != null) toast(t("notes.closed", { distance: distance(closed_m) }));
      return t(closed_m != null ? "notes.confirmed" : verdict ? `notes.status_${verdict}` : "notes.deleted");
    });
  const decide = (body) => act({ body: { ...body, seen_at: { lat: note.lat, lon: note.lon } } });
  const acceptance = note.verdict === "accept" && note.reports ? "notes.keep" : note.blocked === "reported" ? "notes.only_warn" : "notes.accept";
  const actions = h(
    "div.actions",
    {},
    (note.verdict !== "accept" || asked.status === "queue") && button(acceptance, () => decide({ action: "accept" })),
    note.verdict !== "reject" && button(note.closure ? "notes.reopen" : "notes.reject", () => decide({ action: "reject" })),
    !note.closure && button("notes.close", () => actions.replaceWith(closing(decide, actions))),
    button("notes.erase", () => confirm(t(note.closure ? "notes.sure_closed" : "notes.sure")) && act({ method: "DELETE" })),
  );
  const reveal = addPin(note, { title: note.text, details: note.reason, number });
  const about = [note.street, note.date, note.blocked && t(`notes.${note.blocked}`)].filter(Boolean).join(" · ");
  const flag = note.reports > 0 && h("mark", {}, t("notes.reports", { count: note.reports }));
  const words = h("span", {}, h("q", { dir: "auto" }, note.text), h("small", {}, about), h("small", {}, flag, note.reason));
  const element = listCard(number, words, reveal, actions);
  return element;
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
