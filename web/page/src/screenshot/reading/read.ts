// From a picture and a grid to groups of cells, each with a guess at its state.
import { cellColours, surroundColour } from "./cells";
import { average, chroma, difference, nearest, toLab, type Lab, type Rgb } from "./colour";
import { groupings, likelyCount } from "./groups";
import { evenOut } from "./lighting";
import type { Grid } from "./perspective";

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
}

export interface Grouping {
  /** In the likely order of their states. */
  groups: Group[];
  /** Cells nearly as close to another group as to their own. */
  unsure: Set<number>;
  /** Whether a board of one colour is more likely on than off. */
  allOn: boolean;
}

export function readCells(image: ImageData, grid: Grid): Reading {
  const seen = cellColours(image, grid);
  const colours = evenOut(seen, grid.rows, grid.columns).map(toLab);
  const all = groupings(colours);
  const surround = toLab(surroundColour(image, grid));
  return { seen, colours, surround, groupings: all, likelyCount: likelyCount(all, colours) };
}

export function groupCells(reading: Reading, count: number): Grouping {
  const centres = inStateOrder(reading.groupings[count - 1] ?? [], reading.surround);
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
    .filter((cells) => cells.length > 0)
    .map((cells) => ({ cells, colour: average(cells.map((i) => reading.seen[i] ?? [0, 0, 0])) }));
  const allOn = groups.length === 1 && centres.every((c) => looksOn(c, reading.surround));
  return { groups, unsure, allOn };
}

function isGrey(colour: Lab): boolean {
  return chroma(colour) < 8;
}

function vividness(colour: Lab): number {
  return colour[0] + chroma(colour);
}

/**
 * A coloured light is off when it is dull. In black and white either may be meant, and off is
 * taken to be the one that blends in: white in Flip, whose window is pale.
 */
function inStateOrder(centres: readonly Lab[], surround: Lab): Lab[] {
  const sorted = [...centres].sort((a, b) => vividness(a) - vividness(b));
  if (centres.every(isGrey)) return nearest(sorted, surround) > 0 ? sorted.reverse() : sorted;
  return [...sorted.slice(0, 1), ...sorted.slice(1).reverse()];
}

function looksOn(colour: Lab, surround: Lab): boolean {
  return isGrey(colour) ? Math.abs(colour[0] - surround[0]) > 35 : vividness(colour) > 90;
}
