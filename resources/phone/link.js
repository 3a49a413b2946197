// Talking to the laptop: one long poll for the screen, and a request for each offer that is taken.

/** @import {Answer, View} from "./types.js" */
import { words } from "./words.js";

const POLL_MS = 25000;
const ANSWER_MS = 4000;
const LATE_MS = 1200;
const RETRY_MS = 400;
const REFUSED_RETRY_MS = 3000;
const GIVE_UP_MS = 30000;
const WRONG_CODE = 403;
const TURNED_AWAY = 409;
const BUSY = [429, 503];

const token = keptToken();
let code = "";
let version = "";
let polling = new AbortController();

/**
 * @typedef {object} Listener
 * @property {(view: View, age: number) => void} view
 * @property {(why: string) => void} stale Given nothing once the screen is fresh again.
 * @property {(why: string) => void} turnedAway
 * @property {(why: string) => void} wrongCode
 */

/**
 * Follows this phone's screen, starting afresh, until `hangUp`.
 * @param {string} gameCode
 * @param {Listener} listener
 */
export async function follow(gameCode, listener) {
  hangUp();
  code = gameCode;
  polling = new AbortController();
  const { signal } = polling;
  let tag = "";
  while (!signal.aborted) {
    // With no tag the answer comes at once, so silence means trouble.
    const late = tag ? 0 : setTimeout(() => signal.aborted || listener.stale(words.stale), LATE_MS);
    const headers = { ...credentials(), ...(tag && { "X-Tag": tag }) };
    const reply = await ask("/view", { headers, signal }, tag ? POLL_MS : ANSWER_MS);
    clearTimeout(late);
    if (signal.aborted) return;
    if (reply?.status === 204) continue;
    const body = parsed(reply?.text);
    tag = body.tag ?? "";
    if (reply && tag) {
      listener.stale("");
      listener.view(body, reply.age);
    } else if (reply?.status === WRONG_CODE) {
      // Never tried again unasked: a few wrong codes lock the phone out.
      return listener.wrongCode(body.refused);
    } else {
      if (reply?.status === TURNED_AWAY) listener.turnedAway(body.refused);
      else listener.stale(body.refused ?? words.stale);
      await pause(body.refused && reply?.status !== 503 ? REFUSED_RETRY_MS : RETRY_MS);
    }
  }
}

export function hangUp() {
  polling.abort();
}

/**
 * Asks until it is answered, under one request id, so that the host does it only once.
 * @param {string} offer
 * @param {Record<string, string>} values
 * @param {number} since When the player asked for it.
 * @returns {Promise<Answer>}
 */
export async function send(offer, values, since) {
  const body = JSON.stringify({ request: randomHex(), offer, values });
  const headers = { ...credentials(), "Content-Type": "application/json" };
  while (Date.now() - since < GIVE_UP_MS) {
    const reply = await ask("/do", { method: "POST", headers, body }, ANSWER_MS);
    if (reply && !BUSY.includes(reply.status)) {
      const answer = parsed(reply.text);
      return answer.shown || answer.refused ? answer : { refused: words.unanswered };
    }
    await pause(RETRY_MS);
  }
  return { refused: words.unanswered };
}

/** @param {string} name One of the page's own files. */
export async function load(name) {
  for (;;) {
    const reply = await ask(`/app/${name}`, {}, POLL_MS);
    if (reply?.status === 200) return reply.text;
    await pause(LATE_MS);
  }
}

/**
 * Gives nothing if no whole answer came in time.
 * @param {string} path
 * @param {RequestInit} request
 * @param {number} patience
 */
async function ask(path, request, patience) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  request.signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, { ...request, signal: attempt.signal });
    const served = response.headers.get("X-Version") ?? version;
    if (version && served !== version) location.reload();
    version = served;
    return {
      status: response.status,
      age: Number(response.headers.get("X-Age")),
      text: await response.text(),
    };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", abort);
  }
}

function credentials() {
  // A header cannot hold every letter that can be typed.
  return { "X-Code": encodeURIComponent(code), "X-Token": token };
}

function parsed(text = "") {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function keptToken() {
  const fresh = randomHex();
  try {
    const kept = localStorage.getItem("token") ?? "";
    if (/^[0-9a-f]{32}$/.test(kept)) return kept;
    localStorage.setItem("token", fresh);
  } catch {
    // Storage is blocked, so the seat lasts as long as the page does.
  }
  return fresh;
}

function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
