// Calls lightsout.h, and keeps its pointers out of everyone else's sight.

import { toBytes, toJson } from "./encode.js";
import { LightsOutError } from "./error.js";
import type { Module } from "./lightsout.js";
import type { Options, Progress } from "./options.js";

export type CallName =
  | "solve"
  | "check"
  | "press"
  | "analyze"
  | "generate"
  | "explain"
  | "convert"
  | "layout"
  | "presets";

const decoder = new TextDecoder();
const outOfMemory = () => new LightsOutError("", "there is not enough memory");

export class Binding {
  readonly #module: Module;
  readonly #engine: number;
  /** The call that is running. */
  #call?: { onProgress: Options["on_progress"]; thrown?: { error: unknown } };

  constructor(module: Module) {
    this.#module = module;
    this.#engine = module._lightsout_engine_new();
    const report = (_context: number, _fraction: number, json: number) => this.#report(json);
    module._lightsout_on_progress(this.#engine, module.addFunction(report, "iidi"), 0);
  }

  /** Each input is passed as a pointer and a size, and `null` as NULL. */
  call(name: CallName, inputs: (Uint8Array | null)[], options?: Options): Uint8Array {
    if (this.#call) throw new LightsOutError("on_progress", "the engine is busy with a call");
    const { on_progress, on_note, ...plain } = options ?? {};
    const module = this.#module;
    const allocated: number[] = [];
    const copy = (bytes: Uint8Array) => {
      const pointer = module._malloc(bytes.length + 1);
      if (!pointer) throw outOfMemory();
      allocated.push(pointer);
      module.HEAPU8.set(bytes, pointer);
      module.HEAPU8[pointer + bytes.length] = 0;
      return pointer;
    };

    let result = 0;
    try {
      const values = inputs.flatMap((bytes) => (bytes ? [copy(bytes), bytes.length] : [0, 0]));
      if (options) values.push(copy(toBytes(toJson(plain, "options"), "options")));
      const slot = copy(new Uint8Array(4));
      this.#call = { onProgress: on_progress };
      module[`_lightsout_${name}`](this.#engine, ...values, slot);
      result = module.HEAPU32[slot / 4] ?? 0;
      const { thrown } = this.#call;
      this.#call = undefined;
      if (thrown) throw thrown.error;
      return this.#take(result, on_note);
    } finally {
      this.#call = undefined;
      module._lightsout_result_free(result);
      allocated.forEach((pointer) => module._free(pointer));
    }
  }

  #take(result: number, onNote: Options["on_note"]): Uint8Array {
    const module = this.#module;
    if (!result) throw outOfMemory();
    for (let index = 0, note; (note = module._lightsout_result_note(result, index)); index++) {
      onNote?.(this.#text(note));
    }
    const start = module._lightsout_result_data(result);
    if (module._lightsout_result_error(result)) {
      const { place, cause } = JSON.parse(this.#text(start)) as { place: string; cause: string };
      throw new LightsOutError(place, cause);
    }
    return module.HEAPU8.slice(start, start + module._lightsout_result_size(result));
  }

  /** An exception must not unwind the engine's stack, so it stops the call and is thrown after. */
  #report(json: number): number {
    const call = this.#call;
    if (!call?.onProgress || call.thrown) return 0;
    try {
      return call.onProgress(JSON.parse(this.#text(json)) as Progress) === false ? 1 : 0;
    } catch (error) {
      call.thrown = { error };
      return 1;
    }
  }

  #text(start: number): string {
    const memory = this.#module.HEAPU8;
    return decoder.decode(memory.subarray(start, memory.indexOf(0, start)));
  }
}
