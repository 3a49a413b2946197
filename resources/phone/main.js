// Starts the page, and keeps it in touch with the laptop while it is in sight.

import { button, card, fold } from "./controls.js";
import { byId, write } from "./dom.js";
import { door, showDoor } from "./door.js";
import { cover, hold } from "./hold.js";
import { box, choices } from "./inputs.js";
import { follow, hangUp, load } from "./link.js";
import { define } from "./parts.js";
import { showScreen, tab } from "./screen.js";
import { dicerow, group, heading, output, playingcard, text, tokens } from "./shown.js";
import { guardTaps } from "./thumb.js";
import { showTimer } from "./timer.js";
import { words } from "./words.js";

let code = location.pathname.split("/")[1];

/** @type {import("./link.js").Listener} */
const listener = {
  view(view, age) {
    if (location.pathname !== `/${code}`) history.replaceState(null, "", `/${code}`);
    showScreen(view.screen);
    showTimer(view.timer, age);
  },
  stale(why) {
    write(byId("stale"), why);
  },
  turnedAway(why) {
    listener.stale("");
    showDoor(why);
  },
  wrongCode(why) {
    code = "";
    listener.stale("");
    showDoor(why, enter);
  },
};

/** @param {string} typed */
function enter(typed) {
  code = typed;
  wake();
}

function wake() {
  if (code && !document.hidden) follow(code, listener);
}

function sleep() {
  cover();
  // A box saves as it loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  hangUp();
}

async function start() {
  const [own, sprite] = await Promise.all([load("words.json").then(JSON.parse), load("icons.svg")]);
  document.documentElement.lang = own.lang;
  Object.assign(words, own.words);
  byId("icons").append(new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement);
  define({ heading, text, playingcard, dicerow, tokens, group, output });
  define({ button, card, fold, hold, box, choices, tab, door });
  guardTaps();
  for (const letGo of ["pointerup", "pointercancel", "blur"]) addEventListener(letGo, cover);
  document.addEventListener("visibilitychange", () => (document.hidden ? sleep() : wake()));
  addEventListener("pagehide", sleep);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  if (code) wake();
  else showDoor("", enter);
}

start();
