// GPX of the very line on the map. The server is sent that line, since planning it again could give another.

import { fetchReply } from "../config.js";
import { saveFile, toast } from "../dom.js";
import { t } from "../i18n.js";

export async function downloadGpx(features, name) {
  const init = { method: "POST", body: JSON.stringify({ features, name }) };
  const file = await fetchReply("api/gpx", {}, init).then((reply) => reply.blob()).catch(() => null);
  if (file) saveFile(file, "wayword.gpx");
  else toast(t("chat.failed"));
}
