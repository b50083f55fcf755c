/** A request that got no answer, or one that a later try may better. */
export class Unreachable extends Error {}

/** A request that the server turned down. The message is its reason, for the user, or empty. */
export class Refused extends Error {}

const patience = 20_000;

/**
 * Asks the server for HTML: with fields by POST, and otherwise by GET. Every request of every
 * script goes through here, so this is the one place that knows how a session is carried: by
 * the cookie, or by the token in <meta name="steptrace-session"> where cookies are blocked.
 * @param {string} url
 * @param {Record<string, string> | URLSearchParams | FormData} [fields]
 * @param {AbortSignal} [signal] by which the caller may give up, in place of the usual patience
 * @returns {Promise<DocumentFragment>}
 * @throws {Unreachable | Refused}
 */
export async function request(url, fields, signal = AbortSignal.timeout(patience)) {
  const headers = new Headers({ "X-Requested-With": "steptrace", "Accept-Language": document.documentElement.lang });
  const token = document.querySelector('meta[name="steptrace-session"]')?.getAttribute("content");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const holder = document.createElement("template");
  let response;
  try {
    response = await fetch(url, {
      method: fields ? "POST" : "GET",
      body: !fields || fields instanceof FormData ? fields : new URLSearchParams(fields),
      headers,
      signal,
    });
    holder.innerHTML = await response.text();
  } catch (cause) {
    throw new Unreachable(url, { cause });
  }
  if (response.ok) return holder.content;
  if (response.status > 500 || response.status === 408 || response.status === 429) throw new Unreachable(url);
  throw new Refused(holder.content.querySelector("#why")?.textContent ?? "");
}

/**
 * Is request for what the page can do without.
 * @param {string} url
 * @param {Record<string, string>} [fields]
 * @returns {Promise<DocumentFragment | null>} null if it failed
 */
export function tryRequest(url, fields) {
  return request(url, fields).catch(() => null);
}
