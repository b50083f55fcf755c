// Moves through an attempt without loading the page again, so that the focus stays on the buttons.

import { here, stayAt, visit } from "./address.js";
import { find } from "./dom.js";
import { morph } from "./morph.js";
import { tryRequest } from "./request.js";

let latest = "";

/** @param {string} revision */
async function go(revision) {
  const address = (latest = `${here().pathname}?at=${revision}`);
  const page = await tryRequest(address);
  if (address !== latest) return;
  if (!page) return visit(address); // which says what is wrong
  for (const id of ["#statement", "#moment", "#timeline"]) morph(find(id, HTMLElement), find(id, HTMLElement, page));
  stayAt(address);
  showCurrent();
}

/** Scrolls the timeline, and not the page. */
function showCurrent() {
  const list = find(".timeline", HTMLElement);
  const entry = find('[aria-current="true"]', HTMLElement, list).getBoundingClientRect();
  const { top, bottom } = list.getBoundingClientRect();
  list.scrollTop += Math.min(entry.top - top, 0) || Math.max(entry.bottom - bottom, 0);
}

find("#go", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter instanceof HTMLButtonElement) go(event.submitter.value);
});

find("#timeline", HTMLElement).addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await go(new URL(link.href).searchParams.get("at") ?? "");
  // On a phone the working is above the timeline, and out of sight.
  if (!matchMedia("(min-width: 60rem)").matches) find("#moment", HTMLElement).scrollIntoView();
});

showCurrent();
