// Opens the puzzle in the link, and wires up the form, the tabs and the keyboard.

import { byId, field } from "./dom.js";
import * as library from "./library.js";
import { Play } from "./play.js";
import { SearchView } from "./search.js";
import { Solution } from "./solution.js";

/** @import { Puzzle } from "./types" */

const CLASSICS = [
  ["Measure 4 with 3 and 5", "pots=3,5&goal=4"],
  ["Share 8 equally", "pots=8,5,3&goal=4,4,0&start=8,0,0&tap=no&drain=no"],
  ["Share 12 equally", "pots=12,8,5&goal=6,6,0&start=12,0,0&tap=no&drain=no"],
  ["Share 24 among three (Dudeney)", "pots=24,13,11,5&goal=8,8,8,0&start=24,0,0,0&tap=no&drain=no"],
  ["Measure 100 (Luchins)", "pots=21,127,3&goal=100"],
  ["Move the least water", "pots=5,1&goal=3,_&minimize=moved"],
  ["Measure 5 with 6 and 9?", "pots=6,9&goal=5"],
  ["Three giant pots", "pots=999999999999999989,618033988749894848,314159265358979323&goal=1"],
];
const VIEWS = ["play", "solution", "search"];

/** @type {{ play: Play, solution: Solution, search: SearchView } | undefined} */
let views;

/** @param {unknown} problem */
const inWords = (problem) => (problem instanceof Error ? problem.message : String(problem));

function openLink() {
  ["answer", "hint", "search"].forEach(library.cancel);
  views?.solution.pause();
  views = undefined;
  try {
    showPuzzle(library.describe(decodeURIComponent(location.hash.slice(1)) || CLASSICS[0][1]));
  } catch (problem) {
    byId("puzzle").hidden = true;
    field("classic").value = "";
    byId("error").textContent = `This link is broken: ${inWords(problem)}. Pick a classic, or set up a puzzle.`;
  }
}

/** @param {Puzzle} puzzle */
function showPuzzle(puzzle) {
  byId("error").textContent = "";
  byId("puzzle").hidden = false;
  byId("statement").textContent = puzzle.words;
  byId("verdict").textContent = "Solving… You can play meanwhile.";
  fillForm(puzzle);
  const { play, solution, search } = (views = {
    play: new Play(puzzle),
    solution: new Solution(puzzle),
    search: new SearchView(puzzle),
  });
  library.answer(puzzle).then((answer) => {
    const lead = { solved: "The best plan takes", impossible: "Impossible:", undecided: "Undecided:" }[answer.status];
    byId("verdict").textContent = `${lead} ${answer.words}.`;
    [play, solution, search].forEach((view) => view.setAnswer(answer));
  });
  library.search(puzzle).then((record) => search.setSearch(record));
}

/** @param {Puzzle} puzzle */
function fillForm({ link, pots, goal, start, minimize, tap, drain }) {
  const classic = CLASSICS.some(([, other]) => other === link) ? link : "";
  const values = { classic, pots: pots.map((pot) => pot.capacity).join(", "), goal, start, minimize };
  Object.entries(values).forEach(([id, value]) => (field(id).value = value));
  [field("tap").checked, field("drain").checked] = [tap, drain];
}

/** @param {string} link */
function goTo(link) {
  if (location.hash === `#${link}`) openLink();
  else location.hash = link;
}

/** @param {SubmitEvent} event */
function submitForm(event) {
  event.preventDefault();
  const [pots, goal, start, minimize] = ["pots", "goal", "start", "minimize"].map((id) => field(id).value);
  try {
    goTo(library.linkFromForm(pots, goal, start, field("tap").checked, field("drain").checked, minimize));
  } catch (problem) {
    byId("error").textContent = `Check the ${inWords(problem)}.`;
  }
}

/** @param {string} shown */
function showView(shown) {
  views?.solution.pause();
  for (const view of VIEWS) {
    byId(view).hidden = view !== shown;
    byId(`${view}-tab`).ariaSelected = String(view === shown);
    byId(`${view}-tab`).tabIndex = view === shown ? 0 : -1;
  }
}

function wireUp() {
  byId("classic").append(new Option("Your own", ""), ...CLASSICS.map(([name, link]) => new Option(name, link)));
  byId("classic").onchange = () =>
    field("classic").value ? goTo(field("classic").value) : byId("setup").setAttribute("open", "");
  byId("form").onsubmit = submitForm;
  field("tap").checked = field("drain").checked = true;
  VIEWS.forEach((view, index) => {
    const tab = byId(`${view}-tab`);
    tab.onclick = () => showView(view);
    tab.onkeydown = ({ key }) => {
      const change = { ArrowRight: 1, ArrowLeft: VIEWS.length - 1 }[key];
      if (!change) return;
      const next = VIEWS[(index + change) % VIEWS.length];
      showView(next);
      byId(`${next}-tab`).focus();
    };
  });
  document.onkeydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (!isTyping && !ctrlKey && !metaKey && !altKey && !byId("play").hidden) views?.play.press(key.toLowerCase());
  };
  window.onhashchange = openLink;
  showView("play");
}

window.onunhandledrejection = ({ reason }) => (byId("error").textContent = `Something went wrong: ${inWords(reason)}.`);
library.load().then(() => {
  wireUp();
  openLink();
});
