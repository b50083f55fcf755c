// The on-screen keyboard of the visual editor: the problem's own names above digits and signs.

/** @typedef {string | Partial<import("mathlive").VirtualKeyboardKeycap>} Key */

const rowWidth = 9;
const nameRows = 2;

/**
 * @param {string} latex on the key
 * @param {string} insert where #@ is what stands before the caret, and #0 and #? are gaps
 */
const key = (latex, insert = latex) => ({ latex, insert, variants: [] });

/** @param {string} name */
const call = (name) => ({ latex: `\\${name}`, insert: `\\${name}\\left(#0\\right)`, class: "small", variants: [] });

/** @param {Exclude<Key, string>} cap @returns {Key} */
const wide = (cap) => ({ ...cap, width: 2 });

/** @param {string} keys @returns {Key[]} */
const plain = (keys) => [...keys].map((sign) => ({ latex: sign, key: sign, variants: [] }));

/**
 * Returns LaTeX with its words upright rather than as text, or what is typed after them would be text too.
 * @param {string} latex
 */
export const asMath = (latex) => latex.replace(/\\text\{([^}]*)\}/g, (_, words) => `\\mathrm{${words.replaceAll(" ", "\\;")}}`);

const column = { latex: "\\binom{x}{y}", insert: "\\begin{bmatrix}#0\\\\#?\\end{bmatrix}", class: "small" };
/** @type {Key} */
const backspace = { label: "[backspace]", width: 1, class: "action hide-shift" };
const bars = key("|x|", "\\left|#0\\right|");
const powers = [key("x^2", "#@^{2}"), key("x^n", "#@^{#?}"), key("\\sqrt{x}", "\\sqrt{#0}")];

/** @type {Key[]} */
const top = [...plain("789"), key("\\div", "\\frac{#@}{#?}"), ...plain("()"), ...powers];

/** @type {Key[]} */
const moves = ["[left]", "[right]", { label: "[return]", width: 2 }];

/** @type {Key[][]} */
const physics = [
  top,
  [...plain("456"), key("\\times", "\\cdot"), call("sin"), call("cos"), call("tan"), call("ln"), key("\\pi")],
  [...plain("123-,;"), key("\\pm"), column, backspace],
  [...plain("0.=+"), bars, key("x^\\circ", "^{\\circ}"), "[left]", "[right]", { label: "[return]", width: 1 }],
];

/** @type {Key[][]} */
const algebra = [
  top,
  [...plain("456"), key("\\times", "\\cdot"), ...plain("[]"), key("x_n", "#@_{#?}"), key("\\pi"), key("\\sqrt[n]{x}", "\\sqrt[#?]{#0}")],
  [...plain("123-,;"), key("\\pm"), key("\\approx"), backspace],
  [...plain("0.=+"), bars, ...moves],
];

/** @type {Key[][]} */
const functions = [
  [call("sin"), call("cos"), call("tan"), call("cot"), ...["arcsin", "arccos"].map((name) => wide(call(name))), key("x^\\circ", "^{\\circ}")],
  [wide(key("\\log_a", "\\log_{#?}\\left(#0\\right)")), call("ln"), call("lg"), ...plain("e"), wide(call("arctan")), ...plain("kn")],
  [...plain("tuD"), key("\\{x\\}", "\\left\\{#0\\right\\}"), key("\\mathbb{R}"), key("\\mathbb{Z}"), key("\\setminus"), key("\\cap"), backspace],
  [key("\\Rightarrow"), key("\\Leftrightarrow"), ...plain("()="), ...moves],
];

/** @param {string} latex @param {string} insert */
const small = (latex, insert) => ({ ...key(latex, insert), class: "small" });

/** @type {Key[][]} */
const calculus = [
  [
    small("\\int", "\\int #0\\,d#?"),
    small("\\int_a^b", "\\int_{#0}^{#?}#?\\,d#?"),
    wide(small("\\left[F\\right]_a^b", "\\left[#0\\right]_{#?}^{#?}")),
    wide(small("\\lim", "\\lim_{#0\\to#?}")),
    small("\\Sigma", "\\sum_{#0=#?}^{#?}"),
    key("\\infty"),
    key("\\to"),
  ],
  [
    small("\\frac{d}{dx}", "\\frac{d}{d#0}\\left(#?\\right)"),
    small("\\frac{dy}{dx}", "\\frac{d#0}{d#?}"),
    small("\\frac{\\partial}{\\partial x}", "\\frac{\\partial}{\\partial#0}\\left(#?\\right)"),
    key("f'", "#@^{\\prime}"),
    key("d", "\\,d"),
    ...plain("xyuC"),
  ],
  [...plain("vtnke01"), key("\\ldots"), backspace],
  [...plain("+-()="), ...moves],
];

/** @param {number} rows @param {number} columns */
function matrix(rows, columns) {
  const gaps = Array.from({ length: rows }, () => Array(columns).fill("#?").join("&")).join("\\\\");
  return wide(small(`${rows}\\times${columns}`, `\\begin{bmatrix}${gaps}\\end{bmatrix}`));
}

/** @type {Key[][]} */
const matrices = [
  [matrix(2, 2), matrix(3, 3), matrix(3, 1), call("det"), key("A^T", "#@^{T}"), small("A^{-1}", "#@^{-1}")],
  [key("\\sim"), key("R_i", "R_{#?}"), key("\\leftarrow"), key("\\leftrightarrow"), key("\\lambda"), ...plain("AI,;")],
  [...plain("1234"), key("\\div", "\\frac{#@}{#?}"), key("\\times", "\\cdot"), ...plain("()"), backspace],
  [...plain("0+-="), bars, ...moves],
];

/**
 * Returns the narrowest of MathLive's widths that holds a name.
 * @param {string} typed
 * @param {string} latex
 */
function widthOf(typed, latex) {
  const { length } = typed.replace(/_/g, "");
  if (length <= 3 || /^\\[a-zA-Z]+$/.test(latex)) return 1;
  return length <= 9 ? 2 : 5;
}

/**
 * Returns the keyboard's pages. Names that do not fit on the first go on further ones.
 * @param {HTMLElement} keys holds rows of elements with data-latex, and has a class for each subject
 * @returns {(import("mathlive").VirtualKeyboardLayout | import("mathlive").VirtualKeyboardName)[]}
 */
export function layouts(keys) {
  /** @type {Key[][]} */
  const rows = [];
  let room = 0;
  for (const name of keys.querySelectorAll(".names [data-latex]")) {
    const latex = name.getAttribute("data-latex") ?? "";
    const typed = name.getAttribute("data-insert") ?? "";
    const isJoint = typed.endsWith(" "); // "or" and "and", which fit one key in small print
    const width = isJoint ? 1 : widthOf(typed, latex);
    if (width > room) {
      rows.push([]);
      room = rowWidth;
    }
    room -= width;
    rows[rows.length - 1].push({ latex: latex.replaceAll("\\;", ""), insert: asMath(latex), width, class: isJoint ? "name small" : "name", variants: [] });
  }
  const relations = [...keys.querySelectorAll(".signs [data-latex]")].map((sign) => key(sign.getAttribute("data-latex") ?? ""));
  const isAlgebra = keys.classList.contains("algebra");
  const below = [relations, ...(isAlgebra ? algebra : physics)].filter((row) => row.length > 0);
  const pages = [];
  for (let i = 0; i === 0 || i < rows.length; i += nameRows) {
    pages.push({ label: i === 0 ? keys.dataset.title : `${i / nameRows + 1}`, rows: [...rows.slice(i, i + nameRows), ...below] });
  }
  if (keys.classList.contains("calculus")) pages.push({ label: "∫", rows: calculus });
  if (keys.classList.contains("matrices")) pages.push({ label: "[ ]", rows: matrices });
  if (isAlgebra) pages.push({ label: "sin", rows: functions });
  return [...pages, "alphabetic", "greek"];
}
