// The blocks that are tapped.

/** @import {Button, Card, Fold, Part} from "./types.js" */
import { inkOn } from "./colours.js";
import { icon, make, mark, write } from "./dom.js";
import { isBusy, markOffer, offerOf, take } from "./offers.js";
import { listIn } from "./parts.js";
import { steadily } from "./thumb.js";
import { notify } from "./words.js";

const CONFIRM_MS = 5000;

/**
 * @param {Button} block
 * @returns {Part<Button>}
 */
export function button(block) {
  const node = make("button", "button");
  let asking = 0;

  /** @param {boolean} sure Whether the next tap takes the offer. */
  function ask(sure) {
    clearTimeout(asking);
    asking = sure ? setTimeout(() => ask(false), CONFIRM_MS) : 0;
    paint();
  }

  function paint() {
    write(node, asking ? block.confirm : block.text);
    mark(node, { "data-style": asking ? "asking" : block.style, "aria-live": block.confirm && "polite" });
    markOffer(node, block);
  }

  node.addEventListener("click", () => {
    const offer = offerOf(block);
    if (!offer || isBusy(node)) return;
    ask(Boolean(block.confirm) && !asking);
    if (!asking) take(offer, node);
  });
  return {
    node,
    update(next) {
      const same = next.offer?.id === block.offer?.id;
      block = next;
      if (same) paint();
      else ask(false);
    },
  };
}

/**
 * @param {Card} block
 * @returns {Part<Card>}
 */
export function card(block) {
  const tappable = Boolean(block.offer || block.obstacle);
  const [crest, title, badge, text] = ["crest", "title", "badge", "words"].map((name) => make("span", name));
  /** @type {HTMLElement} */
  const node = make(tappable ? "button" : "div", "card", crest, title, badge, text);
  node.addEventListener("click", () => {
    const offer = tappable && offerOf(block);
    if (offer && !isBusy(node)) take(offer, node);
  });
  return {
    node,
    update(next) {
      if (next.icon !== crest.dataset.icon) crest.replaceChildren(...(next.icon ? [icon(next.icon)] : []));
      block = next;
      mark(crest, { "data-icon": block.icon, "data-filled": Boolean(block.colour) });
      crest.style.backgroundColor = block.colour ?? "";
      crest.style.color = block.colour ? inkOn(block.colour) : "";
      write(title, block.title);
      write(badge, block.badge);
      write(text, block.text);
      mark(badge, { "data-long": (block.badge ?? "").length > 3 });
      mark(node, { "data-style": block.style });
      if (tappable) markOffer(node, block);
    },
  };
}

/**
 * @param {Fold} block
 * @returns {Part<Fold>}
 */
export function fold(block) {
  const [title, badge] = [make("span", "title"), make("span", "badge")];
  const summary = make("summary", "", title, badge, icon("ui/down"));
  const [given, fetched] = [make("div", "inside"), make("div", "inside")];
  const node = make("details", "fold", summary, given, fetched);
  const [drawGiven, drawFetched] = [listIn(given), listIn(fetched)];
  summary.addEventListener("click", async (event) => {
    if (node.open) {
      drawFetched();
    } else if (block.obstacle) {
      event.preventDefault();
      notify(block.obstacle);
    } else if (block.offer && !isBusy(summary) && (await take(block.offer, summary)).refused) {
      node.open = false;
    }
  });
  const bringIntoSight = () => node.open && steadily(() => node.scrollIntoView({ block: "nearest" }));
  node.addEventListener("toggle", bringIntoSight);
  return {
    node,
    show(blocks) {
      drawFetched(blocks);
      bringIntoSight();
    },
    update(next) {
      block = next;
      write(title, block.title);
      write(badge, block.badge);
      mark(summary, { "aria-disabled": Boolean(block.obstacle), "aria-description": block.obstacle });
      drawGiven(block.blocks);
    },
  };
}
