import type { Press } from "lightsout";
import { Outline } from "../board/Face";
import { layoutOf } from "../board/layout";
import { buttonsSitOnLights, type Model } from "../puzzle/model";
import { buttonName, lightName, signed, timesInSigns } from "../puzzle/words";

interface Props {
  model: Model;
  /** Lights with their amounts, or buttons with their presses. */
  items: Press[];
  of: "lights" | "presses";
}

const widestDrawn = 11;

/** Some lights or presses as a small board, or in words where that would be too small to read. */
export function Sketch({ model, items, of }: Props) {
  const amountOf = (by: number) => (of === "lights" ? signed(by) : timesInSigns(model, by));
  const nameOf = (at: number) => (of === "lights" ? lightName : buttonName)(model, at);
  const words = items
    .map(([at, by]) => (model.states > 2 ? `${nameOf(at)} (${amountOf(by)})` : nameOf(at)))
    .join("; ");
  const { places, light, width, height } = layoutOf(model);
  const hasPlaces = of === "lights" || buttonsSitOnLights(model);
  if (!hasPlaces || width > widestDrawn || height > 1.5 * widestDrawn) return <>{words}</>;
  const amounts = new Map(items);
  const drawn = places.filter(({ cell }) => model.cells[cell] !== null);
  return (
    <svg
      class={`sketch of-${of}`}
      style={{ "--width": width }}
      viewBox={`0 0 ${100 * width} ${100 * height}`}
      role="img"
      aria-label={words || "None"}
    >
      {drawn.map(({ cell, x, y }) => (
        <g key={cell} transform={`translate(${100 * x} ${100 * y})`}>
          <Outline shape={light} class={amounts.has(cell) ? "picked" : ""} />
          {model.states > 2 && <text>{amounts.get(cell)}</text>}
        </g>
      ))}
    </svg>
  );
}
