import { find } from "./dom.js";
import { recall, remember } from "./memory.js";

/**
 * A Line is the line being typed, in whichever way the student likes to type. The text box
 * always holds its text; the visual editor, while it is in use, writes LaTeX into it.
 * A Line fires "input" when the student changes it, and "error" if the editor does not load.
 */
export class Line extends EventTarget {
  #box = find("#line", HTMLInputElement);
  #composer = find("#composer", HTMLElement);
  #useText = find("#use-text", HTMLElement);
  #useVisual = find("#use-visual", HTMLElement);
  #toLaTeX;
  /** @type {Promise<import("./visual.js").VisualEditor> | undefined} */
  #loading;
  /** @type {import("./visual.js").VisualEditor | null} */
  #visual = null;
  #wantsVisual = false;

  /** @param {(text: string) => Promise<string>} toLaTeX */
  constructor(toLaTeX) {
    super();
    this.#toLaTeX = toLaTeX;
    this.#box.required = false; // the browser cannot point at a hidden box, and an empty line is just ignored
    this.#box.addEventListener("input", () => this.#changed());
    for (const button of [this.#useText, this.#useVisual]) {
      button.addEventListener("click", async () => {
        remember("input", button === this.#useVisual ? "visual" : null);
        await this.#use(button === this.#useVisual);
        this.focus();
      });
    }
    if (recall("input") === "visual") this.#use(true);
  }

  get text() {
    this.#visual?.report();
    return this.#box.value;
  }

  set text(text) {
    this.#box.value = text;
    this.#showInEditor();
  }

  focus() {
    (this.#visual ?? this.#box).focus();
  }

  /** Scrolls no more than it takes to bring the line into view. */
  reveal() {
    find(".entry", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * Puts a name or a sign at the caret.
   * @param {string} text
   * @param {string} latex
   */
  insert(text, latex) {
    this.focus();
    if (this.#visual) return this.#visual.insert(latex);
    const { value, selectionStart, selectionEnd } = this.#box;
    const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
    const wouldMerge = /[\p{L}\p{N}]$/u.test(value.slice(0, start)) && /^\p{L}/u.test(text);
    this.#box.setRangeText(wouldMerge ? ` ${text}` : text, start, end, "end");
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("input"));
  }

  /** @param {boolean} visual */
  async #use(visual) {
    this.#wantsVisual = visual;
    this.#useText.setAttribute("aria-pressed", String(!visual));
    this.#useVisual.setAttribute("aria-pressed", String(visual));
    if (visual) {
      try {
        const editor = await (this.#loading ??= this.#load());
        if (!this.#wantsVisual) return;
        this.#visual = editor;
        await this.#showInEditor();
      } catch {
        this.dispatchEvent(new Event("error"));
        await this.#use(false);
      }
    } else {
      this.#visual?.report();
      this.#visual?.putAway();
      this.#visual = null;
    }
    const hadFocus = document.activeElement === this.#box;
    this.#composer.classList.toggle("visual", this.#visual !== null);
    if (hadFocus) this.focus();
  }

  async #load() {
    const { VisualEditor } = await import("./visual.js");
    return VisualEditor.after(this.#box, this.#composer.dataset.editor ?? "", (latex) => {
      this.#box.value = latex;
      this.#changed();
    });
  }

  async #showInEditor() {
    const text = this.#box.value;
    if (!this.#visual) return;
    this.#visual.show("");
    const latex = await this.#toLaTeX(text);
    if (text === this.text) this.#visual?.show(latex);
  }
}
