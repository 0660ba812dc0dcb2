// What outlives a reload. It stays in this tab, so the next user of a shared computer finds nothing.
// A browser may refuse storage, above all in a frame; the widget then only forgets on reload.

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`wayword.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.removeItem(`wayword.${key}`); // if the new value does not fit, keep no stale one
    sessionStorage.setItem(`wayword.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
