// What the page shows of a board with no solution.

import type { Cell, Cells } from "lightsout";
import type { Mark, Marks } from "../board/marks";
import { goalCells } from "../puzzle/edits";
import type { Model } from "../puzzle/model";
import { modulo, pressList } from "../puzzle/presses";
import { counted, hasNumbers, lightNoun } from "../puzzle/words";
import type { Answer } from "./useAnswer";

export interface Correction {
  cell: number;
  state: number;
}

/** Alternatives where the answer has `suspects`; otherwise changes to be made together. */
export function correctionsOf({ model, suspects, repair }: Answer): Correction[] {
  if (suspects) return suspects;
  return pressList(repair?.change ?? []).map(([cell, by]) => ({
    cell,
    state: modulo((model.cells[cell] ?? 0) + by, model.states),
  }));
}

export function evidenceMarks(answer: Answer, witness: Cells): Marks[] {
  const weights = pressList(witness).map(([cell, weight]): [number, Mark] => [
    cell,
    hasNumbers(answer.model)
      ? { kind: "witness", text: `◆${weight}`, words: `weight ${weight} in the proof` }
      : { kind: "witness", words: "in the proof" },
  ]);
  const doubt: Mark = { kind: "suspect", words: "check this one" };
  return [new Map(weights), new Map(correctionsOf(answer).map(({ cell }) => [cell, doubt]))];
}

export function argumentOf(model: Model, witness: Cells): string {
  const weights = pressList(witness);
  const sum = (cells: Cell[]) =>
    weights.reduce((all, [at, weight]) => all + weight * ((cells[at] ?? 0) + model.firstState), 0);
  const [now, wanted] = [sum(model.cells), sum(goalCells(model))];
  const noun = lightNoun(model);
  if (hasNumbers(model)) {
    return (
      `Multiply each ${noun} marked ◆ by the weight on it, add them up, and divide by ` +
      `${model.states}. No press changes the remainder. Your board leaves ${now % model.states}, ` +
      `but the goal leaves ${wanted % model.states}.`
    );
  }
  if (weights.length === 1)
    return "No press changes the light marked ◆, and it is not at its goal.";
  const parity = (count: number) => (count % 2 ? "odd" : "even");
  const goal = model.goal === "same" ? "an even number" : `${wanted}, which is ${parity(wanted)}`;
  return (
    `Every press flips an even number of the ${counted(weights.length, "light")} marked ◆. ` +
    `${now} of them ${now === 1 ? "is" : "are"} on, so that number stays ${parity(now)} ` +
    `whatever you press. The goal needs ${goal}.`
  );
}
