// The Search view: the library's record of its search, played back with the queue and the visited set.

import { byId, enable, make, showDiagram } from "./dom.js";

/** @import { Answer, Puzzle, Search, Try } from "./types" */

/**
 * One step of the playback.
 * @typedef {object} Moment
 * @property {string} message
 * @property {number} taken How many states have left the queue.
 * @property {number} tried How many moves have been tried from the last of them.
 * @property {number} walked How many states of the path have been walked back over.
 */

const LEGEND =
  "Hollow: not reached. Yellow: in the queue. Blue: done. Green ring: a goal. Lines are parent links, and red ones the plan.";

/**
 * @param {Search} search
 * @param {Try} tried
 */
function outcome({ states, byCost }, { move, result, state }) {
  if (result === "no_change") return `${move} changes nothing`;
  if (state === null) return `${move} leads to a state whose turn does not come before the search ends`;
  if (byCost && result === "known") return `${move} gives ${states[state].name}, but another way there is as cheap`;
  return `${move} gives ${states[state].name}, ${result === "new" ? "which is new" : "seen before"}`;
}

/**
 * @param {Search} search
 * @returns {Moment[]}
 */
function moments(search) {
  const { states, path, whole } = search;
  const list = [
    {
      message: `The queue holds the start, ${states[0].name}. A state is what each pot holds.`,
      taken: 0,
      tried: 0,
      walked: 0,
    },
  ];
  states.forEach(({ name, tried }, number) => {
    if (tried.length === 0) return;
    const moment = { taken: number + 1, tried: 0, walked: 0 };
    list.push({ ...moment, message: `Take ${name} from the front of the queue.` });
    tried.forEach((one, index) => {
      const joins = one.result === "new" ? ": mark it visited, note its parent, and queue it" : "";
      list.push({ ...moment, tried: index + 1, message: `${outcome(search, one)}${joins}.` });
    });
  });
  const last = list[list.length - 1];
  if (path.length === 0) {
    const stopped = `This page follows the first ${states.length} states only, and the search goes on past them.`;
    return [
      ...list,
      {
        ...last,
        message: whole
          ? `The queue is empty. No state within reach (there ${states.length === 1 ? "is 1" : `are ${states.length}`}) meets the goal, so it is impossible.`
          : stopped,
      },
    ];
  }
  const plan = path.slice(1).map((number) => states[number].move);
  const walk = [...path].reverse().map((number, index) => {
    const { name, parent, move } = states[number];
    const back =
      parent === null
        ? `${name} is the start. Reversed, the moves are the plan: ${plan.join(", ") || "none"}.`
        : `${name} came from ${states[parent].name} by ${move}.`;
    return { ...last, walked: index + 1, message: index === 0 ? `${name} meets the goal. Walk back: ${back}` : back };
  });
  return [...list, ...walk];
}

export class SearchView {
  /** @type {Search} */
  search = { byCost: false, whole: false, states: [], path: [] };
  /** @type {Moment[]} */
  moments = [{ message: "Searching…", taken: 0, tried: 0, walked: 0 }];
  at = 0;
  /** @type {Map<string, SVGCircleElement>} */
  dots = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    byId("queue-title").textContent =
      puzzle.minimize === "moves" ? "Queue, front first" : "Queue, cheapest first (each state by its best way in)";
    byId("search-diagram").replaceChildren();
    byId("step").onclick = () => this.goTo(this.at + 1);
    byId("step-back").onclick = () => this.goTo(this.at - 1);
    byId("next-state").onclick = () => this.goTo(this.endOfNextState());
    byId("finish").onclick = () => this.goTo(Infinity);
    byId("reset").onclick = () => this.goTo(0);
    this.goTo(0);
  }

  /** @param {Search} search */
  setSearch(search) {
    this.search = search;
    this.moments = moments(search);
    this.goTo(0);
  }

  /** @param {Answer} answer */
  setAnswer({ diagram }) {
    this.dots = showDiagram(byId("search-diagram"), diagram, LEGEND);
    this.goTo(this.at);
  }

  endOfNextState() {
    const next = this.moments[this.at + 1];
    if (!next || next.walked > 0) return this.at + 1;
    return this.moments.findLastIndex(({ taken, walked }) => taken === next.taken && walked === 0);
  }

  /** @param {number} at */
  goTo(at) {
    this.at = Math.max(0, Math.min(this.moments.length - 1, at));
    const { message, taken, tried, walked } = this.moments[this.at];
    const { states, path } = this.search;
    const tries = states[taken - 1]?.tried.slice(0, tried) ?? [];
    const earlier = states.slice(0, Math.max(0, taken - 1)).flatMap((state) => state.tried);
    const found = [...earlier, ...tries].filter(({ result }) => result === "new").map(({ state }) => state);
    const reached = new Set([0, ...found]);
    const onPath = new Set(path.slice(path.length - walked));
    const visited = states.flatMap((state, number) => {
      const role = number >= taken ? "queued" : number === taken - 1 && walked === 0 ? "current" : "visited";
      return reached.has(number) ? [{ ...state, role, onPath: onPath.has(number) }] : [];
    });

    byId("search-message").textContent = message;
    byId("tries-title").textContent = taken > 0 ? `Moves from ${states[taken - 1].name}` : "Moves";
    byId("tries").replaceChildren(...tries.map((one) => make("li", one.result, outcome(this.search, one))));
    byId("tries").scrollTop = byId("tries").scrollHeight;
    byId("queue").replaceChildren(
      ...visited
        .filter(({ role }) => role === "queued")
        .map(({ name, layer }) => make("li", "", this.search.byCost ? `${name}: ${layer}` : name)),
    );
    const layers = [...new Set(visited.map(({ layer }) => layer))].flatMap((layer) => {
      const chips = visited
        .filter((state) => state.layer === layer)
        .map(({ name, role, onPath }) => make("span", onPath ? "on-path" : role, name));
      return [make("dt", "", layer), make("dd", "", ...chips)];
    });
    byId("visited").replaceChildren(...layers);
    byId("visited").scrollTop = byId("visited").scrollHeight;
    this.markDiagram(visited);
    ["step", "next-state", "finish"].forEach((id) => enable(id, this.at < this.moments.length - 1));
    ["step-back", "reset"].forEach((id) => enable(id, this.at > 0));
  }

  /** @param {{ key: string, parent: number | null, role: string, onPath: boolean }[]} visited */
  markDiagram(visited) {
    const figure = byId("search-diagram");
    figure.querySelectorAll(".link").forEach((line) => line.remove());
    this.dots.forEach((dot) => dot.classList.remove("queued", "current", "visited"));
    for (const { key, parent, role, onPath } of visited) {
      const dot = this.dots.get(key);
      const from = parent === null ? undefined : this.dots.get(this.search.states[parent].key);
      dot?.classList.add(role);
      if (!dot || !from) continue;
      const line = document.createElementNS(dot.namespaceURI, "path");
      line.setAttribute("class", onPath ? "link on-path" : "link");
      line.setAttribute(
        "d",
        `M${[from, dot].map((end) => `${end.cx.baseVal.value} ${end.cy.baseVal.value}`).join("L")}`,
      );
      figure.querySelector(".state")?.before(line);
    }
  }
}
