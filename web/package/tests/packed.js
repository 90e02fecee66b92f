import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** An empty project outside the checkout, with the package installed from `npm pack`. */
export function installPacked() {
  const project = mkdtempSync(join(tmpdir(), "lightsout-consumer-"));
  process.on("exit", () => rmSync(project, { recursive: true, force: true }));
  // The settings of the npm that runs the tests would tie these calls to the workspace.
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^npm_/.test(key)));
  const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, env, encoding: "utf8" });

  const source = fileURLToPath(new URL("..", import.meta.url));
  const tarball = npm(source, "pack", "--silent", "--pack-destination", project).trim();
  writeFileSync(join(project, "package.json"), '{"private": true, "type": "module"}');
  npm(project, "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
  writeFileSync(join(project, "entry.js"), 'export * from "lightsout";');
  return project;
}
