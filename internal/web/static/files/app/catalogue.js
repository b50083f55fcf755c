// Searches as the student types.

import { here, stayAt } from "./address.js";
import { find, update } from "./dom.js";
import "./own.js";
import { tryRequest } from "./request.js";

const form = find("#search", HTMLFormElement);
const box = find("[name=q]", HTMLInputElement, form);
const pause = 150;
let timer = 0;

async function search() {
  const words = box.value;
  const address = here();
  if (words) address.searchParams.set("q", words);
  else address.searchParams.delete("q");
  const results = await tryRequest(address.href);
  if (!results || box.value !== words) return;
  update(results);
  stayAt(address);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    address.searchParams.set("lang", link.getAttribute("hreflang") ?? "");
    link.setAttribute("href", address.search);
  }
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, pause);
});
