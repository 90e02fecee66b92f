import { load, type Engine } from "lightsout";

/** The page's own engine, for calls that never search. Searches go through `useJob`. */
export let engine: Engine;

/** Kept for each new worker, so that cancelling needs no network. */
export let wasm: ArrayBuffer | undefined;

export async function startEngine(bytes?: ArrayBuffer): Promise<void> {
  wasm = bytes;
  engine = await load({ wasm });
}
