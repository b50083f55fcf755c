// Counts down an exam's time. The server keeps the time: this only shows it, from what each answer says is left.

import { find } from "./dom.js";

const soon = 5 * 60; // seconds

/** @type {string | undefined} */
let told;
let end = 0;

/** @param {number} seconds */
function digits(seconds) {
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

function tick() {
  const bar = find("#countdown", HTMLElement);
  const timer = find("#countdown [role=timer]", HTMLElement);
  if (timer.dataset.left !== told) {
    told = timer.dataset.left;
    end = Date.now() + Number(told); // unlike performance.now, it goes on while a phone sleeps
  }
  const left = Math.max(0, Math.floor((end - Date.now()) / 1000));
  timer.textContent = digits(left);
  bar.classList.toggle("soon", left < soon);
  const status = find("#countdown [role=status]", HTMLElement);
  const news = (left === 0 ? bar.dataset.up : left < soon ? bar.dataset.soon : "") ?? "";
  if (status.textContent !== news) status.textContent = news; // or it would be announced again
}

tick();
setInterval(tick, 250);
