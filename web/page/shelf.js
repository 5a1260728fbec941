// The pots on the page, and the animation of a move.

import { make } from "./dom.js";

/** @import { Move, Position, Puzzle } from "./types" */

const DURATION = 750;

export class Shelf {
  /**
   * @param {HTMLElement} root
   * @param {Puzzle} puzzle
   * @param {"button" | "div"} tag A button for pots that can be chosen.
   */
  constructor(root, puzzle, tag) {
    this.root = root;
    this.pots = puzzle.pots.map(({ capacity, height }, index) => {
      const water = make("span", "water");
      const glass = make("span", "glass", water);
      glass.style.height = `${100 * height}%`;
      const stream = make("span", "stream");
      const held = make("span", "held");
      const [name, size] = [make("span", "name", `Pot ${index + 1}:`), make("span", "capacity", `of ${capacity}`)];
      const vessel = make(tag, "vessel", make("span", "shelf", stream, glass), name, " ", held, " ", size);
      const column = make("div", capacity.length > 6 ? "pot long" : "pot", vessel);
      return { column, vessel, glass, water, stream, held };
    });
    root.replaceChildren(...this.pots.map((pot) => pot.column));
  }

  /**
   * @param {Position} position
   * @param {Move} [move] The move that led there.
   */
  show(position, move) {
    this.root.classList.toggle("solved", position.solved);
    this.pots.forEach((pot, index) => {
      const { held, level } = position.pots[index];
      pot.water.style.height = `${100 * level}%`;
      pot.held.textContent = held;
      [...pot.glass.getAnimations(), ...pot.stream.getAnimations()].forEach((animation) => animation.cancel());
    });
    if (move && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.animate(move);
  }

  /** @param {Move} move */
  animate({ from, to }) {
    if (to !== null)
      this.pots[to].stream.animate({ opacity: [0, 0, 1, 1, 0, 0], offset: [0, 0.25, 0.3, 0.7, 0.75, 1] }, DURATION);
    if (from === null) return;
    const { glass } = this.pots[from];
    let tipped = "translateY(40%) rotate(-70deg)";
    if (to !== null) {
      // The glass turns about the middle of its rim, which goes just above and beside the stream.
      const [source, stream] = [glass, this.pots[to].stream].map((element) => element.getBoundingClientRect());
      const across = stream.left - (source.left + source.width / 2);
      const side = across < 0 ? -1 : 1;
      tipped = `translate(${across - side * source.width * 0.13}px, ${stream.top - source.top - source.width * 0.42}px) rotate(${side * 75}deg)`;
    }
    glass.animate(
      { transform: ["none", tipped, tipped, "none"], offset: [0, 0.28, 0.72, 1], easing: "ease-in-out" },
      DURATION,
    );
  }
}
