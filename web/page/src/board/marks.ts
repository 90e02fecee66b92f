import type { Press } from "lightsout";
import type { Model } from "../puzzle/model";
import { timesInSigns, timesInWords } from "../puzzle/words";

/** Something drawn on a light or a button. */
export interface Mark {
  kind: "press" | "now" | "later" | "witness" | "suspect" | "watch";
  /** Drawn with it. */
  text?: string;
  /** Read out with the light's name. */
  words: string;
}

export type Marks = ReadonlyMap<number, Mark>;

export function pressMarks(model: Model, presses: Press[], kind: Mark["kind"]): Map<number, Mark> {
  const verb = kind === "now" ? "press now" : "press";
  return new Map(
    presses.map(([button, times]) => [
      button,
      model.states > 2
        ? { kind, text: timesInSigns(model, times), words: `${verb} ${timesInWords(model, times)}` }
        : { kind, words: verb },
    ]),
  );
}
