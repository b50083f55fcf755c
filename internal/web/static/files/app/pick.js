// The picker: narrows the list as the teacher types, and counts what is ticked.

import { find } from "./dom.js";
import { typeset } from "./typeset.js";

const form = find("#picker", HTMLFormElement);
const filter = find("#filter", HTMLInputElement);

const fold = (/** @type {string | null} */ text) => (text ?? "").toLowerCase().replaceAll("ё", "е");

function narrow() {
  const words = fold(filter.value).split(/\s+/);
  for (const shelf of form.querySelectorAll(".shelf")) {
    const topic = find("legend", HTMLElement, shelf).textContent;
    for (const offer of shelf.querySelectorAll(".offer")) {
      const text = fold(`${topic} ${offer.textContent}`);
      offer.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
    shelf.toggleAttribute("hidden", !shelf.querySelector(".offer:not([hidden])"));
  }
  find("#nothing", HTMLElement).hidden = form.querySelector(".shelf:not([hidden])") !== null;
}

function count() {
  find("#count", HTMLElement).textContent = String(form.querySelectorAll(".offer :checked").length);
}

filter.addEventListener("input", narrow);
filter.addEventListener("keydown", (event) => {
  if (event.key === "Enter") event.preventDefault();
});
form.addEventListener("change", count);
form.addEventListener("submit", (event) => {
  if (form.inert) event.preventDefault(); // the picker works once, and a second click would lose its answer
  form.inert = true;
});
addEventListener("pageshow", () => (form.inert = false));

find("[name=time_zone]", HTMLInputElement).value = Intl.DateTimeFormat().resolvedOptions().timeZone;
count();
typeset(document);
