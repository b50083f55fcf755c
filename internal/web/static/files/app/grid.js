import { find } from "./dom.js";

/**
 * A matrix, entry by entry, and the text that stands around it in its line.
 * @typedef {{ before: string, after: string, rows: string[][], bar: number }} Matrix
 */

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A Grid is a matrix in boxes. Whatever is typed in them, it writes the line anew. */
export class Grid {
  #element;
  #cells;
  #write;
  /** @type {Matrix} */
  #matrix = { before: "", after: "", rows: [[""]], bar: 0 };
  /** @type {string[][]} the entries that it was opened with */
  #start = [];

  /**
   * @param {HTMLElement} element
   * @param {(text: string) => void} write
   */
  constructor(element, write) {
    this.#element = element;
    this.#cells = find(".cells", HTMLElement, element);
    this.#write = write;
    this.#cells.addEventListener("input", () => this.#changed());
    this.#cells.addEventListener("focusin", (event) => event.target instanceof HTMLInputElement && event.target.select());
    this.#cells.addEventListener("keydown", (event) => this.#move(event));
    element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.change) this.#reshape(target.dataset.change, Number(target.dataset.by));
    });
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  /** The box that has the focus, if one does. */
  get focused() {
    const box = document.activeElement;
    return box instanceof HTMLInputElement && this.#cells.contains(box) ? box : null;
  }

  /** @param {Matrix} matrix */
  open(matrix) {
    this.#matrix = matrix;
    this.#start = structuredClone(matrix.rows);
    this.#element.hidden = false;
    this.#draw();
  }

  close() {
    this.#element.hidden = true;
  }

  focus() {
    (this.focused ?? this.#boxes[0]).focus();
  }

  /** Puts a sign at the caret. @param {string} text */
  insert(text) {
    const box = this.focused;
    box?.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    this.#changed();
  }

  /** The line that the grid stands for. An empty box is a zero. */
  get text() {
    const { before, after, rows, bar } = this.#matrix;
    const row = (/** @type {string[]} */ entries) => entries.map((entry, i) => (i === 0 ? "" : i === bar ? " | " : ", ") + (entry.trim().replaceAll(/(?<=\d),(?=\d)/g, ".") || "0")).join("");
    return `${before}[${rows.map(row).join("; ")}]${after}`;
  }

  get #boxes() {
    return [...this.#cells.querySelectorAll("input")];
  }

  /** Makes the boxes, or only fills them if they are as many as before, so that a phone's keyboard stays. */
  #draw() {
    const { rows, bar } = this.#matrix;
    const columns = rows[0].length;
    if (this.#boxes.length !== rows.length * columns) {
      const options = { className: "control", placeholder: "0", autocomplete: "off", autocapitalize: "off", spellcheck: false, enterKeyHint: "send" };
      this.#cells.replaceChildren(...rows.flat().map(() => Object.assign(document.createElement("input"), options)));
    }
    this.#cells.style.setProperty("--columns", String(columns));
    this.#boxes.forEach((box, i) => {
      const [row, column] = [Math.floor(i / columns), i % columns];
      box.value = rows[row][column];
      box.ariaLabel = (this.#element.dataset.cell ?? "").replace("R", String(row + 1)).replace("C", String(column + 1));
      box.classList.toggle("after-bar", bar > 0 && column === bar);
    });
    this.#showChanges();
  }

  #changed() {
    const values = this.#boxes.map((box) => box.value);
    this.#matrix.rows = this.#matrix.rows.map((row) => values.splice(0, row.length));
    this.#showChanges();
    this.#write(this.text);
  }

  #showChanges() {
    const changes = this.#matrix.rows.flatMap((row, i) => row.map((entry, j) => entry !== (this.#start[i]?.[j] ?? "")));
    this.#boxes.forEach((box, i) => box.classList.toggle("changed", changes[i]));
  }

  /**
   * @param {string} what
   * @param {number} by
   */
  #reshape(what, by) {
    if (what === "close") return this.close();
    const { rows, bar } = this.#matrix;
    const fit = (/** @type {number} */ count) => Math.min(Math.max(count + by, 1), Number(this.#element.dataset.most));
    const height = what === "rows" ? fit(rows.length) : rows.length;
    const width = what === "columns" ? fit(rows[0].length) : rows[0].length;
    this.#matrix.rows = Array.from({ length: height }, (_, i) => Array.from({ length: width }, (_, j) => rows[i]?.[j] ?? ""));
    // The bar comes in from the right, a column at each press, and then goes.
    this.#matrix.bar = what === "bar" ? (bar || width) - 1 : Math.min(bar, width - 1);
    this.#draw();
    this.#write(this.text);
  }

  /**
   * Lets the arrows go from box to box, once the caret can go no further.
   * @param {KeyboardEvent} event
   */
  #move(event) {
    const box = this.focused;
    if (!box || !(event.key in arrows) || event.shiftKey) return;
    const [down, right] = arrows[event.key];
    if ((right < 0 && box.selectionStart !== 0) || (right > 0 && box.selectionEnd !== box.value.length)) return;
    event.preventDefault();
    this.#boxes[this.#boxes.indexOf(box) + down * this.#matrix.rows[0].length + right]?.focus();
  }
}
