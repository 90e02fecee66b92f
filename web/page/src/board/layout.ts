import type { Layout, LightPlace } from "lightsout";
import { engine } from "../engine/engine";
import { puzzleOf, type Model } from "../puzzle/model";
import { presetOf } from "../puzzle/presets";
import { lightNoun } from "../puzzle/words";

const layouts = new Map<string, Layout>();
const mostKept = 24;

/** Where the lights lie. Holes have places too, but for those that belong to the preset's shape. */
export function layoutOf(model: Model): Layout {
  const { preset, rows, columns, flat } = model;
  const key = JSON.stringify([preset, rows, columns, flat]);
  let layout = layouts.get(key);
  if (!layout) {
    const cells = model.cells.map(() => 0);
    layout = engine.layout(puzzleOf({ ...model, cells, goal: 0, locked: undefined }));
    if (layouts.size >= mostKept) layouts.clear();
    layouts.set(key, layout);
  }
  if (lightNoun(model) === "dial") return { ...layout, light: "dial" };
  return layout.light === "dial" || flat ? { ...layout, light: "circle" } : layout;
}

export interface Caption {
  text: string;
  x: number;
  y: number;
}

/** The names of a solid's faces, each on a side of its face where there is room. */
export function faceCaptions(model: Model, layout: Layout): Caption[] {
  return (presetOf(model)?.faces ?? []).flatMap((text, face) => {
    const middle = face * model.columns + Math.floor(model.columns / 2);
    const centre = layout.places.find(({ cell }) => cell === middle);
    if (!centre) return [];
    const reach = Math.sqrt(model.columns) / 2;
    const spot = [
      { x: centre.x, y: centre.y - reach - 0.35 },
      { x: centre.x, y: centre.y + reach + 0.35 },
      { x: centre.x - reach - 0.85, y: centre.y },
      { x: centre.x + reach + 0.85, y: centre.y },
    ].find(
      ({ x, y }) =>
        x > 0 &&
        y > 0 &&
        x < layout.width &&
        y < layout.height &&
        layout.places.every((place) => Math.hypot(place.x - x, place.y - y) > 0.75),
    );
    return spot ? [{ text, ...spot }] : [];
  });
}

/** The light that an arrow key leads to: the nearest that way, and best straight ahead. */
export function neighbour(places: LightPlace[], from: LightPlace, dx: number, dy: number) {
  let best = from;
  let least = Infinity;
  for (const place of places) {
    const ahead = (place.x - from.x) * dx + (place.y - from.y) * dy;
    const aside = Math.abs((place.x - from.x) * dy - (place.y - from.y) * dx);
    const cost = ahead + 2.5 * aside;
    if (ahead > 0.1 && cost < least) [best, least] = [place, cost];
  }
  return best;
}
