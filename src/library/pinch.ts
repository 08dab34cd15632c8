export type { Cells, Direction, Move } from "../games/pinch/board.js";
export type { Kind, TypeFn } from "../games/pinch/monad.js";
export { promiseMonad } from "../games/pinch/promise.js";
export { type MonadPinchSim, type Msg, pinchServer } from "../games/pinch/server.js";
export { type PinchTrace, traceMonad } from "../games/pinch/trace.js";
