// The words of a lesson.

import type { ChasePlan, Explanation } from "lightsout";
import type { Model } from "../puzzle/model";
import { counted, lightNoun, pressInWords } from "../puzzle/words";

export interface Narration {
  title: string;
  text: string;
  /** The lights to look at. */
  watched: number[];
}

function lineOf(model: Model, plan: ChasePlan, cell: number): number {
  return plan.by_columns ? cell % model.columns : Math.floor(cell / model.columns);
}

/** Such as "row 1", where all the cells lie in one line of the chase. */
export function sharedLine(model: Model, plan: ChasePlan, cells: number[]): string | undefined {
  const [line, ...others] = new Set(cells.map((cell) => lineOf(model, plan, cell)));
  if (line === undefined || others.length > 0) return undefined;
  return `${plan.by_columns ? "column" : "row"} ${line + 1}`;
}

export function introduction(model: Model, { chase, parity, result }: Explanation): Narration {
  const told = (title: string, text: string) => ({ title, text, watched: [] });
  if (result.status === "unsolvable") {
    return told("No solution", "Solve shows why, and what to check. Or try a random board here.");
  }
  if (!("count" in result)) return told("Out of time", "This board was not solved in time.");
  if (result.count === 0) return told("Already solved", "Tap some lights, or try a random board.");
  if (chase) {
    const [line, side] = chase.by_columns ? ["column", "to its right"] : ["row", "below it"];
    return told(
      "Chase the lights",
      `Put each light right with the button ${side}, one ${line} after another. What is left ` +
        "at the end tells you what to press at the start. Then chase once more.",
    );
  }
  if (parity) {
    return told(
      "Count along the lines",
      `Only the totals of rows and columns matter. The answer’s presses total ${parity.presses.rows.join(", ")} ` +
        `by row and ${parity.presses.columns.join(", ")} by column, as remainders by ${model.states}. ` +
        "For each light, add those two totals and how far it is past its goal: the remainder is how often to press it.",
    );
  }
  return told(
    "One press at a time",
    "These rules have no chase. The order of presses never matters, and " +
      `${counted(model.states, "press", "presses")} of one button undo each other.`,
  );
}

/** For the step with this index, from 0. One past the last is the ending. */
export function narrate(model: Model, explanation: Explanation, index: number): Narration {
  const { chase, steps, result } = explanation;
  const presses = steps[index]?.presses;
  if (!presses) {
    const count = "count" in result ? counted(result.count, "press", "presses") : "";
    const proof = result.status === "optimal" ? "the fewest possible" : "not proven the fewest";
    const text = chase
      ? `Order never matters, so leave out the presses that cancel. That leaves ${count}, ${proof}.`
      : `That took ${count}, ${proof}.`;
    return { title: "Solved", text, watched: [] };
  }
  const buttons = presses.map(([button]) => button);
  if (!chase) {
    const named = presses.slice(0, 8).map((press) => pressInWords(model, press));
    const text = `${named.join("; ")}${presses.length > named.length ? "; and more" : ""}.`;
    return { title: `Press the marked ${lightNoun(model)}`, text, watched: [] };
  }
  const line = sharedLine(model, chase, buttons) ?? "the marked lights";
  if (chase.fix.length > 0 && index === chase.steps_before_fix) {
    const last = sharedLine(model, chase, chase.last_lights) ?? "the outlined lights";
    return {
      title: "Read what is left",
      text: chase.leftover.some(Boolean)
        ? `Nothing can chase ${last}. The pattern there tells you what to press in ${line}: look it up in the table.`
        : `The chase alone would do, but the answer also presses these in ${line}.`,
      watched: chase.last_lights,
    };
  }
  const isAgain = chase.fix.length > 0 && index > chase.steps_before_fix;
  const stride = chase.by_columns ? 1 : model.columns;
  return {
    title: `${isAgain ? "Chase again" : "Chase"}: press in ${line}`,
    text: `Press ${chase.by_columns ? "to the right of" : "below"} each outlined light, until it is at its goal.`,
    watched: buttons.map((button) => button - stride).filter((cell) => cell >= 0),
  };
}
