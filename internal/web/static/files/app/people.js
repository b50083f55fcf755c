// Conveniences of the pages of accounts and classes, all of which work without them.

import { find } from "./dom.js";

/**
 * @param {string} selector
 * @param {(element: HTMLElement) => void} act
 */
function onClick(selector, act) {
  for (const element of document.querySelectorAll(selector)) {
    if (element instanceof HTMLElement) element.addEventListener("click", () => act(element));
  }
}

onClick("[data-print]", () => print());

onClick("[data-reveal]", (button) => {
  const input = find("input", HTMLInputElement, button.parentElement ?? document);
  const show = input.type === "password";
  input.type = show ? "text" : "password";
  button.setAttribute("aria-pressed", String(show));
});

onClick("[data-copy]", async (button) => {
  const source = find(`#${button.dataset.copy}`, HTMLElement);
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    if (!document.execCommand("copy")) return; // there is no clipboard object over plain HTTP
  }
  button.textContent = button.dataset.copied ?? null;
});

// A second click would lose the answer to the first, which holds the passwords.
for (const form of document.querySelectorAll("form[data-once]")) {
  const button = find("button", HTMLButtonElement, form);
  form.addEventListener("submit", () => (button.disabled = true));
  addEventListener("pageshow", () => (button.disabled = false));
}

const { lang } = document.documentElement;
const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

document.getElementById("zones")?.append(...(Intl.supportedValuesOf?.("timeZone") ?? []).map((zone) => new Option(zone)));
const zone = document.querySelector("[data-guess]");
if (zone instanceof HTMLInputElement) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? zone.value;
