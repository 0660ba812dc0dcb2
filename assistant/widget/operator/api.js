// Requests that carry the operator's token. It stays in this tab, and out of the address bar.

import { options, ROOT } from "../config.js";
import { h } from "../dom.js";
import { emit } from "../events.js";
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

async function request(path, { query = {}, body, method = body ? "POST" : "GET" } = {}) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const reply = await fetch(`${ROOT}${path}?${new URLSearchParams(query)}`, { method, headers, body: JSON.stringify(body) });
  if (reply.ok) return reply;
  if (reply.status === 401) emit("unauthorized");
  const { code, message } = (await reply.json()).error;
  throw Object.assign(new Error(message), { code });
}

/** An endpoint's JSON; `init` may have `query`, `body` and `method`. The shell shows a refusal that is not caught. */
export const api = async (path, init) => (await request(path, init)).json();

/** Saves an endpoint's reply as a file. */
export async function download(path, query, name) {
  const href = URL.createObjectURL(await (await request(path, { query })).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
