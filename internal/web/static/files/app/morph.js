import { typeset } from "./typeset.js";

/** What the reader or a script has set, and the server knows nothing of. */
const local = new Set(["open", "tabindex"]);

/**
 * Makes an element like a fresh copy of it by changing only what differs, so that the focus,
 * the scrolling and whatever is unfolded stay where the reader left them.
 * @param {Element} element
 * @param {Element} fresh
 */
export function morph(element, fresh) {
  const focused = document.activeElement;
  typeset(fresh); // or every formula would differ
  patch(element, fresh);
  typeset(element);
  // A link may have gone to another list, as a student's name does when they get further.
  if (focused instanceof HTMLAnchorElement && !focused.isConnected) {
    [...element.querySelectorAll("a")].find((link) => link.href === focused.href)?.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} node
 * @param {Node} fresh
 */
function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof Element && fresh instanceof Element)) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !local.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, [...fresh.childNodes]);
}

/**
 * Pairs children by their names, and the nameless in order.
 * @param {Element} parent
 * @param {Node[]} fresh
 */
function patchChildren(parent, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    const alike = spare.get(keyOf(child)) ?? [];
    alike.push(child);
    spare.set(keyOf(child), alike);
  }

  const wanted = fresh.map((child) => {
    const kept = spare.get(keyOf(child))?.shift();
    if (kept) patch(kept, child);
    return kept ?? child;
  });
  for (const child of [...spare.values()].flat()) child.remove();

  // Moving a node takes the focus from it, so the others go round the one that has it.
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? `${node.nodeName} ${node.id || (node.getAttribute("data-key") ?? "")}` : node.nodeName;
}
