/** @type {import("katex").KatexOptions} */
const options = {
  output: "htmlAndMathml",
  trust: (use) => use.command === "\\htmlClass" && use.class === "fault", // no links, pictures or other classes from a formula
  strict: false, // Cyrillic in a formula is no reason for a warning
  maxSize: 10,
  maxExpand: 200,
};

/**
 * Typesets every formula under root that still reads as LaTeX. One that KaTeX refuses stays as it is.
 * @param {ParentNode} root
 */
export function typeset(root) {
  for (const element of root.querySelectorAll(".math:not(.typeset)")) {
    if (!(element instanceof HTMLElement)) continue;
    const latex = element.textContent ?? "";
    const style = element.closest(".full-size") ? "\\displaystyle " : "";
    try {
      katex.render(style + inPageNotation(latex), element, { ...options, displayMode: element.classList.contains("displayed") });
      element.classList.add("typeset");
      if (element.matches(":is(.prose, .hints, .step-reply) .math:not(.displayed)")) holdPunctuation(element);
    } catch {
      element.textContent = latex;
    }
  }
  reachOverflow(root);
}

/** Words, subscripts such as 1,2 and TeX's own lengths, whose points and commas are no part of a number or a list. */
const literal = /\\text\{[^}]*\}|_\{[\d,]+\}|\d\.\d+\s*(?:em|ex|pt|mu)\b|\\(?:hspace|kern)\{?[^}\s]*|\\,|\{,\}/g;
const punctuation = new RegExp(`${literal.source}|(?<=\\d)\\.(?=\\d)|,(?=[\\s\\\\])`, "g");

/**
 * Writes decimal commas on a Russian page, and then semicolons for the commas of a list, which have space after them.
 * A formula with a comma between digits stays as it is, since that may be either.
 * @param {string} latex
 */
function inPageNotation(latex) {
  const figures = latex.replace(literal, " ");
  if (document.documentElement.lang !== "ru" || !/\d\.\d/.test(figures) || /\d,\d/.test(figures)) return latex;
  return latex.replace(punctuation, (sign) => (sign === "." ? "{,}" : sign === "," ? ";" : sign));
}

/**
 * Takes the punctuation after a formula into its box, or a line might start with a full stop.
 * @param {Element} formula
 */
function holdPunctuation(formula) {
  const next = formula.nextSibling;
  if (!(next instanceof Text)) return;
  const marks = /^[.,;:!?)]*/.exec(next.data)?.[0] ?? "";
  next.deleteData(0, marks.length);
  formula.append(marks);
}

/**
 * Lets the keyboard scroll whatever is too wide for its place.
 * @param {ParentNode} root
 */
async function reachOverflow(root) {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  for (const element of root.querySelectorAll(".math.displayed, .prose, .sideways")) {
    if (element.scrollWidth <= element.clientWidth || element.hasAttribute("tabindex")) continue;
    element.setAttribute("tabindex", "0");
    // A graph is drawn about its middle.
    if (element.querySelector(":scope > .st-graph")) element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2;
  }
}
