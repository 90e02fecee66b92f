import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the build work from any sub-path.
  base: "./",
  build: { target: "es2022", modulePreload: false },
  worker: { format: "es" },
  // Bundling the engine ahead of time would part it from its .wasm file.
  optimizeDeps: { exclude: ["lightsout"] },
});
