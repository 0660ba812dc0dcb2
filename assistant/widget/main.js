import { startComposer } from "./chat/composer.js";
import { startConversation } from "./chat/conversation.js";
import { startLog } from "./chat/log.js";
import { startRetelling } from "./chat/retelling.js";
import { config } from "./config.js";
import { startFollowing } from "./follow/follow.js";
import { startHeader } from "./header.js";
import { startControls } from "./map/controls.js";
import { startHeat } from "./map/heat.js";
import { startSheet } from "./sheet.js";
import { startStartPoints } from "./start-point.js";
import { startLinks } from "./trip/link.js";
import { startMapMenu } from "./trip/map-menu.js";
import { startMarkers } from "./trip/markers.js";
import { startPlanner } from "./trip/planner.js";
import { loadViews } from "./views.js";

startHeader();
startSheet();
startComposer();
startControls();
await loadViews();
if (config.has_streets) {
  startPlanner();
  startHeat();
  startMarkers();
  startMapMenu();
}
startLog();
startConversation({ greet: !location.hash.startsWith("#trip=") });
startRetelling();
startFollowing();
startLinks();
startStartPoints();
parent.postMessage("wayword:ready", "*"); // embed.js shows the frame only now
