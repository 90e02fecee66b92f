// Finds a board as patches of like size that lie on a lattice. From one patch and its neighbours
// to the right and below, a perspective predicts where more cells should be, and each one found
// sharpens the prediction. So skew, round lights, gaps and holes need no rules of their own.
import { findPatches, type Patch } from "./patches";
import { cornersOf, distance, fitMapping, mapCorners } from "./perspective";
import type { Grid, Mapping, Match, Point } from "./perspective";

interface Site extends Match {
  picture: Patch;
}

type Search = (centre: Point, radius: number) => Patch[];

/** Bounds the work on a busy photo. Large patches are tried first. */
const MOST_SEEDS = 400;
/** How far a cell may lie from its predicted place, in cells. */
const SLACK = 0.15;
/** Steps of two leap a hole, or a cell that made no patch. */
const STEPS = [-2, -1, 0, 1, 2].flatMap((x) =>
  [-2, -1, 0, 1, 2].filter((y) => Math.abs(x) + Math.abs(y) <= 2).map((y) => ({ x, y })),
);

/** Enough cells to fix a perspective well. */
const MOST_FITTED = 600;

/**
 * The most prominent board in the picture, if there is one. A small copy is quicker to search and
 * has less noise, so the whole picture is searched only when the copy shows no large board.
 */
export function findGrid(picture: ImageData, small: ImageData): Grid | null {
  const scale = picture.width / small.width;
  const sites = bestLattice(small);
  const covered = sites.reduce((sum, site) => sum + site.picture.size ** 2, 0);
  const convincing = sites.length >= 16 && covered > 0.05 * small.width * small.height;
  if (scale > 1.2 && !convincing) {
    const fine = bestLattice(picture);
    if (merit(fine) > 2 * scale * merit(sites)) return gridAround(fine);
  }
  if (sites.length === 0) return null;
  const grid = gridAround(sites);
  const enlarge = ({ x, y }: Point): Point => ({
    x: scale * x,
    y: (picture.height / small.height) * y,
  });
  return { ...grid, corners: mapCorners(grid.corners, enlarge) };
}

function bestLattice(image: ImageData): Site[] {
  const patches = findPatches(image).sort((a, b) => b.size - a.size);
  const search = searchAmong(patches);
  const explained = new Set<Patch>();
  let best: Site[] = [];
  let seeds = 0;
  for (const seed of patches) {
    if (explained.has(seed)) continue;
    if (++seeds > MOST_SEEDS) break;
    const sites = grow(firstSites(seed, search), search);
    if (merit(sites) > merit(best)) best = sites;
    if (sites.length < 16) continue;
    for (const { picture } of sites) {
      for (const twin of search(picture, SLACK * picture.size)) explained.add(twin);
    }
  }
  return withoutStrays(best);
}

function searchAmong(patches: readonly Patch[]): Search {
  const bucketOf = (coordinate: number): number => Math.floor(coordinate / 32);
  const buckets: Patch[][][] = [];
  for (const patch of patches) {
    ((buckets[bucketOf(patch.y)] ??= [])[bucketOf(patch.x)] ??= []).push(patch);
  }
  const within = <T>(list: T[], middle: number, radius: number): T[] =>
    list.slice(Math.max(0, bucketOf(middle - radius)), Math.max(0, bucketOf(middle + radius) + 1));
  return (centre, radius) =>
    within(buckets, centre.y, radius)
      .flatMap((row) => within(row, centre.x, radius).flat())
      .filter((patch) => distance(patch, centre) <= radius);
}

function closest(patches: Patch[], to: Point): Patch | undefined {
  return patches.sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** Whether a patch has about the seed's shape, and its size times `scale`. */
function alike(patch: Patch, seed: Patch, scale = 1): boolean {
  const near = (a: number, b: number): boolean => a < 1.4 * b && b < 1.4 * a;
  return near(patch.size, scale * seed.size) && near(patch.aspect, seed.aspect);
}

function firstSites(seed: Patch, search: Search): Site[] {
  const around = search(seed, 2.2 * seed.size).filter((patch) => alike(patch, seed));
  const sites = [{ board: { x: 0, y: 0 }, picture: seed }];
  for (const board of [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]) {
    const ahead = around.filter((patch) => {
      const along = (patch.x - seed.x) * board.x + (patch.y - seed.y) * board.y;
      return along > 0.6 * seed.size && along > 0.85 * distance(patch, seed);
    });
    const picture = closest(ahead, seed);
    if (picture) sites.push({ board, picture });
  }
  return sites;
}

function fit(sites: readonly Site[]): Mapping {
  const [first, second] = sites as [Site, Site];
  const pitch = distance(first.picture, second.picture) / distance(first.board, second.board);
  const { rows, columns } = extent(sites);
  const stride = Math.ceil(sites.length / MOST_FITTED);
  if (rows > 1 && columns > 1)
    return fitMapping(
      sites.filter((_, i) => i % stride === 0),
      pitch,
    );
  // One line of cells says nothing of the other direction, so take the cells to be square.
  const beside = sites.map(({ board, picture }) => ({
    board: {
      x: board.x - (second.board.y - first.board.y),
      y: board.y + (second.board.x - first.board.x),
    },
    picture: {
      x: picture.x - (second.picture.y - first.picture.y),
      y: picture.y + (second.picture.x - first.picture.x),
    },
  }));
  return fitMapping([...sites, ...beside], pitch);
}

function cellSize(map: Mapping, { x, y }: Point): number {
  return Math.sqrt(distance(map(x, y), map(x + 1, y)) * distance(map(x, y), map(x, y + 1)));
}

function grow(sites: Site[], search: Search): Site[] {
  if (sites.length < 2) return [];
  const seed = (sites[0] as Site).picture;
  const key = ({ x, y }: Point): number => 4096 * y + x;
  const taken = new Set(sites.map(({ board }) => key(board)));
  for (let done = 0; done < sites.length;) {
    const map = fit(sites);
    const sizeAtSeed = cellSize(map, { x: 0, y: 0 });
    const frontier = sites.slice(done);
    done = sites.length;
    for (const from of frontier) {
      for (const step of STEPS) {
        const board = { x: from.board.x + step.x, y: from.board.y + step.y };
        if (taken.has(key(board))) continue;
        const expected = map(board.x, board.y);
        const size = cellSize(map, board);
        // Near its horizon a perspective would squeeze endless cells into one patch.
        if (size < 4) continue;
        const found = search(expected, SLACK * size).filter((p) =>
          alike(p, seed, size / sizeAtSeed),
        );
        const picture = closest(found, expected);
        if (!picture) continue;
        taken.add(key(board));
        sites.push({ board, picture });
      }
    }
  }
  return sites;
}

/**
 * A toolbar beside the board can pass for one more line of cells. It gives itself away by lying
 * less exactly on the lattice than the board does, and by leaving gaps.
 */
function withoutStrays(sites: Site[]): Site[] {
  const { x, y, rows, columns } = extent(sites);
  for (const [axis, at, length] of [
    ["x", x, rows],
    ["x", x + columns - 1, rows],
    ["y", y, columns],
    ["y", y + rows - 1, columns],
  ] as const) {
    const line = sites.filter(({ board }) => board[axis] === at);
    const rest = sites.filter(({ board }) => board[axis] !== at);
    if (line.length === length || rest.length < 5) continue;
    const map = fit(rest);
    const miss = ({ board, picture }: Site): number =>
      distance(map(board.x, board.y), picture) / cellSize(map, board);
    const usual = rest.reduce((sum, site) => sum + miss(site), 0) / rest.length;
    if (line.every((site) => miss(site) > Math.max(0.04, 4 * usual))) return withoutStrays(rest);
  }
  return sites;
}

function extent(sites: readonly Site[]): Point & { rows: number; columns: number } {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { board } of sites) {
    x = Math.min(x, board.x);
    y = Math.min(y, board.y);
    right = Math.max(right, board.x);
    bottom = Math.max(bottom, board.y);
  }
  return { x, y, rows: bottom - y + 1, columns: right - x + 1 };
}

/** Many large cells that fill their rectangle. Letters and buttons line up too, but sparsely. */
function merit(sites: readonly Site[]): number {
  if (sites.length < 4) return 0;
  const { rows, columns } = extent(sites);
  const filled = sites.length / (rows * columns);
  return filled < 0.4 ? 0 : filled * sites.reduce((sum, { picture }) => sum + picture.size, 0);
}

function gridAround(sites: readonly Site[]): Grid {
  const { x, y, rows, columns } = extent(sites);
  const corners = cornersOf(fit(sites), x - 0.5, y - 0.5, x + columns - 0.5, y + rows - 0.5);
  return { corners, rows, columns };
}
