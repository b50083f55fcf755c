// What the browser keeps between visits. Storage may be blocked, as it often is in a frame,
// or full; the page then works without it.

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return localStorage.getItem(`steptrace:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value null forgets it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`steptrace:${name}`);
    else localStorage.setItem(`steptrace:${name}`, value);
  } catch {
    // See above.
  }
}
