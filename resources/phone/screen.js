// The whole screen: its header, its tabs, and which of them is in front.

/** @import {Part, Screen, Tab} from "./types.js" */
import { setAccent } from "./colours.js";
import { arrange, byId, icon, make, mark, newId, write } from "./dom.js";
import { keyedParts, listIn } from "./parts.js";
import { steadily } from "./thumb.js";

/** @typedef {Part<Tab> & {handle: HTMLElement, body: HTMLElement, scrolled: number}} TabPart */

const UNSEEN_PX = 28;
const PAGE_SHARE = 0.7;

const drawTabs = listIn(byId("panels"));
/** @type {TabPart[]} */
let tabs = [];
/** @type {TabPart | undefined} */
let front;
let call = "";

/** @param {Screen} screen */
export function showScreen(screen) {
  const called = Boolean(screen.call) && screen.call !== call;
  call = screen.call ?? "";
  steadily(() => {
    setAccent(screen.accent);
    write(byId("kicker"), screen.kicker);
    write(byId("status"), screen.status);
    const before = tabs;
    tabs = /** @type {TabPart[]} */ (drawTabs(screen.tabs));
    const bar = byId("tabs");
    bar.hidden = tabs.length < 2;
    arrange(
      bar,
      tabs.map((each) => each.handle),
    );
    const replaced = before.length > 0 && before[0] !== tabs[0] && !call;
    bringForward(front && tabs.includes(front) && !called && !replaced ? front : tabs[0]);
    if (called) answerCall(tabs[0]);
    const said = [tabs[0].body.querySelector("h1"), ...tabs[0].node.querySelectorAll(".foot > .text")];
    if (call) write(byId("spoken"), said.flatMap((node) => node?.textContent ?? []).join("\n"));
  });
}

/** @returns {TabPart} */
export function tab() {
  const [body, foot, handle] = [make("div", "body"), make("div", "foot"), make("button")];
  const more = make("div", "more-below", icon("ui/down"));
  // A list that is cut off between two rows looks complete.
  const hint = () => {
    more.hidden = body.scrollHeight - body.scrollTop - body.clientHeight < UNSEEN_PX;
  };
  more.addEventListener("click", () => steadily(() => body.scrollBy(0, body.clientHeight * PAGE_SHARE)));
  const sizes = new ResizeObserver(hint);
  body.addEventListener("scroll", hint, { passive: true });
  const node = make("section", "tab", body, more, foot);
  const [drawBody, drawFoot] = [listIn(body), listIn(foot)];
  mark(handle, { id: newId(), role: "tab" });
  mark(node, { id: newId(), role: "tabpanel", "aria-labelledby": handle.id });
  mark(handle, { "aria-controls": node.id });
  /** @type {TabPart} */
  const part = {
    node,
    handle,
    body,
    scrolled: 0,
    update(block) {
      write(handle, block.title);
      drawBody(block.blocks);
      drawFoot(block.foot);
      sizes.disconnect();
      for (const each of [body, ...body.children]) sizes.observe(each);
    },
  };
  handle.addEventListener("click", () => bringForward(part));
  handle.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs[(tabs.indexOf(part) + step) % tabs.length];
    bringForward(next);
    next.handle.focus();
  });
  return part;
}

/** @param {TabPart} chosen */
function bringForward(chosen) {
  // A hidden element forgets how far it was scrolled.
  if (front) front.scrolled = front.body.scrollTop;
  for (const each of tabs) {
    each.node.hidden = each !== chosen;
    each.handle.setAttribute("aria-selected", String(each === chosen));
  }
  if (chosen !== front) chosen.body.scrollTop = chosen.scrolled;
  front = chosen;
}

/** @param {TabPart} first */
function answerCall({ body }) {
  if (!body.querySelector(".box :focus")) body.scrollTop = 0;
  for (const part of keyedParts()) if (body.parentNode?.contains(part.node)) part.reset?.();
}
