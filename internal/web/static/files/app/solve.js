// The solving page: sends its form without a reload, and keeps whatever is not yet saved.

import { find, stamp, update } from "./dom.js";
import { Draft } from "./draft.js";
import { Grid } from "./grid.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { Preview } from "./preview.js";

/** @typedef {import("./outbox.js").Letter} Letter */

const form = find("#work", HTMLFormElement);
const trouble = find("#trouble", HTMLElement);
const editing = find("[name=editing]", HTMLInputElement, form); // the ID of a step, or "0"
const seed = find("[name=seed]", HTMLInputElement, form).value;
const variant = `${form.dataset.problem}/${seed}`;

const preview = new Preview(() => form.action);
const line = new Line((text) => preview.toLaTeX(text));
const outbox = new Outbox(`outbox/${variant}`, { postmark, changed: showPending, delivered, refused, delayed });
const draft = new Draft(`draft/${variant}`, find("#composer", HTMLElement).dataset.draft ?? "", async (text) => {
  return (await outbox.slipIn(form.action, { draft: "", seed, text })) !== null;
});

const gridElement = document.getElementById("grid");
const grid = gridElement && new Grid(gridElement, setLine);

const isEditing = () => editing.value !== "0";

/** @param {Letter} letter */
const isNewStep = (letter) => letter.fields.editing === "0";

/** @param {Letter} letter */
const asksForHint = ({ fields }) => "hint" in fields || "plan" in fields || /^\s*\?\??\s*$/.test(fields.text ?? "");

/** @param {string} id */
const editButton = (id) => form.querySelector(`[name=open][value="${CSS.escape(id)}"]`);

// The line

function keepLine() {
  preview.show(line.text);
  if (isEditing()) remember(`edit/${variant}`, JSON.stringify({ id: editing.value, text: line.text }));
  else draft.keep(line.text);
}

/**
 * Turns the line to a step, or with an ID that no step has, back to the draft.
 * @param {string} id
 * @param {string} [text] in place of the step's own
 */
function edit(id, text) {
  const button = editButton(id);
  editing.value = button ? id : "0";
  line.text = button ? (text ?? button.getAttribute("data-text") ?? "") : draft.text;
  preview.show(line.text);
  if (button) keepLine();
  else remember(`edit/${variant}`, null);
  showEditing();
}

function showEditing() {
  const button = editButton(editing.value);
  find("#writing", HTMLElement).hidden = isEditing();
  find("#editing", HTMLElement).hidden = find("#cancel", HTMLElement).hidden = !isEditing();
  find("#edited-number", HTMLElement).textContent = button?.getAttribute("data-number") ?? "";
  for (const step of form.querySelectorAll(".step")) step.classList.toggle("being-edited", step.contains(button));
}

/** @param {string} text */
function setLine(text) {
  line.text = text;
  keepLine();
}

/** @param {string} text */
function startFrom(text) {
  grid?.close();
  setLine(text);
  line.focus();
}

/** The matrix that the next line is likely to be a change of, as JSON. */
const nextMatrix = () => document.querySelector("#open-grid")?.getAttribute("data-grid") ?? "";

/** Opens the grid on the matrix in the line. If it has none, a copy of the last one goes after what is there. */
async function openGrid() {
  const typed = await preview.matrixIn(line.text);
  const matrix = JSON.parse(typed || nextMatrix());
  if (!typed && line.text.trim() !== "") Object.assign(matrix, { before: `${line.text.trimEnd()} `, after: "" });
  grid?.open(matrix);
  if (!typed) setLine(grid?.text ?? "");
  grid?.focus();
}

function submitLine() {
  if (line.text.trim() === "") return;
  trouble.replaceChildren();
  // A letter that is still on its way may turn to another part.
  const part = outbox.waiting.length > 0 ? "" : (form.querySelector("[name=part]")?.getAttribute("value") ?? "");
  outbox.send(form.action, { text: line.text, editing: editing.value, seed, part });
  if (!isEditing()) draft.sent();
  edit("0");
  line.reveal();
}

/** @param {string} part the label of the one whose options are to be sent */
function submitPick(part) {
  const name = `options-${part}`;
  const keys = new FormData(form).getAll(name).join(", ");
  const first = document.querySelector(`[name="${CSS.escape(name)}"]`);
  if (keys === "" && first instanceof HTMLInputElement) return first.focus();
  trouble.replaceChildren();
  outbox.send(form.action, { pick: part, [name]: keys, seed });
}

// What the server says

/** Tells the server which steps the page has, so that it need not send them again. */
function postmark() {
  return { edition: find("#steps", HTMLElement).dataset.edition ?? "" };
}

function showPending() {
  const lines = outbox.waiting.filter((letter) => "text" in letter.fields);
  find("#pending", HTMLElement).replaceChildren(
    ...lines.map((letter) => {
      const step = stamp("#pending-step");
      find("code", HTMLElement, step).textContent = letter.fields.text;
      return step;
    }),
  );
}

/** @param {DocumentFragment} response */
function showChanges(response) {
  const attempt = response.querySelector("#attempt");
  const address = attempt?.getAttribute("href") ?? "";
  const isAnother = form.action.includes("/attempts/") ? !form.action.endsWith(address) : attempt?.getAttribute("data-seed") !== seed;
  if (!attempt || isAnother) return; // the student has begun a new attempt, here or in another tab

  const focusWasInList = document.activeElement?.closest("#steps");
  form.action = find("#again", HTMLFormElement).action = address;
  const matrixBefore = nextMatrix();
  keepingNotes(() => update(response));
  // After a wrong matrix the grid keeps it, for the student to mend.
  if (grid?.isOpen && line.text === "" && nextMatrix() !== matrixBefore) grid.open(JSON.parse(nextMatrix()));
  if (document.querySelector("#result .solved")) grid?.close();
  if (isEditing() && !editButton(editing.value)) edit("0");
  showEditing();
  if (focusWasInList && document.activeElement === document.body) find("#work-title", HTMLElement).focus({ preventScroll: true });
}

/**
 * Carries the notes being written for disputes over a change that may replace their steps.
 * @param {() => void} change
 */
function keepingNotes(change) {
  const notes = [...form.querySelectorAll(".dispute[open] textarea")];
  const focused = document.activeElement;
  change();
  for (const note of notes) {
    const fresh = document.getElementById(note.id);
    if (!(fresh instanceof HTMLTextAreaElement && note instanceof HTMLTextAreaElement)) continue;
    fresh.value = note.value;
    fresh.closest("details")?.setAttribute("open", "");
    if (note === focused) fresh.focus({ preventScroll: true });
  }
}

/**
 * @param {Letter} letter
 * @param {DocumentFragment} response
 */
function delivered(letter, response) {
  const wasSolved = document.querySelector("#result .solved");
  trouble.querySelector(".warning")?.remove();
  if (isNewStep(letter)) draft.arrived();
  showChanges(response);
  const outcome = wasSolved ? null : document.querySelector("#result .solved .outcome");
  if (outcome) bringIntoSight(outcome);
  else if (asksForHint(letter)) bringIntoSight(document.querySelector("#hints > *"));
  else if (isNewStep(letter)) line.reveal();
  else if ("text" in letter.fields) bringIntoSight(editButton(letter.fields.editing)?.closest(".step"));
}

/**
 * Scrolls to something that is to be read, and puts away a phone's keyboard, which would cover it.
 * @param {Element | null | undefined} element
 */
function bringIntoSight(element) {
  if (matchMedia("(pointer: coarse)").matches && line.text === "" && document.activeElement?.closest(".entry")) {
    find("#work-title", HTMLElement).focus({ preventScroll: true });
  }
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * Says why, and gives the line back: into the box if that is free, and else beside the reason.
 * @param {Letter} letter
 * @param {string} why
 */
function refused({ fields }, why) {
  const notice = stamp("#refused");
  const words = find("p", HTMLElement, notice);
  if (why) words.textContent = why;
  if (fields.text && (line.text || isEditing())) {
    words.append(Object.assign(document.createElement("code"), { className: "typed", textContent: fields.text }));
  } else if (fields.text) {
    if (!editButton(fields.editing)) draft.keep(fields.text);
    edit(fields.editing, fields.text);
  }
  trouble.querySelector(".warning")?.remove();
  trouble.append(notice);
  if ("dispute" in fields || "pick" in fields) notice.scrollIntoView({ block: "nearest" }); // its step may be far above
}

function delayed() {
  if (!trouble.querySelector(".warning")) trouble.append(stamp("#offline"));
}

// What the student does

line.addEventListener("input", () => {
  grid?.close(); // it would write over the change
  keepLine();
});
line.addEventListener("error", () => trouble.replaceChildren(stamp("#no-editor")));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name = "", value = "" } = event.submitter instanceof HTMLButtonElement ? event.submitter : {};
  if (name === "" || name === "open") {
    if (name === "open") {
      grid?.close();
      edit(value);
    } else submitLine();
    (grid?.isOpen ? grid : line).focus();
  } else if (name === "pick") {
    submitPick(value);
  } else if (!outbox.waiting.some((letter) => letter.fields[name] === value)) {
    const note = name === "dispute" ? form.elements.namedItem(`note-${value}`) : null;
    outbox.send(form.action, { [name]: value, seed, ...(note instanceof HTMLTextAreaElement && { [note.name]: note.value }) });
  }
});

/** @param {Event} event @param {string} selector */
const hit = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

document.addEventListener("click", (event) => {
  // A double click must not spend a second hint, or withdraw the step that slid under the pointer.
  if (event.detail > 1 && hit(event, "button:not([type=button])")) event.preventDefault();

  const key = hit(event, "[data-insert]");
  const sign = key?.getAttribute("data-insert") ?? "";
  if (key && grid?.focused) grid.insert(sign);
  else if (key) line.insert(sign, key.getAttribute("data-latex") ?? "");

  if (hit(event, "#open-grid")) openGrid();

  const offer = hit(event, "[data-line]");
  if (offer) startFrom(offer.getAttribute("data-line") ?? "");

  if (hit(event, "#cancel")) {
    event.preventDefault();
    edit("0");
    line.focus();
  }
});

// Pressing a key of ours must not take the focus, which would close a phone's keyboard.
document.addEventListener("mousedown", (event) => {
  if (hit(event, "[data-insert], [data-change], #origin, #check")) event.preventDefault();
});

// Enter on an option would press the form's first button, which sends the line.
document.addEventListener("keydown", (event) => {
  const button = hit(event, ".choice input")?.closest(".choice")?.querySelector("button");
  if (event.key !== "Enter" || !button) return;
  event.preventDefault();
  button.click();
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && isEditing()) edit("0");
});

// As in a shell, the up arrow on an empty line brings back the last one. The editor would keep the key to itself.
find(".entry", HTMLElement).addEventListener(
  "keydown",
  (event) => {
    const origin = document.querySelector("#origin");
    if (event.key !== "ArrowUp" || !origin || line.text !== "") return;
    event.preventDefault();
    startFrom(outbox.waiting.findLast(isNewStep)?.fields.text ?? origin.getAttribute("data-line") ?? "");
  },
  { capture: true },
);

// Another tab may have added steps while this one was out of sight.
document.addEventListener("visibilitychange", async () => {
  const response = document.hidden ? null : await outbox.slipIn(form.action);
  if (response) showChanges(response);
});

/** Takes up where the page before left off, unless the server or the student has filled the line since. */
function resume() {
  const served = find("#composer", HTMLElement).dataset.draft;
  if (line.text === served && !isEditing()) {
    const { id, text } = JSON.parse(recall(`edit/${variant}`) ?? '{"id": "0"}');
    edit(id, text);
  } else {
    keepLine();
    showEditing();
  }
  outbox.resume();
}

resume();
