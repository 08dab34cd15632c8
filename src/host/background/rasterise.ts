import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

/** In pixels. WebAssembly never gives memory back, so one huge image would keep the process large. */
const LONGEST_SIDE = 2048;

/** Turns an SVG into a PNG of the size that it states. This module is loaded in a worker thread, on first use. */
export default function rasterise(svg: string): Uint8Array {
  const drawing = new Resvg(svg);
  try {
    const { width, height } = drawing;
    if (Math.max(width, height) > LONGEST_SIDE)
      throw new RangeError(
        `A picture may be ${LONGEST_SIDE} pixels a side at most, and this is ${width} by ${height}.`,
      );
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    // WebAssembly's memory is not garbage-collected.
    drawing.free();
  }
}
