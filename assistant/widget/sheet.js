// On a narrow screen the panel is a sheet below the map. Its grip is dragged, or pressed for the next height.

import { byId } from "./dom.js";
import { on } from "./events.js";

const NEXT = { half: "full", full: "low", low: "half" };
const DRAG_PX = 6;

export function startSheet() {
  const [grip, panel, state] = [byId("grip"), byId("panel"), document.body.dataset];
  let start = null;
  let dragged = false;

  grip.addEventListener("pointerdown", (event) => {
    start = { y: event.clientY, height: panel.offsetHeight };
    dragged = false;
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", (event) => {
    if (!start) return;
    dragged ||= Math.abs(event.clientY - start.y) > DRAG_PX;
    if (dragged) panel.style.height = `${start.height + start.y - event.clientY}px`;
  });
  grip.addEventListener("lostpointercapture", () => {
    const share = panel.offsetHeight / innerHeight;
    if (dragged) state.sheet = share < 0.35 ? "low" : share < 0.66 ? "half" : "full";
    panel.style.height = "";
    start = null;
  });
  grip.addEventListener("click", (event) => {
    if (!dragged || !event.detail) state.sheet = NEXT[state.sheet];
  });

  on("reply", () => state.sheet === "low" && (state.sheet = "half"));
  on("frame", () => state.sheet === "full" && (state.sheet = "half"));
}
