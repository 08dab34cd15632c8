import { KERNEL_PATH, readPackaged } from "./files.js";

/** The functions that the WebAssembly search exports. Its source is kernel/index.ts. */
export interface Kernel {
  reserve(bits: number): number;
  forget(): void;
  probe(mine: bigint, theirs: bigint, target: number, nodes: number): number;
  nodesLeft(): number;
}

// Node has the `WebAssembly` global, but TypeScript declares it only in the browser's type library, which this project
// does not load.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/**
 * Loads the WebAssembly search. Its cache of results (transposition table) takes `mebibytes`, a power of two, for early
 * positions, plus 1 MiB for late ones.
 */
export function loadKernel(mebibytes: number): Kernel {
  const code = new WebAssembly.Module(readPackaged(KERNEL_PATH, "npm run build"));
  const kernel = new WebAssembly.Instance(code).exports;
  if (!kernel.reserve(16 + Math.log2(mebibytes))) {
    throw new Error(`There is no room for the Connect Four solver's table of ${mebibytes} MiB.`);
  }
  return kernel;
}
