// From a picture and a grid to groups of cells, each with a guess at its state.
import { cellColours, surroundColour } from "./cells";
import { average, difference, nearest, toLab, type Lab, type Rgb } from "./colour";
import { groupings, likelyCount } from "./groups";
import { evenOut } from "./lighting";
import type { Grid } from "./perspective";
import { likelyStates } from "./states";

export interface Reading {
  /** Each cell's colour in the picture, and as it would be under even light. */
  seen: Rgb[];
  colours: Lab[];
  surround: Lab;
  /** The groups' colours for one group, two groups, and so on. */
  groupings: Lab[][];
  likelyCount: number;
}

export interface Group {
  colour: Rgb;
  cells: number[];
  likelyState: number;
}

export interface Grouping {
  /** In the likely order of their states. */
  groups: Group[];
  /** Cells nearly as close to another group as to their own. */
  unsure: Set<number>;
}

export function readCells(image: ImageData, grid: Grid): Reading {
  const seen = cellColours(image, grid);
  const colours = evenOut(seen, grid.rows, grid.columns).map(toLab);
  const all = groupings(colours);
  const surround = toLab(surroundColour(image, grid));
  return { seen, colours, surround, groupings: all, likelyCount: likelyCount(all, colours) };
}

export function groupCells(reading: Reading, count: number): Grouping {
  const centres = reading.groupings[count - 1] ?? [];
  const states = likelyStates(centres, reading.surround);
  const members = centres.map((): number[] => []);
  const unsure = new Set<number>();
  reading.colours.forEach((colour, cell) => {
    members[nearest(centres, colour)]?.push(cell);
    const [own = 0, next = Infinity] = centres
      .map((centre) => difference(centre, colour))
      .sort((a, b) => a - b);
    if (next < 2 * own) unsure.add(cell);
  });
  const groups = members
    .map((cells, index) => ({
      cells,
      colour: average(cells.map((cell) => reading.seen[cell] ?? [0, 0, 0])),
      likelyState: states[index] ?? 0,
    }))
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => a.likelyState - b.likelyState);
  return { groups, unsure };
}
