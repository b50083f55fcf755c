// Keeps a login's proof in the platform's storage where cookies are blocked, and takes it out for the launch.

import { find } from "./dom.js";

const storage = find("#storage", HTMLElement);
const { frame = "", origin = "", key = "" } = storage.dataset;
const patience = 4000; // Canvas's mobile apps never answer

/**
 * @param {"lti.put_data" | "lti.get_data"} subject
 * @param {string} [value]
 * @returns {Promise<string | undefined>} the value that is stored
 */
function ask(subject, value) {
  return new Promise((resolve, reject) => {
    const id = `${subject}-${Math.random()}`;
    setTimeout(reject, patience);
    addEventListener("message", (event) => {
      const reply = event.data;
      if (event.origin !== origin || reply?.subject !== `${subject}.response` || reply.message_id !== id) return;
      if (reply.error) reject(reply.error);
      else resolve(reply.value);
    });
    const target = frame === "_parent" ? parent : Reflect.get(parent.frames, frame); // throws if there is none
    target.postMessage({ subject, message_id: id, key, value }, origin);
  });
}

try {
  const onward = find("#onward", HTMLElement);
  if (onward instanceof HTMLFormElement) {
    const proof = await ask("lti.get_data");
    if (!proof) throw new Error("nothing was kept");
    find("[name=proof]", HTMLInputElement).value = proof;
    onward.submit();
  } else {
    await ask("lti.put_data", onward.dataset.proof);
    location.replace(onward.getAttribute("href") ?? "");
  }
} catch {
  storage.hidden = true;
  find("#relaunch", HTMLElement).hidden = false;
}
