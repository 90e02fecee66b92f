import { load, type Engine } from "lightsout";

/** The page's own engine, for calls that never search. Searches go through `useJob`. */
export let engine: Engine;

export async function startEngine(): Promise<void> {
  engine = await load();
}
