// The problem editor: checks the form as it is typed, presses its buttons without leaving
// the page, and keeps what is unsaved through a reload.

import { reload, stayAt } from "./address.js";
import { find, update } from "./dom.js";
import { focusOn, keepingFolds, markFaults, reveal } from "./editor-fields.js";
import { Keepsake } from "./editor-keepsake.js";
import { Refused, request } from "./request.js";
import { typeset } from "./typeset.js";

const form = find("#editor", HTMLFormElement);
const news = find("#news", HTMLElement);
const undo = find("#undo", HTMLButtonElement);
const discard = find("#discard", HTMLButtonElement);
const tried = find("#tried", HTMLTextAreaElement);
const keepsake = new Keepsake(form.dataset.user ?? "");

/** How long the typing must pause before it is checked, in milliseconds. */
const pause = 350;

/** All that the form holds but a file. */
function fields() {
  const all = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (typeof value === "string") all.append(name, value);
  all.delete("form_key"); // which is new with each answer, and only saving needs
  return all;
}

/**
 * The part of some fields that saving would store.
 * @param {URLSearchParams} all
 */
function contentOf(all) {
  const content = new URLSearchParams(all);
  for (const name of ["revision", "variant", "tried"]) content.delete(name);
  return content.toString();
}

/** A save whose answer was lost, and that is made again, must not make a second problem. */
const formKey = find("[name=form_key]", HTMLInputElement, form).value;

let savedContent = contentOf(fields());
const isUnsaved = () => contentOf(fields()) !== savedContent;

/**
 * @param {string | undefined} text
 * @param {string} [tone]
 */
function say(text = "", tone = "") {
  if (news.textContent !== text) news.textContent = text;
  news.className = `news ${tone}`;
}

function noteChange() {
  keepsake.keep(isUnsaved() ? fields().toString() : null);
  say(isUnsaved() ? news.dataset.unsaved : "");
  undo.hidden = discard.hidden = true;
}

/** @param {unknown} error */
function sayFailure(error) {
  say(error instanceof Refused && error.message ? error.message : news.dataset.unreachable, "bad");
}

/** @param {DocumentFragment} response */
function showRegions(response) {
  keepingFolds(form, () => update(response));
  markFaults(form);
}

// Checking. A newer check, or a deed, cancels the one under way, and so the server's work on it.

let checking = new AbortController();
let timer = 0;

function stopChecking() {
  clearTimeout(timer);
  checking.abort();
}

function checkSoon() {
  stopChecking();
  form.dataset.busy = "";
  if (deedsWaiting === 0) timer = setTimeout(check, pause);
}

async function check() {
  const { signal } = (checking = new AbortController());
  try {
    showRegions(await request(form.action, fields(), signal));
    if (news.textContent === news.dataset.unreachable) noteChange();
  } catch (error) {
    if (signal.aborted) return;
    sayFailure(error);
  }
  delete form.dataset.busy;
}

// Deeds. They run one at a time, in the order in which they were asked for.

let deeds = Promise.resolve();
let deedsWaiting = 0;

/** @param {() => Promise<void>} deed */
function enqueue(deed) {
  stopChecking();
  form.dataset.busy = "";
  deedsWaiting++;
  deeds = deeds.then(deed).catch(sayFailure).then(() => {
    if (--deedsWaiting > 0) return;
    if (shown === fields().toString()) delete form.dataset.busy;
    else checkSoon();
  });
}

/** The fields that the last deed's findings are about. */
let shown = "";

/**
 * @param {string} deed
 * @param {URLSearchParams} sent
 * @param {File} [file]
 */
function post(deed, sent, file) {
  const body = new URLSearchParams(sent);
  body.set("do", deed);
  shown = sent.toString(); // so that no check hides the news if this fails
  if (!file) return request(form.action, body);
  const parts = new FormData();
  parts.set("packed", body.toString());
  parts.set("upload", file);
  return request(form.action, parts);
}

/** @param {DocumentFragment} response */
function repeatNews(response) {
  const { textContent, classList } = find("#news", HTMLElement, response);
  if (textContent?.trim()) say(textContent.trim(), classList[1]);
}

/**
 * Saves the form. Its controls stay as they are, so typing may go on meanwhile.
 * @param {string} deed
 */
async function save(deed) {
  const sent = fields();
  const response = await post(deed, new URLSearchParams([...sent, ["form_key", formKey]]));
  const stored = find("#editor", HTMLFormElement, response);
  if ("saved" in stored.dataset) {
    const unchanged = shown === fields().toString();
    keepsake.keep(null);
    form.action = stored.getAttribute("action") ?? "";
    stayAt(form.action);
    find("#revision", HTMLInputElement).value = find("#revision", HTMLInputElement, stored).value;
    savedContent = contentOf(sent);
    if (unchanged) shown = fields().toString();
    noteChange();
  }
  repeatNews(response);
  showRegions(response);
}

/**
 * Does a deed that changes the form's rows, and lays it out anew.
 * @param {string} deed
 * @param {{from?: string, file?: File}} [given] from holds fields to take in place of the form's
 * @returns {Promise<void>}
 */
async function reshape(deed, { from, file } = {}) {
  const before = fields();
  const response = await post(deed, from ? new URLSearchParams(from) : before, file);
  if (!from && before.toString() !== fields().toString()) return reshape(deed, { file }); // more was typed meanwhile

  const fresh = find("#fields", HTMLElement, response);
  const focused = document.activeElement?.id ?? "";
  const { scrollX, scrollY } = window;
  keepingFolds(form, () => find("#fields", HTMLElement).replaceWith(fresh), deed.startsWith("remove:") ? deed.slice("remove:".length) : "");
  tried.value = find("#tried", HTMLTextAreaElement, response).value;
  find("#variant", HTMLInputElement).value = find("#variant", HTMLInputElement, response).value;
  typeset(fresh);
  noteChange();
  repeatNews(response);
  showRegions(response);
  scrollTo(scrollX, scrollY);
  focusOn(fresh.dataset.focus || focused);
  shown = fields().toString();

  if (/^(remove:|detach|retest)/.test(deed)) {
    undo.hidden = false;
    undo.onclick = () => enqueue(() => reshape("refresh", { from: before.toString() }));
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const deed = event.submitter instanceof HTMLButtonElement ? event.submitter.value : "check";
  if (deed === "check") checkSoon();
  else if (deed.startsWith("save")) enqueue(() => save(deed));
  else if (deedsWaiting === 0 || !deed.startsWith("remove:")) enqueue(() => reshape(deed)); // a row's number may be about to change
});

form.addEventListener("input", () => {
  noteChange();
  checkSoon();
});

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files?.[0]) {
    const file = target.files[0];
    enqueue(() => reshape("upload", { file }));
  } else if (target instanceof HTMLElement && "reshapes" in target.dataset) {
    enqueue(() => reshape("refresh"));
  }
});

find("#findings", HTMLElement).addEventListener("click", (event) => {
  const notes = event.target instanceof HTMLAnchorElement && document.getElementById(event.target.hash.slice(1));
  if (!notes) return;
  event.preventDefault();
  reveal(notes);
  notes.scrollIntoView({ block: "center" });
  const field = notes.id.replace(/-notes$/, "");
  focusOn(document.getElementById(field) ? field : `${field}-add`);
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyS") return;
  event.preventDefault();
  enqueue(() => save("save"));
});

discard.addEventListener("click", () => {
  if (!confirm(discard.dataset.ask)) return;
  keepsake.keep(null);
  savedContent = contentOf(fields());
  reload();
});

addEventListener("beforeunload", (event) => {
  if (isUnsaved() && keepsake.recall() === null) event.preventDefault(); // the browser will not keep it
});

// Export gives what is on screen. The link does for what is stored, and a form is posted for the rest.
find("#heading", HTMLElement).addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest("#export") && isUnsaved())) return;
  event.preventDefault();
  const sender = Object.assign(document.createElement("form"), { method: "post", action: form.action, hidden: true });
  for (const [name, value] of [...fields(), ["do", "export"]]) sender.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(sender);
  sender.submit();
  sender.remove();
});

/**
 * Brings back a kept form, however many tries that takes. Until then nothing can be typed and
 * every deed waits, since either would put the stored form in the place of the kept one.
 * @param {string} from
 */
async function restore(from) {
  const workspace = find("#workspace", HTMLElement);
  workspace.inert = true;
  for (let wait = 1000; workspace.inert; wait = Math.min(2 * wait, 15_000)) {
    try {
      await reshape("refresh", { from });
      workspace.inert = false;
      say(news.dataset.restored, "info");
    } catch (error) {
      say(`${error instanceof Refused ? error.message : ""} ${news.dataset.restoring}`.trim(), "bad");
      discard.hidden = false;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  discard.hidden = false;
}

const unsaved = keepsake.recall();
if (unsaved && contentOf(new URLSearchParams(unsaved)) !== savedContent) enqueue(() => restore(unsaved));
