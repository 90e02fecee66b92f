// Lists of cells in a link. Short ones are readable: a digit per cell, and `x` for none. Others are
// packed: `p`, the bits per cell, then base64url. With `q` for `p`, 0 is none and n + 1 is n.

import type { Cell } from "lightsout";

const base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const mostReadable = 100;

export function writeCells(cells: Cell[]): string {
  const highest = cells.reduce<number>((most, cell) => Math.max(most, cell ?? 0), 1);
  if (cells.length <= mostReadable && highest <= 9) return cells.map((c) => c ?? "x").join("");
  const shift = Number(cells.includes(null));
  const width = (highest + shift).toString(2).length;
  const bits = cells.map((cell) =>
    (cell === null ? 0 : cell + shift).toString(2).padStart(width, "0"),
  );
  const sextets = bits.join("").match(/.{1,6}/g) ?? [];
  const packed = sextets.map((sextet) => base64[parseInt(sextet.padEnd(6, "0"), 2)]);
  return `${shift ? "q" : "p"}${width}${packed.join("")}`;
}

/** `name` is what an error calls the list. */
export function readCells(text: string, count: number, name: string): Cell[] {
  const requireLength = (length: number, expected: number) => {
    if (length < expected) throw new Error(`its ${name} is cut short`);
    if (length > expected) throw new Error(`its ${name} is too long for its size`);
  };
  if (/^[\dx]*$/.test(text)) {
    requireLength(text.length, count);
    return [...text].map((digit) => (digit === "x" ? null : Number(digit)));
  }
  if (!/^[pq][1-8][\w-]*$/.test(text)) throw new Error(`its ${name} has stray characters`);
  const shift = Number(text[0] === "q");
  const width = Number(text[1]);
  requireLength(text.length - 2, Math.ceil((count * width) / 6));
  const bits = [...text.slice(2)]
    .map((letter) => base64.indexOf(letter).toString(2).padStart(6, "0"))
    .join("");
  return Array.from({ length: count }, (_, cell) => {
    const value = parseInt(bits.slice(cell * width, (cell + 1) * width), 2) - shift;
    return value < 0 ? null : value;
  });
}
