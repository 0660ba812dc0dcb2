// The office's own sights, trails, events, calendars, answers and aliases: a list of one kind, or a form.

import { fill, h } from "../../dom.js";
import { language, t } from "../../i18n.js";
import { frame } from "../../map/camera.js";
import { addPin, clearScene, lonLat } from "../../map/scene.js";
import { recall, remember } from "../../storage.js";
import { api } from "../api.js";
import { button, listCard, settle } from "../cards.js";
import { choice, languageChoice, tick, valuesOf } from "../content/fields.js";
import { KINDS } from "../content/kinds.js";
import { form, labelled, refuse } from "../forms.js";
import { base64 } from "../uploads.js";

const LISTED = 50;
const LARGEST_FILE_MB = 1.4; // in base 64 it must fit a request

let opened = 0; // a list that comes late must not replace the form that was opened since

export const show = (page) => showList(page, recall("content") ?? "sights");

/** `news` are lines on what was just done. */
async function showList(page, kind, news) {
  const mine = ++opened;
  const content = await api("api/content");
  if (!page.isConnected || mine !== opened) return;
  remember("content", kind);
  const tab = (name) => h("button.chip", { "aria-pressed": name === kind, onclick: () => showList(page, name, []) }, `${t(`content.${name}`)} ${content[name].length}`);
  const [list, rows] = [h("div.list"), content[kind].map((item) => ({ item, ...KINDS[kind].row(item) }))];
  const filter = h("input", { type: "search", "data-label": "content.filter", "data-placeholder": "content.filter", oninput: () => showRows() });
  const status = h("div.news", { role: "status", tabindex: -1 }, (news ?? []).map((line) => h("p", {}, line)));

  function showRows() {
    const found = rows.filter(({ title, details }) => [title, ...details].join(" ").toLowerCase().includes(filter.value.trim().toLowerCase()));
    const listed = found.slice(0, LISTED);
    clearScene();
    fill(list, listed.map((row, index) => card(page, kind, row, index)), found.length > LISTED && h("small", {}, t("content.more", { count: found.length - LISTED })));
    frame(listed.filter(({ place }) => place).map(({ place }) => lonLat(place)));
  }

  const tabs = h("div.chips", { role: "group", "data-label": "content.kinds" }, Object.keys(KINDS).map(tab));
  const add = button("content.add", () => showForm(page, kind, {}), { class: "chip main" });
  fill(page, tabs, h("small", {}, t(`content.${kind}_help`)), h("div.chips", {}, add, kind !== "calendars" && button("content.import", () => showImport(page, kind))), status, rows.length > 8 && filter, list);
  showRows();
  if (news) (news.length ? status : tabs.querySelector("[aria-pressed=true]")).focus();
}

function card(page, kind, { item, title, details, mark, place, isFixed, isKept }, index) {
  const remove = () => confirm(t("content.sure", { title })) && settle(element, () => api(`api/content/${kind}/${item.id}`, { method: "DELETE" }).then(() => t("content.removed")));
  const words = h("span", {}, h("strong", { dir: "auto" }, title), h("small", { dir: "auto" }, details.filter(Boolean).join(" · ")), mark && h("small", {}, h("mark", {}, mark)));
  const reveal = place && addPin(place, { title, number: index + 1 });
  const actions = !isKept && h("div.actions", {}, !isFixed && button("content.edit", () => showForm(page, kind, item)), button("content.remove", remove));
  const element = listCard(index + 1, words, reveal, actions);
  return element;
}

function showForm(page, kind, item) {
  const fields = KINDS[kind].fields(item);
  async function save() {
    const saved = await api(`api/content/${kind}`, { body: { id: item.id, ...(await valuesOf(fields)) } });
    const { title, details, mark } = KINDS[kind].row(saved);
    await showList(page, kind, [t("content.saved", { title }), [...details, mark].filter(Boolean).join(" · ")]);
  }
  open(page, kind, form("content.save", save, fields.map(({ element }) => element)));
  fields[0].refresh?.();
}

function showImport(page, kind) {
  const input = h("input", { type: "file", required: true });
  const encodings = ["", "cp1252", "cp932", "gb18030", "big5", "utf-16"].map((name) => [name, name || "UTF-8"]);
  const orders = ["", "dmy", "mdy"].map((order) => [order, t(`content.date_order.${order || "none"}`)]);
  const fields = [languageChoice(language), choice("encoding", "", encodings), ...(kind === "events" ? [choice("date_order", "", orders)] : []), tick("replace")];
  async function send() {
    const [[file], given] = [input.files, await valuesOf(fields)];
    if (file.size > LARGEST_FILE_MB * 1e6) refuse("content.too_large", { size: LARGEST_FILE_MB });
    if (given.replace && !confirm(t("content.sure_replace"))) return;
    const { saved, removed, remarks } = await api("api/content/import", { body: { kind, name: file.name, data: await base64(file), ...given } });
    await showList(page, kind, [t("content.imported", { saved, removed }), ...remarks]);
  }
  const columns = h("small", {}, t("content.file_help", { columns: t(`content.${kind}_columns`) }));
  open(page, kind, form("content.import", send, labelled("content.file", input), columns, fields.map(({ element }) => element)));
}

function open(page, kind, element) {
  opened += 1;
  const heading = h("h2", { tabindex: -1 }, t(`content.${kind}`));
  element.classList.add("content");
  fill(page, h("div.beside.level", {}, h("div", {}, heading), button("content.back", () => showList(page, kind, []))), element);
  heading.focus();
}
