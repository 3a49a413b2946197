// The page's own few words, which the host sends in its language.

import { byId, write } from "./dom.js";

const NOTICE_MS = 6000;

/** @type {Record<string, string>} */
export const words = {};

let noticeTimer = 0;

/** @param {string} [text] Shown for a few seconds. With none, the last notice goes. */
export function notify(text) {
  write(byId("notice"), text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => write(byId("notice")), NOTICE_MS);
}
