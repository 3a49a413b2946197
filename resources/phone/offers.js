// Taking up an offer.

/** @import {Answer, Control, Offer} from "./types.js" */
import { mark } from "./dom.js";
import { send } from "./link.js";
import { partNamed } from "./parts.js";
import { notify } from "./words.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Offers go one at a time, so that what was typed is saved before the button under it acts.
 * @template T
 * @param {HTMLElement} node Busy until the job is done.
 * @param {() => Promise<T>} job
 */
export function inTurn(node, job) {
  mark(node, { "aria-busy": true });
  const done = last.then(job).finally(() => mark(node, { "aria-busy": false }));
  last = done.catch(() => {});
  return done;
}

/**
 * @param {Offer} offer
 * @param {HTMLElement} node
 */
export async function take(offer, node) {
  const answer = await inTurn(node, prepare(offer));
  if (answer.refused) notify(answer.refused);
  return answer;
}

/**
 * Reads the inputs at once, and gives the job that sends them.
 * @param {Offer} offer
 * @returns {() => Promise<Answer>}
 */
export function prepare(offer) {
  const values = Object.fromEntries(offer.needs.map((key) => [key, partNamed(key)?.value?.() ?? ""]));
  const since = Date.now();
  return async () => {
    const answer = await send(offer.id, values, since);
    if (answer.shown) {
      for (const key of offer.needs) partNamed(key)?.taken?.(values[key]);
      partNamed(offer.shows)?.show?.(answer.shown);
    }
    return answer;
  };
}

/** @param {HTMLElement} node */
export function isBusy(node) {
  return node.hasAttribute("aria-busy");
}

/**
 * A control with no offer stays within reach, so that it can say why.
 * @param {HTMLElement} node
 * @param {Control} block
 */
export function markOffer(node, { offer, obstacle }) {
  mark(node, { "data-offer": offer?.id, "data-needs": offer?.needs.join("\n") });
  mark(node, { "aria-disabled": !offer || !!obstacle, "aria-description": obstacle });
}

/**
 * The offer of a control that has been pressed, or else the player is told what is in the way.
 * @param {Control} block
 */
export function offerOf({ offer, obstacle }) {
  notify(obstacle);
  return obstacle ? undefined : offer;
}
