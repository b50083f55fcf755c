// Keeps a report fresh by asking for it again, until the reader pauses it.

import { here } from "./address.js";
import { find } from "./dom.js";
import { morph } from "./morph.js";
import { Refused, request } from "./request.js";

const period = 5_000;
const part = find("#live", HTMLElement);
const control = find("#live-switch", HTMLElement);

let timer = 0;
let round = 0; // an answer to an earlier one is dropped

const isRunning = () => control.dataset.state === "live" || control.dataset.state === "offline";

/** @param {"live" | "paused" | "offline" | "refused"} state */
function enter(state) {
  control.dataset.state = state;
}

function stop() {
  clearTimeout(timer);
  round++;
}

async function refresh() {
  stop();
  if (document.hidden || !isRunning()) return;
  const [mine, began] = [round, performance.now()];
  const address = new URL(control.dataset.address ?? "", here());
  address.searchParams.set("seen", part.dataset.digest ?? "");
  try {
    const fresh = (await request(address.href)).querySelector("#live");
    if (mine !== round) return;
    if (fresh) morph(part, fresh);
    enter("live");
  } catch (error) {
    if (mine !== round) return;
    enter(error instanceof Refused ? "refused" : "offline");
  }
  // A large class on a busy server is asked for less often.
  timer = setTimeout(refresh, Math.min(Math.max(period, 10 * (performance.now() - began)), 6 * period));
}

find("#pause", HTMLButtonElement).addEventListener("click", () => {
  enter(isRunning() ? "paused" : "live");
  refresh();
});
document.addEventListener("visibilitychange", refresh);
timer = setTimeout(refresh, period);
