import { findGrid } from "./reading/lattice";

addEventListener("message", ({ data }: MessageEvent<ImageData>) => postMessage(findGrid(data)));
