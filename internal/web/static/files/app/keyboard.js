// The on-screen keyboard of the visual editor: the problem's own names above digits and signs.

/** @typedef {string | Partial<import("mathlive").VirtualKeyboardKeycap>} Key */

const rowWidth = 9;
const nameRows = 2;

/**
 * @param {string} latex on the key
 * @param {string} insert where #@ is what stands before the caret, and #0 and #? are gaps
 * @returns {Key}
 */
const key = (latex, insert = latex) => ({ latex, insert, variants: [] });

/** @param {string} name @returns {Key} */
const call = (name) => ({ latex: `\\${name}`, insert: `\\${name}\\left(#0\\right)`, class: "small", variants: [] });

/** @param {string} keys @returns {Key[]} */
const plain = (keys) => [...keys].map((sign) => ({ latex: sign, key: sign, variants: [] }));

const column = { latex: "\\binom{x}{y}", insert: "\\begin{bmatrix}#0\\\\#?\\end{bmatrix}", class: "small" };

/** @type {Key[][]} */
const arithmetic = [
  [...plain("789"), key("\\div", "\\frac{#@}{#?}"), ...plain("()"), key("x^2", "#@^{2}"), key("x^n", "#@^{#?}"), key("\\sqrt{x}", "\\sqrt{#0}")],
  [...plain("456"), key("\\times", "\\cdot"), call("sin"), call("cos"), call("tan"), call("ln"), key("\\pi")],
  [...plain("123-"), { latex: ",", key: ",", variants: [";"] }, key("\\pm"), key("x^\\circ", "^{\\circ}"), column, { label: "[backspace]", width: 1, class: "action hide-shift" }],
  [...plain("0.=+"), key("|x|", "\\left|#0\\right|"), "[left]", "[right]", { label: "[return]", width: 2 }],
];

/**
 * Returns the keyboard's pages. Names that do not fit on the first go on further ones.
 * @param {HTMLElement} names holds an element with data-latex for each
 * @returns {(import("mathlive").VirtualKeyboardLayout | import("mathlive").VirtualKeyboardName)[]}
 */
export function layouts(names) {
  /** @type {Key[][]} */
  const rows = [];
  let room = 0;
  for (const name of names.querySelectorAll("[data-latex]")) {
    const latex = name.getAttribute("data-latex") ?? "";
    const width = (name.getAttribute("data-insert") ?? "").replace(/_/g, "").length > 3 && !/^\\[a-zA-Z]+$/.test(latex) ? 2 : 1;
    if (width > room) {
      rows.push([]);
      room = rowWidth;
    }
    room -= width;
    const insert = latex.replaceAll("\\text{", "\\mathrm{"); // or what is typed after a Russian unit would be text too
    rows[rows.length - 1].push({ latex, insert, width, class: "name", variants: [] });
  }
  const pages = [];
  for (let i = 0; i === 0 || i < rows.length; i += nameRows) {
    pages.push({ label: i === 0 ? names.dataset.title : `${i / nameRows + 1}`, rows: [...rows.slice(i, i + nameRows), ...arithmetic] });
  }
  return [...pages, "alphabetic", "greek"];
}
