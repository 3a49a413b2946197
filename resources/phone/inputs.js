// The blocks that hold a value on the phone.

/** @import {Box, Choices, Part} from "./types.js" */
import { make, mark, newId, write } from "./dom.js";
import { inTurn, isBusy, prepare, take } from "./offers.js";
import { fitCells } from "./shown.js";
import { notify } from "./words.js";

const PAUSE_MS = 700;
const NEXT_OFFER_MS = 1500;
const NEAR_LIMIT = 0.8;

/**
 * @param {Choices} block
 * @returns {Part<Choices>}
 */
export function choices(block) {
  const [legend, grid] = [make("legend", "label"), make("div", "options")];
  const node = make("fieldset", "choices", legend, grid);
  const name = newId();
  /** @type {HTMLInputElement[]} */
  let radios = [];
  /** @type {number | undefined} The player's own pick, which stands over the host's. */
  let own;

  function paint() {
    for (const [place, radio] of radios.entries()) radio.checked = place === (own ?? block.picked);
  }

  function reset() {
    own = undefined;
    paint();
  }

  /** @param {string[]} options */
  function rebuild(options) {
    radios = options.map(() => Object.assign(make("input"), { type: "radio", name }));
    const labels = options.map((words, place) =>
      make("label", "option", radios[place], make("span", "", new Text(words))),
    );
    grid.replaceChildren(...labels);
    fitCells(grid);
  }

  node.addEventListener("change", async () => {
    if (isBusy(node)) return paint();
    notify();
    own = radios.findIndex((radio) => radio.checked);
    if (block.offer && (await take(block.offer, node)).refused) reset();
  });
  return {
    node,
    reset,
    value: () => String(own ?? block.picked ?? ""),
    update(next) {
      const [was, options] = [block.options ?? [], next.options ?? []];
      if (!radios.length || JSON.stringify(was) !== JSON.stringify(options)) {
        // A pick follows its words, so that it never slides on to somebody else.
        const place = own === undefined ? -1 : options.indexOf(was[own]);
        own = place < 0 ? undefined : place;
        rebuild(options);
      }
      if (next.offer && next.picked !== block.picked) own = undefined;
      block = next;
      write(legend, block.label);
      paint();
    },
  };
}

/**
 * @param {Box} block
 * @returns {Part<Box>}
 */
export function box(block) {
  const field = (block.lines ?? 1) > 1 ? make("textarea") : make("input");
  const [label, count, problem] = [make("label", "label"), make("span", "count"), make("p", "problem")];
  const node = make("div", "box", label, count, field, problem);
  /** Whether it holds words that the game has not taken. */
  let edited = false;
  let triedOffer = "";
  let takenOffer = "";
  let onUpdate = () => {};
  let timer = 0;
  mark(field, { id: newId(), autocomplete: "off", "aria-describedby": `${newId()}-problem` });
  mark(label, { for: field.id });
  mark(problem, { id: field.getAttribute("aria-describedby") ?? "", role: "alert" });

  function paint() {
    const { limit = 0, value = "" } = block;
    // The game may have tidied what it was sent, and that must not move the caret.
    if (!edited && field !== document.activeElement && field.value !== value) field.value = value;
    const length = [...field.value].length;
    write(count, limit && length >= limit * NEAR_LIMIT ? `${length} / ${limit}` : "");
    mark(count, { "data-over": length > limit });
  }

  /** @param {string} [why] */
  function complain(why) {
    write(problem, why);
    mark(field, { "aria-invalid": Boolean(why) });
  }

  function saveSoon() {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  function save() {
    clearTimeout(timer);
    if (edited && block.offer) inTurn(node, sendLatest);
  }

  async function sendLatest() {
    const { offer } = block;
    if (!edited || !offer || !node.isConnected) return;
    triedOffer = offer.id;
    const { refused } = await prepare(offer)();
    if (!refused) {
      takenOffer = offer.id;
      return;
    }
    // The last save may have used the offer up, with the next still on its way.
    if (offer.id === takenOffer && offer.id === block.offer?.id) await nextScreen();
    if (offer.id === block.offer?.id || !block.offer) complain(refused);
    else await sendLatest();
  }

  /** @returns {Promise<void>} */
  function nextScreen() {
    return new Promise((resolve) => {
      onUpdate = resolve;
      setTimeout(resolve, NEXT_OFFER_MS);
    });
  }

  field.addEventListener("input", () => {
    edited = true;
    complain();
    paint();
    saveSoon();
  });
  field.addEventListener("blur", () => {
    save();
    paint();
  });
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || field instanceof HTMLTextAreaElement) return;
    const needing = [...(node.closest(".tab")?.querySelectorAll("button") ?? [])].filter((button) =>
      button.dataset.needs?.split("\n").includes(block.key ?? ""),
    );
    if (block.offer || needing.length !== 1) field.blur();
    else needing[0].click();
  });
  return {
    node,
    value: () => field.value,
    taken(sent) {
      if (field.value !== sent) return;
      edited = false;
      complain();
      if (block.offer) {
        block = { ...block, value: sent };
      } else {
        field.value = block.value ?? "";
        paint();
      }
    },
    update(next) {
      block = next;
      write(label, block.label);
      mark(field, { placeholder: block.hint, rows: field instanceof HTMLTextAreaElement && block.lines });
      paint();
      onUpdate();
      // Words that were not taken are tried again on the next offer, as after a restart.
      if (edited && triedOffer && block.offer && block.offer.id !== triedOffer) saveSoon();
    },
  };
}
