import { createEngine } from "./create.js";
import type { Engine, LoadOptions } from "./engine.js";

export * from "./exports.js";

async function download(): Promise<ArrayBuffer> {
  // Bundlers know this form, and ship the file.
  const address = new URL("./lightsout.wasm", import.meta.url);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href} did not load: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** Starts an engine. Keep it for many calls. */
export async function load(options: LoadOptions = {}): Promise<Engine> {
  return createEngine(options.wasm ?? (await download()));
}
