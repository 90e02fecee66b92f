import { leastSquares } from "./leastSquares";

export interface Point {
  x: number;
  y: number;
}

/** Top left, top right, bottom right, bottom left. */
export type Corners = readonly [Point, Point, Point, Point];

/** Where a board lies in a picture, in pixels. */
export interface Grid {
  corners: Corners;
  rows: number;
  columns: number;
}

/** Takes a place on the board to its place in the picture. */
export type Mapping = (across: number, down: number) => Point;

export interface Match {
  board: Point;
  picture: Point;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function cornersOf(
  map: Mapping,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Corners {
  return [map(left, top), map(right, top), map(right, bottom), map(left, bottom)];
}

export function mapCorners(
  [a, b, c, d]: Corners,
  move: (corner: Point, index: number) => Point,
): Corners {
  return [move(a, 0), move(b, 1), move(c, 2), move(d, 3)];
}

/** Whether the corners run clockwise round a convex shape, as every view of a rectangle does. */
export function isConvex([a, b, c, d]: Corners): boolean {
  const turnsRight = (p: Point, q: Point, r: Point): boolean =>
    (q.x - p.x) * (r.y - q.y) - (q.y - p.y) * (r.x - q.x) > 1;
  return turnsRight(a, b, c) && turnsRight(b, c, d) && turnsRight(c, d, a) && turnsRight(d, a, b);
}

/** The perspective that takes the grid's cells, each one unit wide, into the picture. */
export function mappingOf({ corners: [a, b, c, d], rows, columns }: Grid): Mapping {
  return fitMapping([
    { board: { x: 0, y: 0 }, picture: a },
    { board: { x: columns, y: 0 }, picture: b },
    { board: { x: columns, y: rows }, picture: c },
    { board: { x: 0, y: rows }, picture: d },
  ]);
}

/**
 * The perspective that fits the matches best, by least squares. `stiffness` penalises
 * foreshortening, so that three matches are enough and a few noisy ones cannot bend the result.
 */
export function fitMapping(matches: readonly Match[], stiffness = 0): Mapping {
  const equations = matches.flatMap(({ board: { x: u, y: v }, picture: { x, y } }) => [
    [u, v, 1, 0, 0, 0, -u * x, -v * x, x],
    [0, 0, 0, u, v, 1, -u * y, -v * y, y],
  ]);
  equations.push([0, 0, 0, 0, 0, 0, stiffness, 0, 0], [0, 0, 0, 0, 0, 0, 0, stiffness, 0]);
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = leastSquares(equations, 8);
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return { x: (a * u + b * v + c) / depth, y: (d * u + e * v + f) / depth };
  };
}
