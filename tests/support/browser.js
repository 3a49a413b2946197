// What browser.py puts into each page, to find things in it by name.

const CONTROLS = "button, summary, .option";

const inSight = (selector) =>
  [...document.querySelectorAll(selector)].filter(
    (node) => !node.closest("[hidden], details:not([open]) > :not(summary)"),
  );

const nameOf = (node) => (node.labels?.[0] ?? node.querySelector(".title") ?? node).textContent;

function named(selector, name) {
  const nodes = inSight(selector);
  return nodes.find((node) => nameOf(node) === name) ?? nodes.find((node) => nameOf(node).startsWith(name));
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

window.probe = {
  errors: [],
  lostReplies: 0,
  // biome-ignore lint/performance/useDomNodeTextContent: only what is in sight counts
  words: () => document.body.innerText,
  controls: () => inSight(CONTROLS).map(nameOf),
  ready: () => inSight(".tab").length > 0,
  idle: () => !document.querySelector("[aria-busy]"),
  value: (label) => named(".box input, textarea", label)?.value,
  picked: () => inSight(":checked").map(nameOf),
  lock: () => setHidden(true),
  wake: () => setHidden(false),
  heard: () => probe.click && (probe.click.defaultPrevented || probe.missed ? "ignored" : "heard"),
  focused: () => document.activeElement === probe.aimed,

  /** The middle of a control, once it is ready for a tap. */
  aim([name, selector, enabled]) {
    const node = named(selector || CONTROLS, name);
    if (!node || node.matches("[data-settling], [aria-busy]")) return null;
    if (enabled && node.matches("[aria-disabled]")) return null;
    node.scrollIntoView({ block: "nearest" });
    const box = node.getBoundingClientRect();
    const middle = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    Object.assign(probe, { click: null, aimed: node });
    return node.contains(document.elementFromPoint(...middle)) ? middle : null;
  },

  /** A selector for the options under one label. */
  optionsOf(label) {
    const legend = inSight("legend").find((node) => node.textContent === label);
    return legend && `.option:has([name="${legend.parentNode.querySelector("input").name}"])`;
  },

  selectAll: () => document.activeElement.select(),

  loseNextReply() {
    const real = window.fetch;
    window.fetch = async (path, request) => {
      if (path !== "/do") return real(path, request);
      window.fetch = real;
      await (await real(path, request)).text();
      probe.lostReplies += 1;
      throw new TypeError("The reply was lost.");
    };
  },

  /** What runs off the side, and what is too small for a thumb. */
  faults: () => [
    ...inSight("header *, main *, #tabs *")
      .filter((node) => node.getBoundingClientRect().right > innerWidth + 1)
      .map((node) => `too wide: ${node.textContent}`),
    ...inSight(`${CONTROLS}, .box input, textarea`)
      .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
      .map((node) => `too small: ${nameOf(node)}`),
  ],
};

function noteClick(click) {
  const missed = !(probe.aimed?.contains(click.target) || click.target.closest(CONTROLS));
  Object.assign(probe, { click, missed });
}

addEventListener("click", noteClick, true);
addEventListener("error", (event) => probe.errors.push(event.message));
addEventListener("unhandledrejection", (event) => probe.errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => probe.errors.push(event.violatedDirective));
