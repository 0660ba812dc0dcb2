// The link in a start point's QR code: #start=LAT,LON,NAME.

import { command, transcript } from "./chat/conversation.js";
import { config } from "./config.js";
import { toast } from "./dom.js";
import { emit, on } from "./events.js";
import { t } from "./i18n.js";
import { frame } from "./map/camera.js";
import { lonLat } from "./map/scene.js";

let examples = [];

export function startStartPoints() {
  on("reply", ({ reply, buttons }) => reply?.topic?.startsWith("greet") && (examples = buttons));
  addEventListener("hashchange", openStartPoint);
  openStartPoint();
}

async function openStartPoint() {
  if (!location.hash.startsWith("#start=")) return;
  const [lat, lon, ...name] = new URLSearchParams(location.hash.slice(1)).get("start").split(",");
  history.replaceState(null, "", location.pathname + location.search);
  const origin = { lat: parseFloat(lat), lon: parseFloat(lon), name: name.join(",").slice(0, 60) || null };
  if (!(Math.abs(origin.lat) <= 90 && Math.abs(origin.lon) <= 180)) return toast(t("trip.broken_link"));
  // Without streets there is no trip to start, but there are sights to begin with.
  if (!config.has_streets) return command("find", { what: "sights", places: [{ form: "point", point: origin, role: "origin" }] });
  // A whole trip, so that nothing is inherited from one that is open in this tab.
  await command("set_trip", { origin, destination: null, want: [] });
  frame([lonLat(origin)], { maxZoom: 15.5 });
  // The greeting's examples would go with this reply, before the visitor has seen them.
  const last = transcript.at(-1);
  last.buttons = [...(last.buttons ?? []), ...examples];
  emit("transcript");
}
