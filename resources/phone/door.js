// What a phone shows until it is let in: a box for the code, or why it was turned away.

/** @import {Block, Part} from "./types.js" */
import { icon, make, mark, write } from "./dom.js";
import { showScreen } from "./screen.js";
import { showTimer } from "./timer.js";
import { words } from "./words.js";

/** @typedef {Block & {problem: string, enter?: (code: string) => void}} Door */

/**
 * @param {string} problem
 * @param {Door["enter"]} [enter] Given the code that is typed. With none, no code is asked for.
 */
export function showDoor(problem, enter) {
  /** @type {Door} */
  const block = { kind: "door", problem, enter };
  showTimer(null);
  showScreen({
    kicker: document.title,
    tabs: [{ kind: "tab", key: "door", title: words.join, blocks: [block] }],
  });
}

/**
 * @param {Door} block
 * @returns {Part<Door>}
 */
export function door(block) {
  const field = make("input");
  const [title, problem] = [make("h1"), make("p", "problem")];
  const label = make("label", "label", new Text(words.code));
  const join = make("button", "button", new Text(words.join));
  const form = make(
    "form",
    "group",
    make("p", "text", new Text(words.where)),
    make("div", "box", label, field),
    join,
  );
  const node = make("div", "door", icon("ui/crown"), title, form, problem);
  mark(field, { id: "code", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  mark(field, { enterkeyhint: "go", maxlength: 32 });
  mark(label, { for: field.id });
  mark(join, { "data-style": "gold" });
  mark(problem, { role: "alert" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const code = field.value.replace(/\s/g, "").toUpperCase();
    write(problem, code ? "" : words.no_code);
    if (code) block.enter?.(code);
  });
  return {
    node,
    update(next) {
      block = next;
      form.hidden = !block.enter;
      write(title, block.enter ? words.welcome : words.turned_away);
      write(problem, block.problem);
    },
  };
}
