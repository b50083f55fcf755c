// Lays out calculator text as LaTeX while it is being typed, so that it need not be whole or right.
// This is only the picture: it is the text itself that the server reads.

const functions = `arcsin arccos arctan arctg sinh cosh tanh sin cos tan cot ctg tg sec csc ln lg log exp det min max arg lim`.split(" ");
const greek = `alpha beta gamma Gamma delta Delta epsilon theta eta kappa lambda mu nu pi rho sigma tau phi psi omega Omega`.split(" ");

/** @type {Record<string, string>} */
const signs = {
  "<=>": "\\Leftrightarrow", "<->": "\\leftrightarrow", "=>": "\\Rightarrow", "->": "\\to", "<=": "\\le", ">=": "\\ge", "!=": "\\ne",
  "+-": "\\pm", "~~": "\\approx", "~": "\\sim", "*": "\\cdot", "%": "\\%", "#": "\\#", "&": "\\&", $: "\\$", " ": "\\,", "}": "\\}",
  in: "\\in", inf: "\\infty", int: "\\int", sum: "\\sum",
};

const token = new RegExp(
  [
    String.raw`\d+(?:\.\d*)?`,
    String.raw`(?<!\p{L})(?:inf|int|in|sum)(?!\p{L})`,
    ...["sqrt", "cbrt", ...functions, ...greek],
    String.raw`<=>|<->|=>|->|<=|>=|!=|\+-|~~|.`,
  ].join("|"),
  "gu",
);

/**
 * A piece of a formula. Bare is the same without its round brackets, for a place that needs none.
 * @typedef {{ latex: string, bare?: string }} Piece
 */

/** @param {Piece} [piece] */
const argument = (piece) => `{${piece ? (piece.bare ?? piece.latex) || "\\placeholder{}" : "\\placeholder{}"}}`;

class Layout {
  #tokens;

  /** @param {string} text */
  constructor(text) {
    this.#tokens = [...(text.match(token) ?? [])];
  }

  /**
   * Lays out all that is left, or all up to a closing bracket.
   * @param {boolean} inBrackets
   */
  run(inBrackets) {
    let latex = "";
    while (this.#tokens.length > 0 && !(inBrackets && this.#sees(/^[)\]]$/))) latex += this.#product()?.latex ?? this.#sign();
    return latex;
  }

  /** @param {RegExp} pattern */
  #sees(pattern) {
    return pattern.test(this.#tokens[0] ?? "");
  }

  /** @param {string} wanted */
  #accept(wanted) {
    return this.#tokens[0] === wanted && this.#tokens.shift() !== undefined;
  }

  #sign() {
    const sign = this.#tokens.shift() ?? "";
    if (/^[_^]$/.test(sign)) return sign + argument(this.#script(sign));
    return signs[sign]?.replace(/[a-z]$/, "$& ") ?? (sign === "{" ? "\\{" : sign);
  }

  /** Reads factors that touch, and what they are divided by. @returns {Piece | undefined} */
  #product() {
    let product = this.#factor();
    for (let next = product; product && next; ) {
      if (this.#accept("/")) {
        // The d of dy/dx has its letter with it.
        const below = this.#accept("d") ? { latex: `d${this.#factor()?.latex ?? ""}` } : this.#signed(() => this.#factor());
        product = { latex: `\\frac${argument(product)}${argument(below)}` };
      } else if ((next = this.#factor())) {
        product = { latex: product.latex + next.latex };
      }
    }
    return product;
  }

  /** @param {() => Piece | undefined} read */
  #signed(read) {
    return this.#accept("-") ? { latex: `-${read()?.latex ?? ""}` } : read();
  }

  /** @returns {Piece | undefined} */
  #factor() {
    const operand = this.#operand();
    const scripts = operand && this.#scripts();
    return operand && scripts ? { latex: operand.latex + scripts } : operand;
  }

  #scripts() {
    let latex = "";
    while (this.#sees(/^[_^'!]$/)) latex += this.#sign();
    return latex;
  }

  /**
   * Reads a power, which is one operand with any further power, or a subscript, which is a run of letters and digits.
   * @param {string} sign
   * @returns {Piece | undefined}
   */
  #script(sign) {
    if (sign === "^") return this.#signed(() => (this.#tokens[1] === "_" && this.#sees(/^\d/) ? this.#operand() : this.#factor()));
    if (!this.#sees(/^[\p{L}\d]/u)) return this.#signed(() => this.#operand());
    let latex = "";
    while (this.#sees(/^[\p{L}\d]/u)) latex += this.#word();
    return { latex };
  }

  #word() {
    const word = this.#tokens.shift() ?? "";
    return greek.includes(word) ? `\\${word} ` : (signs[word]?.concat(" ") ?? word);
  }

  /** @returns {Piece | undefined} */
  #operand() {
    if (this.#sees(/^[([{]$/)) return this.#brackets();
    if (this.#accept("sqrt") || this.#accept("√")) return { latex: `\\sqrt${argument(this.#operand())}` };
    if (this.#accept("cbrt")) return { latex: `\\sqrt[3]${argument(this.#operand())}` };
    if (functions.includes(this.#tokens[0])) return this.#call();
    if (this.#sees(/^[\p{L}\d∞]/u) && !this.#sees(/^(in|int|sum)$/)) return { latex: this.#word() };
    return undefined;
  }

  /** Reads a function with its argument, so that sin x/x has all of sin x above the line. */
  #call() {
    const name = `\\${this.#tokens.shift()} ${this.#scripts()}`;
    if (name.startsWith("\\lim")) return { latex: name };
    const space = this.#accept(" ") ? "\\," : "";
    const isCoefficient = this.#sees(/^\d/);
    const first = (this.#sees(/^\($/) ? this.#operand() : this.#factor())?.latex ?? "";
    return { latex: name + space + first + (isCoefficient ? (this.#factor()?.latex ?? "") : "") };
  }

  /** @returns {Piece} */
  #brackets() {
    const opener = this.#tokens.shift();
    if (opener === "{") {
      const end = this.#tokens.indexOf("}");
      const bare = toLaTeX(this.#tokens.splice(0, end < 0 ? Infinity : end).join(""));
      return { latex: `\\{${bare}${this.#accept("}") ? "\\}" : ""}`, bare };
    }
    const inside = this.run(true);
    const closer = this.#tokens.shift() ?? ".";
    const matrix = opener === "[" && closer === "]" && asMatrix(inside);
    if (matrix) return { latex: matrix };
    return { latex: `\\left${opener}${inside}\\right${closer}`, bare: opener === "(" && closer !== "]" ? inside : undefined };
  }
}

/**
 * Returns the matrix whose entries have been laid out with their commas and semicolons, if they make one.
 * @param {string} inside
 */
function asMatrix(inside) {
  const rows = inside.replaceAll("\\,", "").split(";");
  const entries = rows.map((row) => row.split(/[,|]/));
  const width = entries[0].length;
  if (rows.length < 2 || width < 2 || entries.some((row) => row.length !== width)) return "";
  const columns = (rows[0].match(/[,|]/g) ?? []).map((sign) => (sign === "|" ? "|c" : "c")).join("");
  return `\\left[\\begin{array}{c${columns}}${entries.map((row) => row.join("&")).join("\\\\")}\\end{array}\\right]`;
}

/** @param {string} text @returns {string} */
export const toLaTeX = (text) => new Layout(text).run(false);
