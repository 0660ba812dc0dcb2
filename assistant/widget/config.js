// Where the server is, and what it says about the city.

/** Found from this file's address, so that a proxy may serve Wayword under any path. */
export const ROOT = new URL("..", import.meta.url).href;
export const options = new URLSearchParams(location.search);

/**
 * A successful reply. A refusal throws an error with the API's `code`. No answer, or that of a proxy in
 * the server's place, throws one with the code "unreachable".
 */
export async function fetchReply(path, query = {}, init = {}) {
  const reply = await fetch(`${ROOT}${path}?${new URLSearchParams(query)}`, init).catch(unreachable);
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(unreachable);
  if (!error?.code) unreachable(reply);
  throw Object.assign(new Error(error.message), error);
}

/** An endpoint's JSON. */
export const getJson = async (...request) => (await fetchReply(...request)).json().catch(unreachable);
export const postJson = (path, body, init) => getJson(path, {}, { method: "POST", body: JSON.stringify(body), ...init });

export function unreachable(cause) {
  if (cause.name === "AbortError") throw cause;
  throw Object.assign(new Error("The server did not answer.", { cause }), { code: "unreachable" });
}

export const config = await getJson("api/widget");
// In the language that the page is in now.
Object.defineProperty(config, "city", { get: () => config.brand.cities[document.documentElement.lang] });
