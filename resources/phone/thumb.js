// Ignores taps that were meant for something else: the second of a pair, or one on what has only just come.

const CONTROLS = "button.button, button.card, .option, summary";
const SETTLE_MS = 350;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

export function guardTaps() {
  document.addEventListener("click", screenTap, true);
  document.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.matches("input, textarea"))) event.preventDefault();
  });
  // Safari shows :active only on a page that listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });
}

/** @param {() => void} draw Whatever control this brings, moves or changes is deaf for a moment. */
export function steadily(draw) {
  const before = survey();
  draw();
  for (const [node, now] of survey()) {
    const was = before.get(node);
    const moved = was && Math.hypot(was.box.x - now.box.x, was.box.y - now.box.y) > now.box.height / 2;
    if (moved || was?.meaning !== now.meaning) settle(node);
  }
}

function survey() {
  const nodes = [...document.querySelectorAll(CONTROLS)].filter((node) => !node.closest("[hidden]"));
  return new Map(
    nodes.map((node) => {
      const meaning = `${node.getAttribute("data-offer")} ${node.textContent}`;
      return [node, { meaning, box: node.getBoundingClientRect() }];
    }),
  );
}

/** @param {MouseEvent} event */
function screenTap(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  // Enter in a box clicks its form's button, and cannot have been aimed at anything else.
  const entered = event.detail === 0 && document.activeElement?.matches(".box input");
  if (!control || entered) return;
  if (control.hasAttribute("data-settling")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!control.matches(".option")) {
    settle(control);
  }
}

/** @param {Element} node */
function settle(node) {
  node.setAttribute("data-settling", "");
  clearTimeout(timers.get(node));
  const timer = setTimeout(() => node.removeAttribute("data-settling"), SETTLE_MS);
  timers.set(node, timer);
}
