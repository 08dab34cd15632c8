import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

/** Turns an SVG into a PNG of the size that it states. This module is loaded in a worker thread, on first use. */
export default function rasterise(svg: string): Uint8Array {
  const drawing = new Resvg(svg);
  try {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    // WebAssembly's memory is not garbage-collected.
    drawing.free();
  }
}
