import { recall, remember } from "./memory.js";

const pause = 1500;

/**
 * A Draft keeps the line being typed. The browser has it from each keystroke until the server
 * does, which is a moment after the typing stops.
 */
export class Draft {
  #name;
  #save;
  #timer = 0;
  #text;

  /**
   * @param {string} name under which the browser remembers it
   * @param {string} saved what the server has
   * @param {(text: string) => Promise<boolean>} save
   */
  constructor(name, saved, save) {
    this.#name = name;
    this.#save = save;
    this.#text = saved;
    const unsaved = recall(name);
    if (unsaved !== null) this.keep(unsaved);
  }

  get text() {
    return this.#text;
  }

  /** @param {string} text */
  keep(text) {
    this.#text = text;
    remember(this.#name, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      if ((await this.#save(text)) && recall(this.#name) === text) remember(this.#name, null);
    }, pause);
  }

  /** The line has been sent as a step. The server drops its copy when that arrives. */
  sent() {
    this.#text = "";
    remember(this.#name, "");
    clearTimeout(this.#timer);
  }

  /** The step has arrived, so the server has no draft now. */
  arrived() {
    if (this.#text === "" && recall(this.#name) === "") remember(this.#name, null);
  }
}
