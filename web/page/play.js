// The Play view: moves by mouse, touch or keyboard, with undo and hints.

import { byId, enable, make } from "./dom.js";
import * as library from "./library.js";
import { Shelf } from "./shelf.js";

/** @import { Answer, Move, Puzzle } from "./types" */

const INVITATION = "To pour, choose one pot and then another.";

/** @param {Move} move */
function inWords({ from, to }) {
  if (from !== null && to !== null) return `pour pot ${from + 1} into pot ${to + 1}`;
  return from === null ? `fill pot ${Number(to) + 1}` : `empty pot ${from + 1}`;
}

export class Play {
  /** @type {number[]} */
  played = [];
  /** @type {number | null} */
  chosen = null;
  /** @type {Answer | null} */
  answer = null;
  /** The buttons for filling and emptying, by their move. @type {Map<number, HTMLElement>} */
  buttons = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.shelf = new Shelf(byId("play-pots"), puzzle, "button");
    this.shelf.pots.forEach(({ vessel }, pot) => (vessel.onclick = () => this.choose(pot)));
    puzzle.moves.forEach((move, index) => {
      if (move.from !== null && move.to !== null) return;
      const button = make("button", "", move.from === null ? "Fill" : "Empty");
      button.ariaLabel = inWords(move);
      button.onclick = () => this.play(move.from, move.to);
      this.shelf.pots[move.from ?? move.to ?? 0].column.append(button);
      this.buttons.set(index, button);
    });
    byId("undo").onclick = () => this.undo();
    byId("restart").onclick = () => this.goTo([], INVITATION);
    byId("hint").onclick = () => this.hint();
    this.goTo([], INVITATION);
  }

  /** @param {Answer} answer */
  setAnswer(answer) {
    this.answer = answer;
    this.showScore();
  }

  /** @param {string} key */
  press(key) {
    if (/^[1-9]$/.test(key) && Number(key) <= this.puzzle.pots.length) this.choose(Number(key) - 1);
    else if (key === "f" && this.chosen !== null) this.play(null, this.chosen);
    else if (key === "e" && this.chosen !== null) this.play(this.chosen, null);
    else if (key === "escape" && this.chosen !== null) this.choose(this.chosen);
    else if (key === "u") this.undo();
    else if (key === "h") this.hint();
  }

  /** @param {number} pot */
  choose(pot) {
    if (this.chosen !== null && this.chosen !== pot) return this.play(this.chosen, pot);
    this.setChosen(this.chosen === pot ? null : pot);
    this.say(this.chosen === null ? INVITATION : `Pot ${pot + 1} is chosen. Choose another to pour into.`);
  }

  /** @param {number | null} chosen */
  setChosen(chosen) {
    this.chosen = chosen;
    this.shelf.pots.forEach(({ vessel }, pot) => (vessel.ariaPressed = String(pot === chosen)));
  }

  /**
   * @param {number | null} from
   * @param {number | null} to
   */
  play(from, to) {
    const index = this.puzzle.moves.findIndex((move) => move.from === from && move.to === to);
    this.setChosen(null);
    if (index < 0) return this.say("The rules do not allow that move.");
    const [move, played] = [this.puzzle.moves[index], [...this.played, index]];
    const position = library.position(this.puzzle, played);
    if (!position.shifted) return this.say(`${move.name} would shift no water.`);
    this.goTo(played, `${move.name} gives ${position.name}.`, move);
  }

  undo() {
    const played = this.played.slice(0, -1);
    if (this.played.length > 0) this.goTo(played, `Back at ${library.position(this.puzzle, played).name}.`);
  }

  /**
   * @param {number[]} played
   * @param {string} message
   * @param {Move} [move]
   */
  goTo(played, message, move) {
    library.cancel("hint");
    this.played = played;
    this.setChosen(null);
    this.shelf.show(library.position(this.puzzle, played), move);
    this.shelf.root.querySelectorAll(".hinted").forEach((element) => element.classList.remove("hinted"));
    byId("history").replaceChildren(...played.map((index) => make("li", "", this.puzzle.moves[index].name)));
    enable("undo", played.length > 0);
    enable("restart", played.length > 0);
    this.say(message);
    this.showScore();
  }

  showScore() {
    const { spent, solved, name } = library.position(this.puzzle, this.played);
    const best = this.answer?.status === "solved" ? this.answer.words : null;
    byId("score").textContent = `So far: ${spent}.${best ? ` Best: ${best}.` : ""}`;
    const comparison = spent === best ? " No plan does better." : best ? ` The best plan takes ${best}.` : "";
    if (solved) this.say(`Solved at ${name} in ${spent}!${comparison}`, true);
  }

  async hint() {
    if (library.position(this.puzzle, this.played).solved) return this.showScore();
    this.say("Thinking…");
    const { status, words, steps } = await library.hint(this.puzzle, this.played);
    if (status !== "solved")
      return this.say(`${status === "impossible" ? "The goal is out of reach from here" : "No hint"}: ${words}.`);
    const move = this.puzzle.moves[steps[0]];
    const button = this.buttons.get(steps[0]);
    const marked = button ? [button] : [move.from, move.to].map((pot) => this.shelf.pots[pot ?? 0].vessel);
    marked.forEach((element) => element.classList.add("hinted"));
    this.say(`Hint: ${inWords(move)}. From here the goal takes ${words}.`);
  }

  /** @param {string} message */
  say(message, won = false) {
    byId("play-message").textContent = message;
    byId("play-message").classList.toggle("won", won);
  }
}
