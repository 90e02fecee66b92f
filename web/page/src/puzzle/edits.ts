// Changes to a puzzle's shape and rules. Each keeps as much of the rest as still fits.

import type { Cell, Press } from "lightsout";
import { buttonCount, buttonsSitOnLights, withCell, type Model, type WiredButton } from "./model";
import { presetOf } from "./presets";
import { cellsAfter, modulo, shortestWay } from "./presses";

export function resized(model: Model, rows: number, columns: number): Model {
  const crop = <Value>(cells: Value[], blank: Value): Value[] =>
    Array.from({ length: rows * columns }, (_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      const isKept = row < model.rows && column < model.columns;
      return isKept ? (cells[row * model.columns + column] as Value) : blank;
    });
  return {
    ...model,
    rows,
    columns,
    cells: crop(model.cells, 0),
    goal: Array.isArray(model.goal) ? crop(model.goal, 0) : model.goal,
    locked: model.buttons ? model.locked : model.locked && crop(model.locked, 0),
    preset: rows === 1 && presetOf(model)?.any_length ? model.preset : undefined,
  };
}

export function withStates(model: Model, states: number): Model {
  const fit = (state: number) => Math.min(state, states - 1);
  const fitAll = (cells: Cell[]) => cells.map((cell) => (cell === null ? null : fit(cell)));
  const { goal } = model;
  return {
    ...model,
    states,
    cells: fitAll(model.cells),
    goal: goal === "same" ? goal : Array.isArray(goal) ? fitAll(goal) : fit(goal),
    // "One back" stays one back.
    buttons: model.buttons?.map((button) => ({
      ...button,
      amounts: button.amounts.map((amount) => shortestWay(amount, model.states)),
    })),
  };
}

export function withPattern(model: Model, pattern: string): Model {
  const locked = buttonsSitOnLights(model) ? model.locked : undefined;
  return { ...model, pattern, locked, buttons: undefined, flat: false };
}

export function withTurnedLight(model: Model, cell: number, by: number): Model {
  return withCell(model, cell, modulo((model.cells[cell] ?? 0) + by, model.states));
}

export function goalCells({ goal, cells }: Model): Cell[] {
  if (Array.isArray(goal)) return goal;
  return cells.map((cell) => (cell === null ? null : goal === "same" ? 0 : goal));
}

/** A light's goal runs through the states, and then "any". */
export function withTurnedGoal(model: Model, cell: number, by: number): Model {
  const goal = [...goalCells(model)];
  const next = modulo((goal[cell] ?? model.states) + by, model.states + 1);
  goal[cell] = next === model.states ? null : next;
  return { ...model, goal };
}

export function withToggledLock(model: Model, button: number): Model {
  const locked = Array.from({ length: buttonCount(model) }, (_, at) => model.locked?.[at] ?? 0);
  locked[button] = locked[button] ? 0 : 1;
  return { ...model, locked };
}

export function keepingWires(button: WiredButton, keep: (light: number) => boolean): WiredButton {
  return {
    ...button,
    lights: button.lights.filter(keep),
    amounts: button.amounts.filter((_, wire) => keep(button.lights[wire] ?? 0)),
  };
}

/** A hole takes its wires with it, and its button if one sits there. */
export function clearOfHoles(model: Model): Model {
  const isHole = (cell: number) => model.cells[cell] === null;
  const isGone = (button: number) => buttonsSitOnLights(model) && isHole(button);
  return {
    ...model,
    locked: model.locked?.map((lock, button) => (isGone(button) ? 0 : lock)),
    buttons: model.buttons?.map((button, at) =>
      keepingWires(button, (light) => !isHole(light) && !isGone(at)),
    ),
  };
}

export function withToggledHole(model: Model, cell: number): Model {
  const state = model.cells[cell] === null ? 0 : null;
  const goal = Array.isArray(model.goal)
    ? model.goal.map((old, at) => (at === cell ? state : old))
    : model.goal;
  return clearOfHoles({ ...withCell(model, cell, state), goal });
}

/** Random presses on a solved board: any solvable board, without the wait for a par. */
export function shuffled(model: Model): Model {
  const goal = goalCells(model);
  const cells = model.cells.map((cell, at) => (cell === null ? null : (goal[at] ?? 0)));
  const presses = Array.from({ length: buttonCount(model) }, (_, button): Press => {
    const isOut = model.locked?.[button] || (buttonsSitOnLights(model) && cells[button] === null);
    return [button, isOut ? 0 : Math.floor(Math.random() * model.states)];
  });
  return { ...model, cells: cellsAfter({ ...model, cells }, presses) };
}
