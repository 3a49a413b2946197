// A setting may name any accent, so the tones that go with it are worked out as the windows' are.

const READABLE = 4.5;
const [INK, WHITE] = ["#1c1020", "#ffffff"];
/** For each tone: what it must be read against, and what it is mixed towards until it can be. */
const TONES = {
  "--accent": [INK, WHITE],
  "--accent-on-dark": ["#3d3454", "#f3ece0"],
  "--accent-on-light": ["#e2d9c8", "#261f33"],
};

/** @param {string} [accent] In hex. */
export function setAccent(accent = "") {
  const { style } = document.documentElement;
  for (const [tone, [against, towards]] of Object.entries(TONES)) {
    style.setProperty(tone, /^#[0-9a-f]{6}$/i.test(accent) ? readable(accent, against, towards) : "");
  }
}

/** @param {string} colour */
export function inkOn(colour) {
  return contrast(channels(colour), channels(WHITE)) >= 3 ? WHITE : INK;
}

/**
 * @param {string} colour
 * @param {string} against
 * @param {string} towards
 */
function readable(colour, against, towards) {
  const [from, to] = [channels(colour), channels(towards)];
  for (let share = 0; share < 1; share += 0.05) {
    const mixed = from.map((channel, place) => Math.round(channel + (to[place] - channel) * share));
    if (contrast(mixed, channels(against)) >= READABLE) return `rgb(${mixed})`;
  }
  return towards;
}

/** @param {string} hex */
function channels(hex) {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** @param {...number[]} pair */
function contrast(...pair) {
  const [one, other] = pair.map((colour) => {
    const [red, green, blue] = colour.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}
