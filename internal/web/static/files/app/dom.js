import { typeset } from "./typeset.js";

/**
 * Returns an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, kind, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Returns a copy of the element in a template.
 * @param {string} selector
 */
export function stamp(selector) {
  const copy = document.importNode(find(selector, HTMLTemplateElement).content, true);
  return find("*", HTMLElement, copy);
}

/**
 * The server's HTML for each child of a region, before scripts touched it.
 * @type {WeakMap<Node, string>}
 */
const sources = new WeakMap();

/**
 * Gives each region of the page the content of its namesake in a response. A child that the
 * server wrote the same way last time is left alone, with its typesetting and its focus. So are
 * as many of the first as data-keep says, which the response leaves out.
 * @param {ParentNode} response
 */
export function update(response) {
  for (const fresh of response.querySelectorAll("[data-region]")) {
    const region = document.getElementById(fresh.id);
    if (!region) continue;
    if (fresh.matches("[role=status]")) {
      region.replaceChildren(...fresh.childNodes); // even the same news is announced again
    } else if (region instanceof HTMLSelectElement) {
      const chosen = region.value; // the browser chooses anew as options come and go
      merge(region, [...fresh.children]);
      region.value = chosen;
    } else {
      merge(region, [...fresh.children], Number(fresh.getAttribute("data-keep")));
    }
    const edition = fresh.getAttribute("data-edition");
    if (edition) region.dataset.edition = edition;
    typeset(region);
  }
}

/**
 * @param {Element} region
 * @param {Element[]} children
 * @param {number} [keep]
 */
function merge(region, children, keep = 0) {
  const old = [...region.children].slice(keep);
  const spare = new Map(old.map((child) => [sources.get(child), child]));
  const wanted = children.map((child) => {
    const source = child.outerHTML;
    const kept = spare.get(source) ?? child;
    spare.delete(source);
    sources.set(kept, source);
    return kept;
  });
  for (const child of old) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, i) => {
    const there = region.children[keep + i] ?? null;
    if (there !== child) region.insertBefore(child, there);
  });
}
