// Making and changing elements. Words only ever reach the page as text.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} [classes]
 * @param {...Node} children
 */
export function make(tag, classes = "", ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  node.append(...children);
  return node;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves the same words alone, so that a screen reader does not say them again.
 * @param {Element} node
 * @param {string} [text]
 */
export function write(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Sets attributes, and removes those that are empty or false.
 * @param {Element} node
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function mark(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/** @param {string} [name] Such as "crests/frog". */
export function icon(name) {
  const node = document.createElementNS(SVG, "svg");
  mark(node, { class: "icon", "aria-hidden": true });
  if (name) {
    const use = node.appendChild(document.createElementNS(SVG, "use"));
    use.setAttribute("href", `#${name}`);
  }
  return node;
}

let ids = 0;

export function newId() {
  return `part-${++ids}`;
}

/**
 * Puts children in order. The one with the focus never moves, since that would close the keyboard.
 * @param {Element} parent
 * @param {Element[]} nodes
 */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, place) => {
    if (node.parentNode === parent && node.contains(document.activeElement)) {
      while (parent.children[place] !== node) parent.children[place].remove();
    } else if (parent.children[place] !== node) {
      parent.insertBefore(node, parent.children[place] ?? null);
    }
  });
}
