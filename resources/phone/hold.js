// A secret that is on the page only for as long as it is pressed.

/** @import {Hold, Part} from "./types.js" */
import { icon, make, mark, write } from "./dom.js";
import { isBusy, markOffer, offerOf, take } from "./offers.js";
import { listIn } from "./parts.js";

const KEYS = [" ", "Enter"];
const UNHELD_MS = 8000;

/** @type {(() => void) | undefined} */
let coverHeld;

export function cover() {
  coverHeld?.();
  coverHeld = undefined;
}

/**
 * @param {Hold} block
 * @returns {Part<Hold>}
 */
export function hold(block) {
  const label = make("span");
  const pad = make("button", "pad", icon("ui/eye"), label);
  const secret = make("div", "secret");
  const node = make("div", "hold", pad, secret);
  const draw = listIn(secret);
  let timer = 0;
  mark(secret, { "aria-live": "assertive" });

  const isHeld = () => coverHeld === hide;

  function hide() {
    clearTimeout(timer);
    mark(node, { "data-held": false });
    draw();
  }

  async function press() {
    cover();
    const offer = offerOf(block);
    if (!offer) return;
    coverHeld = hide;
    mark(node, { "data-held": true });
    if (isBusy(pad)) return;
    const { shown } = await take(offer, pad);
    if (isHeld()) draw(shown);
  }

  pad.addEventListener("pointerdown", (event) => event.button || press());
  pad.addEventListener("blur", () => isHeld() && cover());
  pad.addEventListener("keydown", (event) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  pad.addEventListener("keyup", (event) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    cover();
  });
  // A screen reader or a switch clicks with no press, so that shows it for a while.
  pad.addEventListener("click", (event) => {
    if (event.detail) return;
    if (isHeld()) return cover();
    press();
    timer = setTimeout(() => isHeld() && cover(), UNHELD_MS);
  });
  return {
    node,
    update(next) {
      block = next;
      write(label, block.text);
      mark(node, { "data-large": block.large });
      markOffer(pad, block);
      if (isHeld() && !block.offer) cover();
    },
  };
}
