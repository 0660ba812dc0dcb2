// Requests that carry the operator's token. It stays in this tab, and out of the address bar.

import { fetchReply, options, unreachable } from "../config.js";
import { saveFile } from "../dom.js";
import { emit } from "../events.js";
import { t } from "../i18n.js";
import { recall, remember } from "../storage.js";

export let token = recall("token");

export function setToken(value) {
  token = value;
  remember("token", value);
}

if (options.has("token")) {
  setToken(options.get("token"));
  const address = new URL(location);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

async function request(path, { query = {}, body, method = body ? "POST" : "GET" } = {}, read) {
  // A header cannot hold other characters, so what has them is not the token.
  const headers = { Authorization: `Bearer ${/^[ -~]*$/.test(token) ? token : ""}`, "Content-Type": "application/json" };
  try {
    const reply = await fetchReply(path, query, { method, headers, body: JSON.stringify(body) });
    return await reply[read]().catch(unreachable);
  } catch (error) {
    if (error.code === "unauthorized") emit("unauthorized");
    if (error.code === "unreachable") error.message = t("page.unreachable");
    throw error;
  }
}

/** An endpoint's JSON; `init` may have `query`, `body` and `method`. The shell shows a refusal that is not caught. */
export const api = (path, init) => request(path, init, "json");

/** Saves an endpoint's reply as a file. */
export const download = async (path, query, name) => saveFile(await request(path, { query }, "blob"), name);
