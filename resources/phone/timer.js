// The table's timer, counted here so that its ticks need no network.

/** @import {Timer} from "./types.js" */
import { byId, icon, make, mark, write } from "./dom.js";

const TICK_MS = 250;

let ticking = 0;

/**
 * @param {Timer | null} timer
 * @param {number} [age] Seconds since the host read it.
 */
export function showTimer(timer, age = 0) {
  const node = byId("timer");
  clearInterval(ticking);
  node.hidden = !timer;
  if (!timer) return;
  const { length, elapsed, running, warning } = timer;
  const read = performance.now() / 1000 - age;
  const figures = make("span");
  node.replaceChildren(icon(running ? "ui/clock" : "ui/pause"), figures);

  function tick() {
    const gone = elapsed + (running ? performance.now() / 1000 - read : 0);
    const left = length ? length - gone : Number.POSITIVE_INFINITY;
    write(figures, clock(length ? Math.max(0, Math.ceil(left)) : Math.floor(gone)));
    mark(node, { "data-warning": left <= warning, "data-over": left <= 0 });
  }

  tick();
  if (running) ticking = setInterval(tick, TICK_MS);
}

/** @param {number} seconds */
function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
}
