import { here } from "./address.js";
import { recall, remember } from "./memory.js";

/**
 * Keeps an unsaved form under the page's address. Each tab has its own copy for a reload,
 * and the last one typed in leaves another for when the tab has been closed.
 */
export class Keepsake {
  /** @param {string} user whose it is, on a computer that others may use */
  constructor(user) {
    this.user = user;
  }

  get #name() {
    const query = new URLSearchParams(here().search);
    const view = query.has("stored") ? "stored" : (query.get("version") ?? "");
    return `editor:${this.user}:${here().pathname}:${view}`;
  }

  recall() {
    return this.#own() ?? recall(this.#name);
  }

  /** @param {string | null} fields null forgets this tab's, and leaves another tab's alone */
  keep(fields) {
    if (fields !== null || recall(this.#name) === this.#own()) remember(this.#name, fields);
    try {
      if (fields === null) sessionStorage.removeItem(this.#name);
      else sessionStorage.setItem(this.#name, fields);
    } catch {
      // Storage is blocked or full, and the page asks before it is left.
    }
  }

  #own() {
    try {
      return sessionStorage.getItem(this.#name);
    } catch {
      return null;
    }
  }
}
