import { h } from "../dom.js";
import { on } from "../events.js";
import { icon } from "../icons.js";
import { featureNotes, openNote } from "../map/notes.js";
import { frame, lonLat } from "../map/scene.js";

export function card({ notes }) {
  const reveal = (note) => () => {
    frame([lonLat(note)]);
    openNote(note);
  };
  const button = (note, index) => h("button.chip", { onclick: reveal(note), title: note.text }, icon("pin"), index + 1);
  return notes.length > 0 && h("div.chips", { role: "group", "data-label": "notes.on_map" }, notes.map(button));
}

on("reply", ({ reply }) => {
  if (reply?.kind !== "notes") return;
  featureNotes(reply.notes);
  if (reply.scope !== "route") frame([...reply.notes, reply.place].filter(Boolean).map(lonLat));
});
