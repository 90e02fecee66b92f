import type { Cell, Cells, Press } from "lightsout";
import { engine } from "../engine/engine";
import { buttonCount, flatten, perButton, puzzleOf, type Model } from "./model";

export function modulo(value: number, states: number): number {
  return ((value % states) + states) % states;
}

/** The same amount, as a backward one where that is shorter. */
export function shortestWay(amount: number, states: number): number {
  return 2 * amount > states ? amount - states : amount;
}

/** The buttons that an answer presses, in reading order. */
export function pressList(presses: Cells): Press[] {
  const list: Press[] = [];
  presses.flat().forEach((times, button) => times && list.push([button, times]));
  return list;
}

function totals(model: Model, presses: Press[]): Cells {
  const sums = new Array<number>(buttonCount(model)).fill(0);
  for (const [button, times] of presses) {
    sums[button] = modulo((sums[button] ?? 0) + times, model.states);
  }
  return perButton(model, sums);
}

export function cellsAfter(model: Model, presses: Press[]): Cell[] {
  if (presses.length === 0) return model.cells;
  return flatten(engine.press(puzzleOf(model), totals(model, presses)).board, model.firstState);
}

export function isSolved(model: Model): boolean {
  return engine.check(puzzleOf(model), totals(model, [])).valid;
}
