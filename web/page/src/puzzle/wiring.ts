import { filled, type Model, type WiredButton } from "./model";
import { clearOfHoles, keepingWires, resized } from "./edits";
import { cellsAfter } from "./presses";

/** A larger grid is wired only by a file. */
export const mostWiredLights = 400;

/** The buttons that a pattern stands for, found by pressing each on a dark board. */
export function buttonsOfPattern(model: Model): WiredButton[] {
  const dark: Model = { ...filled(model, 0), buttons: undefined, flat: false, locked: undefined };
  return model.cells.map((cell, button) => {
    const after = cell === null ? [] : cellsAfter(dark, [[button, 1]]);
    const lights = after.flatMap((amount, light) => (amount ? [light] : []));
    return { lights, amounts: lights.map((light) => after[light] ?? 0) };
  });
}

export function withButtonCount(model: Model, count: number): Model {
  const blank: WiredButton = { lights: [], amounts: [] };
  return clearOfHoles({
    ...model,
    buttons: Array.from({ length: count }, (_, button) => model.buttons?.[button] ?? blank),
    locked: model.locked && Array.from({ length: count }, (_, at) => model.locked?.[at] ?? 0),
  });
}

/** For one row of lights. Where each light had its own button, that stays so. */
export function withLightCount(model: Model, count: number): Model {
  const buttons = model.buttons?.map((button) => keepingWires(button, (light) => light < count));
  const next = { ...resized(model, 1, count), buttons };
  return buttons?.length === model.cells.length ? withButtonCount(next, count) : clearOfHoles(next);
}

export function withButton(model: Model, index: number, changes: Partial<WiredButton>): Model {
  const buttons = model.buttons?.map((old, at) => (at === index ? { ...old, ...changes } : old));
  return { ...model, buttons };
}

/** Taps run through +1, -1, +2, -2 and so on to nothing: the common amounts come first. */
export function withTurnedWire(model: Model, index: number, light: number, by: number): Model {
  const button = model.buttons?.[index];
  if (!button) return model;
  const order = Array.from({ length: model.states }, (_, turn) =>
    turn % 2 ? (turn + 1) / 2 : (model.states - turn / 2) % model.states,
  );
  const now = button.amounts[button.lights.indexOf(light)] ?? 0;
  const amount = order.at((order.indexOf(now) + by) % model.states) ?? 0;
  const { lights, amounts } = keepingWires(button, (other) => other !== light);
  const wires = amount ? { lights: [...lights, light], amounts: [...amounts, amount] } : {};
  return withButton(model, index, { lights, amounts, ...wires });
}
