import { chroma, toLab, type Rgb } from "./colour";

/** Each name with the CIELAB hue angle at which it ends. */
const HUES: readonly (readonly [string, number])[] = [
  ["pink", 15],
  ["red", 48],
  ["orange", 76],
  ["yellow", 110],
  ["green", 175],
  ["cyan", 230],
  ["blue", 308],
  ["purple", 332],
];

/** A colour in words, for those who cannot see or tell apart the swatches. */
export function colourName(colour: Rgb): string {
  const lab = toLab(colour);
  const [lightness, a, b] = lab;
  const shade = lightness < 38 ? "Dark" : lightness < 70 ? "Medium" : "Bright";
  if (chroma(lab) < 9) {
    if (lightness > 90) return "White";
    return lightness < 12 ? "Black" : `${shade === "Bright" ? "Light" : shade} grey`;
  }
  const angle = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  return `${shade} ${HUES.find(([, end]) => angle < end)?.[0] ?? "pink"}`;
}
