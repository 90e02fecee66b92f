import { Binding, type CallName } from "./binding.js";
import { toBytes } from "./encode.js";
import type { Engine, TextFormat } from "./engine.js";
import createModule from "./lightsout.js";
import type { Options } from "./options.js";
import type { GraphPuzzle, PuzzleInput, SizedPuzzle } from "./puzzle.js";

const decoder = new TextDecoder();
const parse = <Value>(json: Uint8Array) => JSON.parse(decoder.decode(json)) as Value;

/** The engine takes these as options, with no puzzle beside them. */
function isBoardless(puzzle: PuzzleInput): puzzle is SizedPuzzle | GraphPuzzle {
  if (typeof puzzle !== "object" || puzzle === null || "board" in puzzle) return false;
  return "rows" in puzzle || "columns" in puzzle || "graph" in puzzle;
}

/** The engine's own source of chance is missing from some hosts. */
const freshSeed = () => Math.floor(Math.random() * 2 ** 53);

export async function createEngine(wasm: ArrayBuffer | Uint8Array): Promise<Engine> {
  const binding = new Binding(await createModule({ wasmBinary: wasm }));

  function call(name: CallName, puzzle: PuzzleInput, options?: object, ...answer: Uint8Array[]) {
    if (!isBoardless(puzzle)) {
      return binding.call(name, [toBytes(puzzle, "puzzle"), ...answer], { ...options });
    }
    const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
    return binding.call(name, [null, ...answer], { ...puzzle, ...Object.fromEntries(given) });
  }

  function convert(puzzle: PuzzleInput, to: TextFormat, options?: Options): string;
  function convert(puzzle: PuzzleInput, to: "pbm", options?: Options): Uint8Array;
  function convert(puzzle: PuzzleInput, to: TextFormat | "pbm", options?: Options) {
    const bytes = call("convert", puzzle, { ...options, to });
    return to === "pbm" ? bytes : decoder.decode(bytes);
  }

  return {
    solve: (puzzle, options) => parse(call("solve", puzzle, options)),
    check: (puzzle, answer, options) =>
      parse(call("check", puzzle, options, toBytes(answer, "answer"))),
    press: (puzzle, presses, options) =>
      parse(call("press", puzzle, options, toBytes(presses, "presses"))),
    analyze: (puzzle, options) => parse(call("analyze", puzzle, options)),
    generate: (puzzle, options) =>
      parse(call("generate", puzzle, { ...options, seed: options?.seed ?? freshSeed() })),
    explain: (puzzle, options) => parse(call("explain", puzzle, options)),
    chaseTable: (puzzle, options) => parse(call("explain", puzzle, { ...options, table: true })),
    read: (puzzle, options) => parse(call("convert", puzzle, options)),
    convert,
    layout: (puzzle, options) => parse(call("layout", puzzle, options)),
    presets: () => parse(binding.call("presets", [])),
  };
}
