// A picture cannot say which colour is which state. These are guesses, for the user to confirm.
import { colourOf } from "../../board/colours";
import { average, chroma, difference, nearest, toLab, type Lab } from "./colour";

/** This page's own lights, where a warm glow makes up about a fifth of each lit one. */
const OWN_COLOURS = Array.from({ length: 8 }, (_, state) => {
  const paint = colourOf(state);
  return toLab(state === 0 ? paint : average([paint, paint, paint, paint, [255, 235, 185]]));
});
const OWN_TOLERANCE = 20;

/** A state for each colour. `surround` is the colour around the board. */
export function likelyStates(colours: readonly Lab[], surround: Lab): number[] {
  const own = colours.map((colour) => nearest(OWN_COLOURS, colour));
  const isOwn = (colour: Lab): boolean =>
    OWN_COLOURS.some((c) => difference(c, colour) < OWN_TOLERANCE);
  const isPlain = colours.every(isGrey);
  if (!isPlain && colours.every(isOwn) && new Set(own).size === own.length) return own;
  if (colours.length === 1) return colours.map((colour) => Number(looksOn(colour, surround)));

  // A coloured light is off when it is dull. In black and white either may be meant, and off is
  // taken to be the one that blends in: white in Flip, whose window is pale.
  const order = [...colours].sort((a, b) => vividness(a) - vividness(b));
  if (!isPlain) order.push(...order.splice(1).reverse());
  else if (nearest(order, surround) > 0) order.reverse();
  return colours.map((colour) => order.indexOf(colour));
}

function isGrey(colour: Lab): boolean {
  return chroma(colour) < 8;
}

function vividness(colour: Lab): number {
  return colour[0] + chroma(colour);
}

function looksOn(colour: Lab, surround: Lab): boolean {
  return isGrey(colour) ? Math.abs(colour[0] - surround[0]) > 35 : vividness(colour) > 90;
}
