// Where the server is, and what it says about the city.

/** Found from this file's address, so that a proxy may serve Wayword under any path. */
export const ROOT = new URL("..", import.meta.url).href;
export const options = new URLSearchParams(location.search);

/** The reply of a GET endpoint. A refusal throws an error with the API's `code`. */
export async function getJson(path, query = {}, init = {}) {
  const reply = await fetch(`${ROOT}${path}?${new URLSearchParams(query)}`, init);
  const body = await reply.json();
  if (!reply.ok) throw Object.assign(new Error(body.error.message), { code: body.error.code });
  return body;
}

export const config = await getJson("api/widget");
