// The visual editor. Neither it nor MathLive is loaded until a student chooses it.
//
// What is typed straight through at the end of the line is kept as text, and that text is what is sent:
// so x^2+1 is the line that it is in the text box. MathLive takes over once the caret goes elsewhere.

import { find } from "./dom.js";
import { asMath, layouts } from "./keyboard.js";
import { toLaTeX } from "./typed.js";

/** MathLive's shortcuts that are worth keeping. The others would take "dt" or "in" for something else. */
const shortcuts = `sqrt cbrt sin cos tan tg cot ctg arcsin arccos arctan arctg sinh cosh tanh ln lg exp det min max
  alpha beta gamma Gamma delta Delta epsilon eta theta kappa lambda mu nu pi rho sigma tau phi psi omega Omega
  * +- <= >= != ~~ => ≈ ≠ ≤ ≥ deg or`.split(/\s+/);

/**
 * Returns the further shortcuts of a task whose answer is a set: its words, and the usual spellings of its signs.
 * @param {HTMLElement} keys
 */
function setShortcuts(keys) {
  if (!keys.classList.contains("sets")) return {};
  const words = [...keys.querySelectorAll('.names [data-insert$=" "]')];
  return {
    in: "\\in",
    inf: "\\infty",
    uu: "\\cup",
    ...Object.fromEntries(words.map((word) => [word.getAttribute("data-insert")?.trim(), asMath(word.getAttribute("data-latex") ?? "")])),
  };
}

export class VisualEditor {
  #field;
  #changed;
  #reported = "";
  /** @type {{ after: string, text: string } | null} the text being typed, and the LaTeX that it comes after */
  #typed = null;
  #opener = ""; // the key that opened the group in which the caret is, if that is known

  /**
   * Loads MathLive, and puts an editor after the text box.
   * @param {HTMLInputElement} box
   * @param {string} url of MathLive
   * @param {(latex: string) => void} changed
   */
  static async after(box, url, changed) {
    /** @type {typeof import("mathlive")} */
    const { MathfieldElement } = await import(url);
    MathfieldElement.fontsDirectory = null; // KaTeX's stylesheet has declared the same fonts
    MathfieldElement.soundsDirectory = null;
    MathfieldElement.computeEngine = null;
    MathfieldElement.locale = document.documentElement.lang;
    const field = new MathfieldElement();
    box.after(field);
    return new VisualEditor(field, () => box.form?.requestSubmit(), changed);
  }

  /**
   * @param {import("mathlive").MathfieldElement} field
   * @param {() => void} submit
   * @param {(latex: string) => void} changed
   */
  constructor(field, submit, changed) {
    this.#field = field;
    this.#changed = changed;
    field.className = "control";
    field.menuItems = [];
    field.smartSuperscript = false;
    field.mathModeSpace = "\\,"; // so that "9.8 m/s" keeps its number out of the fraction
    const names = find("#keys", HTMLElement);
    const kept = Object.entries(field.inlineShortcuts).filter(([keys]) => shortcuts.includes(keys));
    field.inlineShortcuts = { ...Object.fromEntries(kept), log: "\\log", ...setShortcuts(names) };
    field.setAttribute("aria-labelledby", "line-label");

    field.addEventListener("input", () => this.report());
    field.addEventListener("beforeinput", (event) => {
      if (/^[=<>]$/.test(event.data ?? "")) this.#leaveAllGroups();
      if (event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      submit();
    });
    field.addEventListener("keydown", (event) => this.#type(event) || this.#leaveGroup(event.key), { capture: true });
    field.addEventListener("pointerdown", () => (this.#opener = ""));

    mathVirtualKeyboard.layouts = layouts(names);
    mathVirtualKeyboard.editToolbar = "none";
    mathVirtualKeyboard.addEventListener("geometrychange", () => {
      document.documentElement.style.setProperty("--keyboard-height", `${mathVirtualKeyboard.boundingRect.height}px`);
      const panel = document.querySelector(".ML__keyboard"); // made anew each time, outside every landmark
      panel?.setAttribute("role", "region");
      panel?.setAttribute("aria-label", names.dataset.title ?? "");
      if (field.hasFocus()) field.scrollIntoView({ block: "nearest" });
    });
  }

  /** Passes on any change at once. MathLive itself tells of one only some time later. */
  report() {
    if (this.#latex === this.#reported) return;
    this.#reported = this.#latex;
    this.#typed = null;
    this.#changed(this.#reported);
  }

  /** @param {string} latex */
  show(latex) {
    this.#typed = null;
    this.#draw(latex);
  }

  /** @param {string} latex */
  #draw(latex) {
    this.#field.setValue(latex, { silenceNotifications: true });
    this.#field.position = this.#field.lastOffset;
    this.#reported = this.#latex;
    this.#opener = "";
  }

  /** @param {string} latex */
  insert(latex) {
    this.#opener = "";
    this.#field.insert(latex, { selectionMode: "after" });
  }

  focus() {
    this.#field.focus();
  }

  putAway() {
    mathVirtualKeyboard.hide();
  }

  get #latex() {
    return this.#field.getValue("latex-without-placeholders");
  }

  /**
   * Takes a key as text, and reports whether it did. Text starts on an empty line, or with a sign at the end of one.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    const { key } = event;
    const field = this.#field;
    this.report();
    const isCharacter = [...key].length === 1 && key !== "\\" && !event.metaKey && event.ctrlKey === event.altKey; // AltGr is both
    if (!field.selectionIsCollapsed || field.position !== field.lastOffset || field.mode !== "math" || event.isComposing) return false;
    if (isCharacter && (this.#reported === "" || /^[-+=<>;]$/.test(key))) this.#typed ??= { after: this.#reported, text: "" };
    const typed = this.#typed;
    if (!typed || !(isCharacter || (key === "Backspace" && typed.text !== ""))) return false;
    event.preventDefault();
    event.stopPropagation();
    typed.text = isCharacter ? typed.text + key : [...typed.text].slice(0, -1).join("");
    this.#draw(typed.after + toLaTeX(typed.text));
    this.#changed(typed.after + typed.text);
    return true;
  }

  /** A relation is never meant for the inside of the fraction or the root that the line ends with. */
  #leaveAllGroups() {
    const field = this.#field;
    const depth = field.getElementInfo(field.position)?.depth ?? 0;
    if (field.selectionIsCollapsed && field.lastOffset - field.position <= depth && !/\\(sum|begin)/.test(this.#latex)) field.position = field.lastOffset;
  }

  /**
   * In the midst of a line, lets "c_1^2 + v/2 " be typed straight through: a space ends a subscript, a power or a
   * fraction, and a sign ends a subscript too, since that is only a label.
   * @param {string} key
   */
  #leaveGroup(key) {
    const ends = key === " " ? this.#opener !== "" : this.#opener === "_" && /^[-+*/^=<>()|]$/.test(key);
    if (ends) this.#field.executeCommand("moveAfterParent");
    if (/^[_^/]$/.test(key)) this.#opener = key;
    else if (ends || !/^([-+*.,\p{L}\p{N}]|Shift)$/u.test(key)) this.#opener = "";
  }
}
