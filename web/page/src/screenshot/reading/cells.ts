import { pixelAt, type Rgb } from "./colour";
import { mappingOf, type Grid } from "./perspective";

/**
 * Where to look in a cell, from its middle. Games draw their marks in the middle, lights may be
 * round, and the corners may be a little off, so the probes lie on rings in between.
 */
const PROBES = [0.2, 0.28, 0.31, 0.34, 0.37].flatMap((radius, ring) =>
  Array.from({ length: 7 }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.4 * ring)) / 7;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }),
);

/** The colour of each cell, in reading order. */
export function cellColours(image: ImageData, grid: Grid): Rgb[] {
  const map = mappingOf(grid);
  return Array.from({ length: grid.rows * grid.columns }, (_, cell) => {
    const across = (cell % grid.columns) + 0.5;
    const down = Math.floor(cell / grid.columns) + 0.5;
    return median(PROBES.map(({ x, y }) => pixelAt(image, map(across + x, down + y))));
  });
}

/** The colour of what lies just outside the grid. */
export function surroundColour(image: ImageData, grid: Grid): Rgb {
  const map = mappingOf(grid);
  const { rows, columns } = grid;
  const margin = 0.15;
  const places = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((part) => [
    map(part * columns, -margin),
    map(part * columns, rows + margin),
    map(-margin, part * rows),
    map(columns + margin, part * rows),
  ]);
  return median(places.map((place) => pixelAt(image, place)));
}

/** Unlike a mean, this ignores a mark that covers fewer than half of the probes. */
function median(colours: readonly Rgb[]): Rgb {
  const middle = (channel: 0 | 1 | 2): number =>
    new Uint8Array(colours.map((colour) => colour[channel])).sort()[colours.length >> 1] ?? 0;
  return [middle(0), middle(1), middle(2)];
}
