// The Rust library. Quick calls run here; slow ones run in a worker, so the page never freezes.

import init, * as rust from "./pots_web.js";

/** @import { Answer, Position, Puzzle, Search } from "./types" */

/** @type {WebAssembly.Module} */
let compiled;

/** @type {Map<string, Worker>} */
const workers = new Map();

export async function load() {
  const response = await fetch(new URL("pots_web_bg.wasm", import.meta.url));
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: compiled });
}

export const linkFromForm = rust.linkFromForm;

/** @type {(link: string) => Puzzle} */
export const describe = (link) => JSON.parse(rust.describe(link));

/** @type {(puzzle: Puzzle, played: number[]) => Position} */
export const position = (puzzle, played) => JSON.parse(rust.position(puzzle.link, Uint16Array.from(played)));

/** @type {(puzzle: Puzzle) => Promise<Answer>} */
export const answer = (puzzle) => inWorker("answer", puzzle, []);

/** @type {(puzzle: Puzzle, played: number[]) => Promise<Answer>} */
export const hint = (puzzle, played) => inWorker("hint", puzzle, played);

/** @type {(puzzle: Puzzle) => Promise<Search>} */
export const search = (puzzle) => inWorker("search", puzzle, []);

/**
 * Ends a job. Its promise never settles, so a stale result cannot reach the page.
 * @param {string} job
 */
export function cancel(job) {
  workers.get(job)?.terminate();
  workers.delete(job);
}

/**
 * @param {string} job A new job ends the last one of its name.
 * @param {Puzzle} puzzle
 * @param {number[]} played
 * @returns {Promise<any>}
 */
function inWorker(job, puzzle, played) {
  cancel(job);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  workers.set(job, worker);
  worker.postMessage({ compiled, job, link: puzzle.link, played });
  return new Promise((resolve, reject) => {
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
      if (workers.get(job) !== worker) return;
      cancel(job);
      if (event instanceof MessageEvent) resolve(JSON.parse(event.data));
      else reject(new Error("the solver stopped, perhaps for lack of memory"));
    };
  });
}
