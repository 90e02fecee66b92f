import type { Engine, Options, Puzzle } from "lightsout";
import { modelOf, requireFit } from "../puzzle/model";

export interface ImportInput {
  content: string | Uint8Array;
  source?: string;
  /** How to read a bare board. A puzzle with rules of its own ignores these. */
  reading: Pick<Options, "preset" | "states" | "first_state" | "lit">;
}

export interface Imported {
  puzzle: Puzzle;
  hasRules: boolean;
  notes: string[];
}

/** Whether it looks like a JSON puzzle or a Flip ID, in any encoding that the engine reads. */
function bringsRules(content: string | Uint8Array): boolean {
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  return /\{\s*["“]|\d+x\d+(:|%3A)[0-9a-f]{2}|\d+x\d+:[0-9a-f],/i.test(text.replaceAll("\0", ""));
}

export function* importJob(engine: Engine, input: ImportInput): Iterable<Imported> {
  const hasRules = bringsRules(input.content);
  const read = (options: Options): Imported => {
    const notes: string[] = [];
    const on_note = (note: string) => notes.push(note);
    const puzzle = engine.read(input.content, { ...options, source: input.source, on_note });
    requireFit(modelOf(puzzle));
    return { puzzle, hasRules, notes };
  };
  if (hasRules) return yield read({});
  try {
    yield read(input.reading);
  } catch {
    // The board may just be of another shape than the preset's.
    yield read({ ...input.reading, preset: undefined });
  }
}
