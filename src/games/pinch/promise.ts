import type { Cells, Move } from "./board.js";
import type { TypeFn } from "./monad.js";
import type { MonadPinchSim, Msg } from "./server.js";

interface PromiseFn extends TypeFn {
  readonly applied: Promise<this["argument"]>;
}

/** The game as a conversation, in which `ask` shows a player the cells and gets their move. */
export function promiseMonad(
  ask: (msg: Msg, cells: Cells) => Move | Promise<Move>,
): MonadPinchSim<PromiseFn> {
  return {
    pure: (value) => Promise.resolve(value),
    bind: (promise, next) => promise.then(next),
    askPinch: async (msg, cells) => ask(msg, cells),
  };
}
