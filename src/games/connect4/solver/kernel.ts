import { readFileSync } from "node:fs";

/** The exports of kernel/index.ts. */
export interface Kernel {
  reserve(bits: number): number;
  forget(): void;
  probe(mine: bigint, theirs: bigint, target: number, nodes: number): number;
  nodesLeft(): number;
}

// Node has this global, but only the browser's type library declares it.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** Reads a file by its path from the package's root, which is four folders above this file in both src/ and dist/. */
export function readPackaged(path: string, madeBy: string): Buffer {
  try {
    return readFileSync(new URL(`../../../../${path}`, import.meta.url));
  } catch (cause) {
    throw new Error(`The Connect Four solver cannot read ${path}. Make it with \`${madeBy}\`.`, { cause });
  }
}

/**
 * Loads the WebAssembly search. Its transposition table has 1 MiB for late positions and `mebibytes`, a power of two,
 * for early ones.
 */
export function loadKernel(mebibytes: number): Kernel {
  const code = new WebAssembly.Module(readPackaged("dist/solver/kernel.wasm", "npm run build"));
  const kernel = new WebAssembly.Instance(code).exports;
  if (!kernel.reserve(16 + Math.log2(mebibytes))) {
    throw new Error(`There is no room for the Connect Four solver's table of ${mebibytes} MiB.`);
  }
  return kernel;
}
