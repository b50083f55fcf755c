// The page that an LTI launch ends in. It holds the session's token, since cookies may be
// blocked, and does a browser's work for the site's pages: it fetches each with the token,
// shows it in a frame, and follows its links and forms in the same way.

/** @typedef {{key: string, address: string}} Place what the history keeps of a page; never the token */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = document.documentElement;
const { session = "", path = "/", styles = "" } = element("shell").dataset;
const heldKey = "steptrace:held-form";
const patience = 150_000; // the server's slowest page takes two minutes

/** @type {Place} */
const place = session ? { key: `steptrace:launch/${Math.random()}`, address: new URL(path, location.href).href } : history.state;
const token = keep(place?.key, session);

/** @type {HTMLIFrameElement | undefined} */
let frame;
let loading = new AbortController();
let posting = false;

/**
 * Keeps the token for a reload, if the browser allows, and for no longer than the tab.
 * @param {string | undefined} key
 * @param {string} fresh
 */
function keep(key, fresh) {
  try {
    if (key && fresh) sessionStorage.setItem(key, fresh);
    return (key && sessionStorage.getItem(key)) || fresh;
  } catch {
    return fresh;
  }
}

/**
 * @param {URL} address
 * @param {{body?: FormData | URLSearchParams, revisit?: boolean}} [how] a body is posted; a revisit adds nothing to the history
 */
async function load(address, { body, revisit } = {}) {
  if (posting) return; // a second click must not send a form twice
  loading.abort();
  const { signal } = (loading = new AbortController());
  posting = Boolean(body);
  element("offline").hidden = true;
  try {
    const response = await fetch(address, {
      method: body ? "POST" : "GET",
      body,
      credentials: "omit",
      headers: { Authorization: `Bearer ${token}`, "Accept-Language": root.lang, "X-Requested-With": "steptrace-shell" },
      signal: AbortSignal.any?.([signal, AbortSignal.timeout(patience)]) ?? signal,
    });
    if (response.status === 401 && !(await isSignedIn())) return end(body && { address, body });
    if (response.status === 204) return;
    if (!response.headers.get("Content-Type")?.startsWith("text/html")) return await download(response);
    const html = await response.text();
    if (!body || response.redirected) moveTo(response.url, revisit);
    await show(html, response.redirected ? "" : address.hash);
  } catch {
    if (signal.aborted) return;
    element("offline").hidden = false;
    element("again").onclick = () => load(address, { body, revisit });
  } finally {
    if (body) posting = false;
  }
}

/** Tells a session that has ended from a guest's visit to a page for members. */
async function isSignedIn() {
  return (await fetch("/", { method: "HEAD", credentials: "omit", headers: { Authorization: `Bearer ${token}` } })).ok;
}

/**
 * @param {string} address
 * @param {boolean} [replace]
 */
function moveTo(address, replace) {
  const method = replace || address === place.address ? "replaceState" : "pushState";
  place.address = address;
  history[method](place, "", "/lti/launch");
}

/** @param {{address: URL, body: FormData | URLSearchParams}} [unsent] a form, which the next launch in this tab will offer to send */
function end(unsent) {
  try {
    if (unsent?.body instanceof URLSearchParams) sessionStorage.setItem(heldKey, JSON.stringify([unsent.address, String(unsent.body)]));
  } catch {
    element("lapsed").hidden = false; // the browser keeps nothing, so the page stays for its text to be copied
    return;
  }
  frame?.remove();
  element("waiting").hidden = true;
  element("ended").hidden = false;
}

function offerHeldForm() {
  let held;
  try {
    held = sessionStorage.getItem(heldKey);
  } catch {
    return;
  }
  if (!held) return;
  const [address, body] = JSON.parse(held);
  element("held").hidden = false;
  element("held").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    element("held").hidden = true;
    sessionStorage.removeItem(heldKey);
    if (target.id === "resume") load(new URL(address), { body: new URLSearchParams(body) });
  };
}

/** @param {Response} response */
async function download(response) {
  if (!response.ok) throw new Error(response.statusText);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(disposition)?.[1];
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name ?? "steptrace" });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), patience);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 */
const markup = (tag, properties) => Object.assign(document.createElement(tag), properties).outerHTML;

/**
 * Puts a page in place of the last. Each has a new frame, so that its scripts start afresh.
 * @param {string} html
 * @param {string} hash
 */
async function show(html, hash) {
  const additions =
    markup("meta", { name: "steptrace-session", content: token }) +
    markup("meta", { name: "steptrace-address", content: place.address }) +
    markup("link", { rel: "stylesheet", href: styles });
  const next = Object.assign(document.createElement("iframe"), { className: "shell-page loading" });
  next.srcdoc = html.replace("</head>", () => `${additions}</head>`);
  await new Promise((resolve) => {
    next.addEventListener("load", resolve);
    element("shell").append(next);
  });
  const view = /** @type {Window} */ (next.contentWindow);
  view.addEventListener("click", follow);
  view.addEventListener("auxclick", follow);
  view.addEventListener("submit", submit);
  root.lang = view.document.documentElement.lang || root.lang;
  document.title = next.title = view.document.title;

  const hadFocus = document.hasFocus();
  frame?.remove();
  frame = next;
  frame.classList.remove("loading");
  element("waiting").hidden = true;
  if (hadFocus) (/** @type {HTMLElement | null} */ (view.document.querySelector("[autofocus]")) ?? view).focus();
  reveal(hash);
}

/** @param {string} hash */
function reveal(hash) {
  const target = hash && frame?.contentDocument?.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  const href = link?.getAttribute("href") ?? "";
  if (!link || event.defaultPrevented || event.button > 1 || /^(blob|data):/.test(href)) return;
  event.preventDefault();
  const address = new URL(href, place.address);
  if (href.startsWith("#")) reveal(href);
  else if (address.origin === location.origin) load(address);
  else if (/^(https?|mailto):/.test(address.protocol)) open(address, "_blank", "noopener");
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const setting = (/** @type {string} */ name) => event.submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  if (event.defaultPrevented || setting("method") === "dialog") return;
  event.preventDefault();
  const address = new URL(setting("action"), place.address);
  if (address.origin !== location.origin) return; // the token goes nowhere else
  const fields = new FormData(form);
  const button = event.submitter;
  if (button?.getAttribute("name")) fields.append(button.getAttribute("name") ?? "", button.getAttribute("value") ?? "");
  const plain = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  if (setting("method").toLowerCase() !== "post") load(Object.assign(address, { search: plain.toString() }));
  else load(address, { body: setting("enctype") === "multipart/form-data" ? fields : plain });
}

const detailOf = (/** @type {Event} */ event) => /** @type {CustomEvent<string>} */ (event).detail;

if (token) {
  delete element("shell").dataset.session;
  moveTo(place.address, true); // so that a reload does not post the spent launch again
  addEventListener("popstate", ({ state }) => state && load(new URL(state.address), { revisit: true }));
  addEventListener("steptrace:stay", (event) => moveTo(detailOf(event), true));
  addEventListener("steptrace:visit", (event) => load(new URL(detailOf(event))));
  parent.postMessage({ subject: "lti.frameResize", height: Math.max(640, Math.round(0.75 * screen.availHeight)) }, "*");
  load(new URL(place.address), { revisit: true });
  offerHeldForm();
} else {
  end();
}
