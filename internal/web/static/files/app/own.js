// Shows how a task of one's own is read, as it is typed.

import { find } from "./dom.js";
import { Preview } from "./preview.js";

/** @param {HTMLFormElement} form */
function watch(form) {
  const box = find("#task", HTMLInputElement, form);
  const preview = new Preview(() => form.action);
  box.addEventListener("input", () => preview.show(box.value));
  for (const example of form.querySelectorAll("[data-task]")) {
    example.addEventListener("click", (event) => {
      event.preventDefault();
      box.value = example.getAttribute("data-task") ?? "";
      box.focus();
      preview.show(box.value);
    });
  }
}

const form = document.querySelector("#own-form");
if (form instanceof HTMLFormElement) watch(form);
