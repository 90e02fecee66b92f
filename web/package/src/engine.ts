import type { AnalyzeOptions, GenerateOptions, Options, SolveOptions } from "./options.js";
import type { CellsInput, Layout, Preset, Puzzle, PuzzleInput } from "./puzzle.js";
import type { Analysis, ChaseTable, Explanation, Levels, Result, Verdict } from "./results.js";

export type TextFormat = "text" | "csv" | "json" | "flip" | "svg";

export interface LoadOptions {
  /** The content of `lightsout/lightsout.wasm`, for a host that serves it in its own way. */
  wasm?: ArrayBuffer | Uint8Array;
}

/**
 * Calls are synchronous, so run long searches in a worker. "Unsolvable" is an answer; bad input
 * throws `LightsOutError`.
 */
export interface Engine {
  /** The fewest presses, or the proof that there is no solution. */
  solve(puzzle: PuzzleInput, options?: SolveOptions): Result;
  /** Verifies presses, or a result's presses or witness, with code that no solver shares. */
  check(puzzle: PuzzleInput, answer: Result | CellsInput, options?: Options): Verdict;
  /** The puzzle after the presses, whether their buttons are locked or not. */
  press(puzzle: PuzzleInput, presses: CellsInput, options?: Options): Puzzle;
  /** What holds for every board under the puzzle's rules. */
  analyze(puzzle: PuzzleInput, options?: AnalyzeOptions): Analysis;
  /** Solvable levels with a proven par, under the puzzle's rules. */
  generate(puzzle: PuzzleInput, options?: GenerateOptions): Levels;
  /** How a person would solve the puzzle, or how to repair one with no solution. */
  explain(puzzle: PuzzleInput, options?: Options): Explanation;
  /** The card that players carry. Throws for rules that cannot be chased. */
  chaseTable(puzzle: PuzzleInput, options?: Options): ChaseTable;
  /** Any input as a JSON puzzle, with its rules spelt out and its cells as numbers. */
  read(puzzle: PuzzleInput, options?: Options): Puzzle;
  /** Throws where the format would lose part of the puzzle. */
  convert(puzzle: PuzzleInput, to: TextFormat, options?: Options): string;
  convert(puzzle: PuzzleInput, to: "pbm", options?: Options): Uint8Array;
  /** Where to draw each light: in the preset's shape, as a grid, or as a list in lines. */
  layout(puzzle: PuzzleInput, options?: Options): Layout;
  presets(): Preset[];
}
