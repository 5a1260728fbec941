// The Solution view: the best plan, a move at a time.

import { byId, enable, make, showDiagram } from "./dom.js";
import * as library from "./library.js";
import { Shelf } from "./shelf.js";

/** @import { Answer, Puzzle } from "./types" */

const PACE = 1000;

export class Solution {
  /** @type {number[]} */
  steps = [];
  at = 0;
  timer = 0;
  /** @type {Map<string, SVGCircleElement>} */
  dots = new Map();
  /** What to say before the first move. */
  opening = "Solving…";

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.shelf = new Shelf(byId("solution-pots"), puzzle, "div");
    ["sum", "phases", "plan", "solution-diagram"].forEach((id) => byId(id).replaceChildren());
    byId("watch").onclick = () => (this.timer ? this.pause() : this.watch());
    byId("previous").onclick = () => this.stepBy(-1);
    byId("next").onclick = () => this.stepBy(1);
    this.goTo(0);
  }

  /** @param {Answer} answer */
  setAnswer({ status, words, sum, steps, phases, diagram }) {
    this.steps = steps;
    this.opening = status === "solved" ? `The best plan takes ${words}.` : "There is no plan to show.";
    const abridged = phases.length > 0 ? `Only the first ${steps.length} moves are listed. The whole plan is:` : "";
    byId("sum").textContent = `${sum ? `The sum behind it: ${sum}. ` : ""}${abridged}`;
    byId("phases").replaceChildren(...phases.map((phase) => make("li", "", phase)));
    byId("plan").replaceChildren(...steps.map((index) => make("li", "", this.puzzle.moves[index].name)));
    this.dots = showDiagram(byId("solution-diagram"), diagram);
    this.goTo(0);
  }

  watch() {
    if (this.steps.length === 0) return;
    byId("watch").textContent = "Pause";
    this.timer = setInterval(() => this.goTo(this.at + 1), PACE);
    this.goTo(this.at === this.steps.length ? 0 : this.at + 1);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    byId("watch").textContent = "Watch";
  }

  /** @param {number} change */
  stepBy(change) {
    this.pause();
    this.goTo(Math.max(0, Math.min(this.steps.length, this.at + change)));
  }

  /** @param {number} at */
  goTo(at) {
    const position = library.position(this.puzzle, this.steps.slice(0, at));
    const move = this.puzzle.moves[this.steps[at - 1]];
    this.shelf.show(position, at > this.at ? move : undefined);
    this.at = at;
    if (at === this.steps.length) this.pause();
    const arrival = position.solved ? " That is the goal." : "";
    byId("solution-message").textContent =
      at === 0 ? this.opening : `Move ${at}: ${move.name} gives ${position.name}.${arrival}`;
    const plan = byId("plan");
    plan.querySelectorAll("li").forEach((item, index) => {
      item.ariaCurrent = index + 1 === at ? "step" : null;
      if (index + 1 === at) plan.scrollTop = item.offsetTop - plan.clientHeight / 2;
    });
    this.dots.forEach((dot, key) => dot.classList.toggle("current", key === position.key));
    enable("watch", this.steps.length > 0);
    enable("previous", at > 0);
    enable("next", at < this.steps.length);
  }
}
