import { findGrid } from "./reading/lattice";

addEventListener("message", ({ data }: MessageEvent<[ImageData, ImageData]>) =>
  postMessage(findGrid(...data)),
);
