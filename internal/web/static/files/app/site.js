// What every page does: typeset its formulas, and switch between light and dark.

import { remember } from "./memory.js";
import { typeset } from "./typeset.js";

typeset(document);

// On a phone the sections may not all fit, and the current one should be in sight.
const section = document.querySelector(".masthead [aria-current]");
section?.parentElement?.scrollBy(section.getBoundingClientRect().right - section.parentElement.getBoundingClientRect().right, 0);

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const toggle = document.getElementById("theme");

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
const reflect = () => toggle?.setAttribute("aria-pressed", String(isDark()));

toggle?.addEventListener("click", () => {
  const dark = !isDark();
  root.dataset.theme = dark ? "dark" : "light";
  remember("theme", dark === system.matches ? null : root.dataset.theme); // back with the system, follow it again
  reflect();
});
system.addEventListener("change", reflect);
reflect();
