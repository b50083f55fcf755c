// The page's own address. After an LTI launch the page is inside shell.js, where location and
// history are not its own, so scripts use these in their place.

const framed = document.querySelector('meta[name="steptrace-address"]');

/** Returns a copy of the address. */
export const here = () => new URL(framed?.getAttribute("content") ?? location.href);

/**
 * Changes the address without loading it.
 * @param {string | URL} address
 */
export function stayAt(address) {
  if (!framed) return history.replaceState(null, "", address);
  framed.setAttribute("content", new URL(address, here()).href);
  parent.dispatchEvent(new CustomEvent("steptrace:stay", { detail: here().href }));
}

/**
 * Loads another page.
 * @param {string | URL} address
 */
export function visit(address) {
  if (framed) parent.dispatchEvent(new CustomEvent("steptrace:visit", { detail: new URL(address, here()).href }));
  else location.assign(address);
}

/** Loads this page again. */
export const reload = () => (framed ? visit(here()) : location.reload());
