import { find } from "./dom.js";
import { tryRequest } from "./request.js";
import { typeset } from "./typeset.js";

const pause = 120;
const pauseBeforeFault = 700; // a line is unreadable most of the time that it is being typed

/** A Preview shows how the server would read a line. */
export class Preview {
  #element = find("#preview", HTMLElement);
  #address;
  #text = "";
  #timer = 0;

  /** @param {() => string} address of the attempt */
  constructor(address) {
    this.#address = address;
  }

  /** @param {string} text */
  show(text) {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#element.classList.toggle("stale", text.trim() !== "");
    if (text.trim() === "") this.#element.replaceChildren();
    else this.#timer = setTimeout(() => this.#refresh(text), pause);
  }

  /**
   * Returns a line as LaTeX, or as it is if it cannot be read.
   * @param {string} text
   */
  async toLaTeX(text) {
    if (text.trim() === "" || text.includes("\\")) return text;
    const reading = await this.#read(text);
    return reading?.querySelector(".read .math")?.textContent ?? text;
  }

  /**
   * Returns the last matrix of a line as JSON, or "" if it has none.
   * @param {string} text
   */
  async matrixIn(text) {
    const reading = text.trim() === "" ? null : await this.#read(text);
    return reading?.querySelector(".read")?.getAttribute("data-grid") ?? "";
  }

  /** @param {string} text */
  #read(text) {
    return tryRequest(`${this.#address()}/preview`, { text });
  }

  /** @param {string} text */
  async #refresh(text) {
    const reading = (await this.#read(text)) ?? new DocumentFragment();
    if (text !== this.#text) return;
    const reveal = () => {
      this.#element.classList.remove("stale");
      this.#element.replaceChildren(reading);
      typeset(this.#element);
    };
    clearTimeout(this.#timer);
    if (reading.querySelector(".unread")) this.#timer = setTimeout(reveal, pauseBeforeFault);
    else reveal();
  }
}
