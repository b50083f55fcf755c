// The editor's controls: their focus, their folds and their faults.

/**
 * Opens the folds that an element is in.
 * @param {Element} element
 */
export function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/**
 * Gives the focus to a control, or to the first one of a row or a text.
 * @param {string} id
 */
export function focusOn(id) {
  const element = document.getElementById(id) ?? document.getElementById(`${id}-en`);
  const control = element instanceof HTMLFieldSetElement ? element.querySelector(".control") : element;
  if (!(control instanceof HTMLElement) || control === document.activeElement) return;
  reveal(control);
  control.focus();
}

/**
 * Makes a change after which the same folds are open.
 * @param {HTMLElement} root
 * @param {() => void} change
 * @param {string} [removed] a row that the change takes out, so that those after it move up
 */
export function keepingFolds(root, change, removed = "") {
  const [, list = "", gone = ""] = removed.match(/^(.*-)(\d+)$/) ?? [];
  const open = [...root.querySelectorAll("details[open][id]")].map(({ id }) => {
    const row = list && id.startsWith(list) ? parseInt(id.slice(list.length)) : NaN;
    if (row === Number(gone)) return "";
    return row > Number(gone) ? id.replace(list + row, list + (row - 1)) : id;
  });
  change();
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
}

/**
 * Marks each control whose notes hold a fault, and opens the fold around one that has just appeared.
 * @param {HTMLElement} root
 */
export function markFaults(root) {
  for (const control of root.querySelectorAll(".control[id]")) {
    const faulty = document.getElementById(`${control.id}-notes`)?.querySelector(".bad");
    if (faulty && !control.hasAttribute("aria-invalid")) reveal(control);
    if (faulty) control.setAttribute("aria-invalid", "true");
    else control.removeAttribute("aria-invalid");
  }
}
