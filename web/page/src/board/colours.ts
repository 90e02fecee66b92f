export type Rgb = readonly [number, number, number];

const unlit: Rgb = [39, 44, 68];
const lit: Rgb[] = [
  [255, 197, 80],
  [255, 134, 120],
  [178, 156, 255],
  [134, 222, 150],
  [255, 160, 214],
  [140, 186, 255],
  [226, 226, 214],
];

/** Colours repeat past eight states; the number on the light tells them apart. */
export function colourOf(state: number): Rgb {
  return state === 0 ? unlit : (lit[(state - 1) % lit.length] ?? unlit);
}

export function cssColourOf(state: number): string {
  return `rgb(${colourOf(state).join(" ")})`;
}
