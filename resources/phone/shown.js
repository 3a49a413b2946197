// The blocks that are only looked at.

/** @import {DiceRow, Group, Heading, Part, PlayingCard, Text, Tokens} from "./types.js" */
import { icon, make, mark, write } from "./dom.js";
import { listIn } from "./parts.js";
import { steadily } from "./thumb.js";
import { words } from "./words.js";

const MOST_TOKENS = 12;
const SHORT_LABEL = 4;
const LONG_LABEL = 26;
const LONG_WORD = /[^\s-]{11}/;

/**
 * @param {Heading} first
 * @returns {Part<Heading>}
 */
export function heading(first) {
  const node = make(first.small ? "h2" : "h1");
  return { node, update: (block) => write(node, block.text) };
}

/** @returns {Part<Text>} */
export function text() {
  const node = make("p", "text");
  return {
    node,
    update(block) {
      write(node, block.text);
      mark(node, { "data-tone": block.tone, role: block.struck && "deletion" });
    },
  };
}

/** @returns {Part<PlayingCard>} */
export function playingcard() {
  return picture("playing-card", (node, block) => {
    mark(node, { role: "img", "aria-label": block.name, "data-red": block.red });
    mark(node, { "data-long": (block.rank ?? "").length > 2 });
    return [make("b", "", new Text(block.rank)), icon(block.icon)];
  });
}

/** @returns {Part<DiceRow>} */
export function dicerow() {
  return picture("dice-row", (_, { dice = [], total = "" }) => {
    const faces = dice.map(([face, sides, style]) => {
      const die = make("span", "die", new Text(face));
      const name = [face || words.blank, words[style]].filter(Boolean).join(", ");
      mark(die, { role: "img", "aria-label": name, "data-sides": sides, "data-style": style });
      mark(die, { "data-long": face.length > 2 });
      return die;
    });
    return [make("div", "dice", ...faces), make("b", "total", new Text(total))];
  });
}

/** @returns {Part<Tokens>} */
export function tokens() {
  return picture("tokens", (_, { count = 0, text = "", token }) => {
    const pile = Array.from({ length: Math.min(count, MOST_TOKENS) }, () => make("i", token));
    return [
      make("span", "pile", ...(pile.length ? pile : [make("i", "none")])),
      make("b", "", new Text(text)),
    ];
  });
}

/** @returns {Part<Group>} */
export function group() {
  const node = make("div", "group");
  const draw = listIn(node);
  return {
    node,
    update(block) {
      draw(block.blocks);
      mark(node, { "data-layout": block.layout });
      fitCells(node);
    },
  };
}

/** @returns {Part} */
export function output() {
  const node = make("div", "output");
  const draw = listIn(node);
  mark(node, { "aria-live": "polite" });
  return {
    node,
    update() {},
    show(blocks) {
      steadily(() => {
        // Drawn anew, so that the same roll twice is seen and heard twice.
        draw();
        draw(blocks);
        node.scrollIntoView({ block: "nearest" });
      });
    },
  };
}

/** @param {Element} grid An odd long label takes a row to itself, so that the rest can still go in pairs. */
export function fitCells(grid) {
  const cells = [...grid.children];
  const needs = cells.map((cell) => roomFor(cell.textContent ?? ""));
  /** @param {string} need */
  const usual = (need) => needs.filter((each) => each === need).length > cells.length / 3;
  const size = needs.every((need) => need === "narrow") ? "narrow" : ["wide", "long"].find(usual);
  mark(grid, { "data-cells": size });
  for (const [place, cell] of cells.entries()) {
    mark(cell, { "data-odd": size !== "wide" && size !== needs[place] && needs[place] });
  }
}

/** @param {string} label */
function roomFor(label) {
  if (label.length <= SHORT_LABEL) return "narrow";
  if (label.length > LONG_LABEL) return "wide";
  return LONG_WORD.test(label) ? "long" : "";
}

/**
 * A part with no state of its own, which is drawn again whenever its block changes.
 * @template B
 * @param {string} classes
 * @param {(node: HTMLElement, block: B) => Node[]} paint
 * @returns {Part<B>}
 */
function picture(classes, paint) {
  const node = make("div", classes);
  let painted = "";
  return {
    node,
    update(block) {
      const wanted = JSON.stringify(block);
      if (wanted !== painted) node.replaceChildren(...paint(node, block));
      painted = wanted;
    },
  };
}
