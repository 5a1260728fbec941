// What the Rust side sends. Amounts are text, and a move is its place in `Puzzle.moves`.

export interface Move {
  name: string;
  /** Null is the tap. */
  from: number | null;
  /** Null is the drain. */
  to: number | null;
}

export interface Puzzle {
  link: string;
  words: string;
  pots: { capacity: string; height: number }[];
  moves: Move[];
  goal: string;
  start: string;
  tap: boolean;
  drain: boolean;
  minimize: string;
}

export interface Position {
  pots: { held: string; level: number }[];
  name: string;
  key: string;
  spent: string;
  /** Whether the last move shifted any water. */
  shifted: boolean;
  solved: boolean;
}

export interface Answer {
  status: "solved" | "impossible" | "undecided";
  /** What the best plan spends, or why there is none. */
  words: string;
  sum: string | null;
  steps: number[];
  /** The whole plan in summary, if `steps` is only its beginning. */
  phases: string[];
  diagram: { svg: string; notes: string } | null;
}

export interface Try {
  move: string;
  result: "new" | "known" | "no_change" | "waiting";
  state: number | null;
}

export interface Search {
  /** Whether water is the cost, so that the cheapest state goes first. */
  byCost: boolean;
  whole: boolean;
  states: { name: string; key: string; layer: string; parent: number | null; move: string | null; tried: Try[] }[];
  path: number[];
}
