// Keeps a list of blocks on the page, updating each in place.

/** @import {Block, Control, Part} from "./types.js" */
import { arrange, mark } from "./dom.js";

/** @type {Record<string, (block: never) => Part<never>>} */
const makers = {};
/** @type {WeakMap<Element, Part>} */
const partOf = new WeakMap();

/** @param {typeof makers} kinds For each kind of block, what makes its part. */
export function define(kinds) {
  Object.assign(makers, kinds);
}

/**
 * @param {HTMLElement} parent
 * @returns {(blocks?: Block[]) => Part[]} Draws blocks in it.
 */
export function listIn(parent) {
  /** @type {Map<string, Part>} */
  let drawn = new Map();
  return (blocks = []) => {
    const before = drawn;
    /** @type {Map<string, number>} */
    const seen = new Map();
    drawn = new Map();
    for (const block of blocks) {
      const name = `${shapeOf(block)}:${block.key ?? ""}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const identity = `${seen.get(name)}:${name}`;
      const part = before.get(identity) ?? build(block);
      part.update(block);
      drawn.set(identity, part);
    }
    const parts = [...drawn.values()];
    arrange(
      parent,
      parts.map((part) => part.node),
    );
    return parts;
  };
}

/** The parts that have keys, with those of the tab in front first. */
export function keyedParts() {
  const nodes = new Set([
    ...document.querySelectorAll(".tab:not([hidden]) [data-key]"),
    ...document.querySelectorAll("[data-key]"),
  ]);
  return [...nodes].flatMap((node) => partOf.get(node) ?? []);
}

/** @param {string} key */
export function partNamed(key) {
  return keyedParts().find((part) => part.node.dataset.key === key);
}

/** @param {Block} block */
function build(block) {
  const part = /** @type {Part} */ (makers[block.kind](/** @type {never} */ (block)));
  mark(part.node, { "data-key": block.key });
  partOf.set(part.node, part);
  return part;
}

/**
 * Blocks of one shape are made of the same elements.
 * @param {Control & {small?: boolean, lines?: number}} block
 */
function shapeOf({ kind, small, lines = 1, offer, obstacle }) {
  return [kind, small, lines > 1, kind === "card" && Boolean(offer || obstacle)].join();
}
