import { recall, remember } from "./memory.js";
import { Refused, request, tryRequest, Unreachable } from "./request.js";

/**
 * @typedef {object} Letter A form on its way to the server.
 * @property {string} url
 * @property {Record<string, string>} fields with a key, by which the server knows a second copy
 */

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string>} postmark fields that are added to a letter as it leaves
 * @property {() => void} changed the waiting letters are different
 * @property {(letter: Letter, response: DocumentFragment) => void} delivered
 * @property {(letter: Letter, why: string) => void} refused
 * @property {() => void} delayed
 */

const firstDelay = 500;
const longestDelay = 10_000;

/**
 * An Outbox sends forms one at a time and in order, each until the server has answered it.
 * What is waiting outlasts a reload.
 */
export class Outbox {
  /** @type {Letter[]} */
  waiting = [];
  #name;
  #listener;
  #turn = Promise.resolve();

  /**
   * @param {string} name under which the browser remembers the letters
   * @param {Listener} listener
   */
  constructor(name, listener) {
    this.#name = name;
    this.#listener = listener;
  }

  /** Sends whatever an earlier page left unsent. */
  resume() {
    for (const letter of this.#stored()) this.#enqueue(letter);
  }

  /**
   * @param {string} url
   * @param {Record<string, string>} fields
   */
  send(url, fields) {
    const letter = { url, fields: { ...fields, key: newKey() } };
    this.#store([...this.#stored(), letter]);
    this.#enqueue(letter);
  }

  /**
   * Makes one try at a request between letters, so that it cannot overtake one or be overtaken.
   * @param {string} url
   * @param {Record<string, string>} [fields]
   */
  slipIn(url, fields) {
    const response = this.#turn.then(() => tryRequest(url, fields));
    this.#turn = response.then(() => {});
    return response;
  }

  /** @param {Letter} letter */
  #enqueue(letter) {
    this.waiting.push(letter);
    this.#listener.changed();
    this.#turn = this.#turn.then(() => this.#deliver(letter)).catch(reportError);
  }

  /** @param {Letter} letter */
  async #deliver(letter) {
    const answer = await this.#insist(letter);
    this.waiting.shift();
    this.#store(this.#stored().filter((other) => other.fields.key !== letter.fields.key));
    this.#listener.changed();
    if (answer instanceof Refused) this.#listener.refused(letter, answer.message);
    else this.#listener.delivered(letter, answer);
  }

  /** @param {Letter} letter */
  async #insist(letter) {
    for (let delay = firstDelay; ; delay = Math.min(2 * delay, longestDelay)) {
      try {
        return await request(letter.url, { ...letter.fields, ...this.#listener.postmark() });
      } catch (error) {
        if (error instanceof Refused) return error;
        if (!(error instanceof Unreachable)) throw error;
      }
      this.#listener.delayed();
      await rest(delay * (0.5 + Math.random())); // so that a class does not come back all at once
    }
  }

  /**
   * Reads the store afresh, since another tab may have letters in it too.
   * @returns {Letter[]}
   */
  #stored() {
    return JSON.parse(recall(this.#name) ?? "[]");
  }

  /** @param {Letter[]} letters */
  #store(letters) {
    remember(this.#name, letters.length > 0 ? JSON.stringify(letters) : null);
  }
}

/** crypto.randomUUID would do, but a school's plain HTTP address does not have it. */
function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Waits for some time, or until the network is back.
 * @param {number} milliseconds
 */
function rest(milliseconds) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(Math.round(milliseconds));
    addEventListener("online", resolve, { signal });
    setTimeout(resolve, milliseconds);
  });
}
