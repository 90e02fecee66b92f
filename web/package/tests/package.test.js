import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { installPacked } from "./packed.js";

const project = installPacked();
const { load, LightsOutError } = await import(pathToFileURL(join(project, "entry.js")).href);
const engine = await load();

const cross = { board: ["010", "111", "010"] };
const endless = { rows: 123, columns: 123 };
const fromRoot = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });

test("solves a board, however it is given", () => {
  const result = engine.solve(cross);
  assert.equal(result.status, "optimal");
  assert.equal(JSON.stringify(result.presses), "[[0,0,0],[0,1,0],[0,0,0]]");
  const rows = cross.board.map((row) => Uint8Array.from(row, Number));
  for (const input of [cross.board, ".#.\n###\n.#.", rows, engine.convert(cross, "pbm")]) {
    assert.deepEqual(engine.solve(input), result);
  }
});

test("solves a graph with no board", () => {
  assert.deepEqual(engine.solve({ graph: "1 2\n1 3\n1 4" }).presses.flat(), [1, 0, 0, 0]);
});

test("checks answers and witnesses, and presses", () => {
  const result = engine.solve(cross);
  assert.deepEqual(engine.check(cross, result), { valid: true, count: 1 });
  assert.equal(engine.check(cross, "100/000/000").valid, false);
  assert.deepEqual(engine.press(cross, result.presses).board.flat(), Array(9).fill(0));
  const refusal = engine.solve("10");
  assert.equal(refusal.status, "unsolvable");
  assert.equal(engine.check("10", refusal).valid, true);
});

test("analyzes, explains, converts and lists presets", () => {
  const classic = { rows: 5, columns: 5 };
  assert.equal(engine.analyze(classic, { distribution: true }).worst_case, 15);
  assert.equal(engine.analyze({ ...classic, wrap: "both" }, { wrap: undefined }).nullity, 8);
  assert.equal(engine.explain(cross).result.count, 1);
  assert.equal(engine.chaseTable(classic).lines.length, 7);
  assert.deepEqual(engine.read(engine.convert(cross, "flip")).board, engine.read(cross).board);
  assert.equal(engine.layout({ preset: "cube" }).places.length, 54);
  assert.ok(engine.presets().some((preset) => preset.name === "dials"));
});

test("reports the seed that it chose", () => {
  const [level] = engine.generate({ preset: "classic" }, { presses: 9 }).levels;
  const again = engine.generate({ preset: "classic" }, { presses: 9, seed: level.meta.seed });
  assert.deepEqual(again.levels, [level]);
});

test("throws the place and the cause of bad input, and goes on", () => {
  const fails = (call, message) =>
    assert.throws(call, (error) => error instanceof LightsOutError && message.test(error.message));
  fails(() => engine.solve("010\n11\n010", { source: "a.txt" }), /^a\.txt, line 2/);
  fails(() => engine.solve(cross, { maxPresses: 3 }), /did you mean "max_presses"/);
  fails(() => engine.solve([[0, NaN, 1]]), /item 1 of a list is NaN/);
  fails(() => engine.solve([[0, undefined, 1]]), /item 1 of a list is undefined/);
  fails(() => engine.solve(undefined), /none given/);
  fails(() => engine.solve({ rows: 1e6, columns: 1e6 }), /memory/);
  fails(() => engine.solve({ rows: 1e6, columns: 1e6 }, { max_memory: 2 ** 50 }), /memory/);
  assert.equal(engine.solve(cross).count, 1);
});

test("tells of what it skipped", () => {
  const notes = [];
  engine.solve("My level\n010\n111\n010", { on_note: (note) => notes.push(note) });
  assert.match(notes.join(), /line 1/);
});

test("stops with its best answer when progress says so", () => {
  const result = engine.solve(endless, { time_limit: 0, on_progress: () => false });
  assert.equal(result.stopped, true);
  assert.notEqual(result.status, "optimal");
});

test("survives a callback that throws", () => {
  const on_progress = () => engine.solve(cross);
  assert.throws(() => engine.solve(endless, { time_limit: 0, on_progress }), /busy/);
  assert.equal(engine.solve(cross).count, 1);
});

test("gives the signature of the native build", () => {
  const workload = JSON.parse(fromRoot("tests/capi/workload.json"));
  let hash = 0x811c9dc5;
  const sign = (answer) => {
    for (const byte of Buffer.from(JSON.stringify(answer))) {
      hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
    }
    return answer;
  };
  for (const [call, { rows, columns, ...options }] of workload.calls) {
    const answer = sign(engine[call]({ rows, columns }, { ...options, time_limit: 0 }));
    answer.levels?.forEach((level) => sign(engine.solve(level, { time_limit: 0 })));
  }
  assert.equal(hash.toString(16).padStart(8, "0"), workload.signature);
});

test("has types that a strict project accepts", () => {
  copyFileSync(new URL("consumer.ts", import.meta.url), join(project, "consumer.ts"));
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const compiled = node(tsc, "--strict", "--module", "nodenext", "--lib", "es2022", "consumer.ts");
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(node("consumer.js").status, 0);
});

test("carries its licence, and runs the examples of the manual", () => {
  assert.ok(existsSync(join(project, "node_modules/lightsout/LICENSE")));
  for (const page of ["docs/library.md", "web/package/README.md"]) {
    const examples = [...fromRoot(page).matchAll(/^```js\n(.*?)^```\n\n```text\n(.*?)^```/gms)];
    assert.ok(examples.length > 0, page);
    for (const [, code, output] of examples) {
      writeFileSync(join(project, "example.js"), code);
      const { stdout, stderr } = node("example.js");
      assert.equal(stdout, output, stderr);
    }
  }
});
