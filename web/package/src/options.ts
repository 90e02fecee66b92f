// Options are named as the command's flags are, with `_` for `-`.

import type { CellsInput, Wrap } from "./puzzle.js";

export interface Progress {
  /** The method at work. */
  task: string;
  /** From 0 to 1. */
  fraction: number;
  elapsed_seconds: number;
  /** The lowest count of presses found so far. */
  best_count?: number;
  seconds_left?: number;
}

/** Every call takes these. A rule given here overrides the puzzle's own. */
export interface Options {
  preset?: string;
  pattern?: string;
  wrap?: Wrap;
  states?: number;
  first_state?: number;
  reversible?: boolean;
  /** `off`, `on`, `same`, a state, or a board with `?` for a free light. */
  goal?: CellsInput | number;
  /** A board with 1 for a button that cannot be pressed. */
  locked?: CellsInput;
  /** Typed wiring, such as `"1,2; 1,2,3; 2,3:-1"`, in which lights count from 1. */
  buttons?: string;
  /** An edge list, or graph6. */
  graph?: string;
  /** The symbols that mean "on" in a text board. */
  lit?: string;
  /** What messages call the input, such as a file's name. */
  source?: string;

  /** Seconds; 0 is no limit. By default a search for the fewest presses gets 10. */
  time_limit?: number;
  /** Bytes. Work that needs more is refused. */
  max_memory?: number;
  /** Called a few times a second during long work. Return `false` to stop with the best answer. */
  on_progress?: (progress: Progress) => unknown;
  /** Told of anything that was skipped or left out, such as a title above a board. */
  on_note?: (note: string) => void;
}

export interface SolveOptions extends Options {
  /** Take any solution, and skip the search for the fewest presses. */
  any?: boolean;
  max_presses?: number;
  method?: string;
}

export interface AnalyzeOptions extends Options {
  quiet_patterns?: boolean;
  distribution?: boolean;
}

export interface GenerateOptions extends Options {
  /** The par, or the ends of a rising ladder. Without it, any solvable board is as likely. */
  presses?: number | [least: number, most: number];
  /** The default is one level per par. */
  count?: number;
  /** Below 2^53. Without it one is chosen, and reported in each level's `meta`. */
  seed?: number;
  generator?: number;
  symmetric?: boolean;
  unique?: boolean;
}
