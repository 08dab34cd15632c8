import type { Cells, Move } from "./board.js";
import type { TypeFn } from "./monad.js";
import type { MonadPinchSim, Msg } from "./server.js";

interface PromiseFn extends TypeFn {
  readonly applied: Promise<this["argument"]>;
}

/** Lets `pinchServer` run on promises. `ask` shows the cells to a player and returns their move. */
export function promiseMonad(
  ask: (msg: Msg, cells: Cells) => Move | Promise<Move>,
): MonadPinchSim<PromiseFn> {
  return {
    pure: (value) => Promise.resolve(value),
    bind: (promise, next) => promise.then(next),
    askPinch: async (msg, cells) => ask(msg, cells),
  };
}
