import { keepAuthor } from "../chat/author.js";
import { command } from "../chat/conversation.js";
import { config } from "../config.js";
import { h, isEnter } from "../dom.js";
import { on } from "../events.js";
import { t } from "../i18n.js";
import { frame } from "../map/camera.js";
import { featureNotes } from "../map/notes.js";
import { closePopup, lonLat, openPopup, placeAt } from "../map/scene.js";

const MOST_CHARACTERS = 500;

export const mapActions = config.notes === "off" ? [] : [{ icon: "note", text: "notes.add", run: write }];

function write(place) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (!text.value.trim()) return;
    closePopup();
    command("add_note", { place, note: text.value }, text.value);
  };
  const onkeydown = (event) => isEnter(event) && onsubmit(event);
  const text = h("textarea", { maxlength: MOST_CHARACTERS, required: true, "data-label": "notes.add", "data-placeholder": "notes.placeholder", onkeydown });
  const send = h("button.chip", { type: "submit" }, t("notes.send"));
  openPopup(place, h("div", {}, h("form.note-form", { onsubmit }, text, h("small", {}, t(config.notes === "automatic" ? "notes.public" : "notes.public_later")), send)));
  text.focus();
}

export const card = ({ note }) => note && config.notes !== "off" && h("small.passing", {}, t("notes.drag"));

// The pin joins whatever the map shows, so that a note added on the way does not wipe the route.
on("reply", ({ reply }) => {
  if (reply?.kind !== "note") return;
  const { note } = reply;
  if (note) keepAuthor();
  const onmove = (lngLat) => command("move_note", { note_id: note.id, place: placeAt(lngLat) }, t("notes.moved"));
  featureNotes(note ? [{ ...note, onmove }] : []);
  if (note) frame([lonLat(note)]);
});
