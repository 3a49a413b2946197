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
 * @param {Offer} offer
 * @param {HTMLElement} node Busy until the answer has come.
 * @param {(why: string) => void} [refuse]
 * @returns {Promise<Answer>}
 */
export async function take(offer, node, refuse = notify) {
  const values = Object.fromEntries(offer.needs.map((key) => [key, partNamed(key)?.value?.() ?? ""]));
  const since = Date.now();
  const sending = last.then(() => send(offer.id, values, since));
  last = sending;
  mark(node, { "aria-busy": true });
  const answer = await sending;
  mark(node, { "aria-busy": false });
  if (answer.refused) {
    refuse(answer.refused);
  } else {
    for (const key of offer.needs) partNamed(key)?.taken?.(values[key]);
    partNamed(offer.shows)?.show?.(answer.shown ?? []);
  }
  return answer;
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
