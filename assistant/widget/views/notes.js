import { keepAuthor } from "../chat/author.js";
import { h } from "../dom.js";
import { on } from "../events.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { frame } from "../map/camera.js";
import { deleteNote, featureNotes, openNote } from "../map/notes.js";
import { lonLat } from "../map/scene.js";

const hasOwn = ({ scope, notes }) => scope === "own" && notes.length > 0;
const listsOwn = (reply) => hasOwn(reply) && !reply.change;

export { listsOwn as replacesText, listsOwn as replacesButtons };

const reveal = (note) => () => {
  frame([lonLat(note)]);
  openNote(note);
};

export function card(reply) {
  const { notes } = reply;
  if (listsOwn(reply)) return h("ol.card.rows.own-notes", { "data-label": "notes.own" }, notes.map(ownRow));
  const button = (note, index) => h("button.chip", { onclick: reveal(note), title: note.text }, icon("pin"), index + 1);
  return notes.length > 0 && h("div.chips", { role: "group", "data-label": "notes.on_map" }, notes.map(button));
}

let deletedAt = -Infinity;

/** The log scrolls at the first tap of a double one, so the second may land on another note's Delete. */
const deleting = (note) => ({ detail, timeStamp }) => {
  if (detail > 1 || timeStamp - deletedAt < 700) return;
  deletedAt = timeStamp;
  deleteNote(note);
};

function ownRow(note, index) {
  const status = h("small", {}, t(`notes.status_${note.verdict}`));
  const show = h("button.row", { onclick: reveal(note) }, h("b", {}, index + 1), h("span", {}, h("q", { dir: "auto" }, note.text), status));
  const label = `${t("notes.delete")}: ${note.text}`;
  const erase = h("button.chip", { onclick: deleting(note), "aria-label": label }, t("notes.delete"));
  on("reply", ({ reply }) => {
    if (!reply?.deleted?.includes(note.id)) return;
    show.disabled = erase.disabled = true;
    status.textContent = t("notes.deleted");
  });
  return h("li.note", {}, show, erase);
}

on("reply", ({ reply }) => {
  if (reply?.kind !== "notes") return;
  if (hasOwn(reply)) keepAuthor();
  featureNotes(reply.notes);
  if (reply.scope !== "route") frame([...reply.notes, reply.place].filter(Boolean).map(lonLat));
});
