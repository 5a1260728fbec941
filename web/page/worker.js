// Runs one slow call of the library.

import { answer, initSync, search } from "./pots_web.js";

self.onmessage = (/** @type {MessageEvent} */ { data: { compiled, job, link, played } }) => {
  initSync({ module: compiled });
  self.postMessage(job === "search" ? search(link) : answer(link, Uint16Array.from(played)));
};
