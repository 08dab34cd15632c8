import type { Cells, Direction, Move } from "./board.js";
import type { TypeFn } from "./monad.js";
import { type MonadPinchSim, type Msg, pinchServer } from "./server.js";

/** A game as a lazy tree of all its possible plays. A `Step` waits for a move, and a `Pure` is the end of the game. */
export type PinchTrace<A> = Pure<A> | Step<A>;

interface Pure<A> {
  readonly kind: "Pure";
  readonly value: A;
}

interface Step<A> {
  readonly kind: "Step";
  readonly msg: Msg;
  readonly cells: Cells;
  readonly next: (position: number, direction: Direction) => PinchTrace<A>;
}

interface TraceFn extends TypeFn {
  readonly applied: PinchTrace<this["argument"]>;
}

function pure<A>(value: A): PinchTrace<A> {
  return { kind: "Pure", value };
}

function bind<A, B>(trace: PinchTrace<A>, rest: (value: A) => PinchTrace<B>): PinchTrace<B> {
  if (trace.kind === "Pure") return rest(trace.value);
  return { ...trace, next: (position, direction) => bind(trace.next(position, direction), rest) };
}

function askPinch(msg: Msg, cells: Cells): PinchTrace<Move> {
  return { kind: "Step", msg, cells, next: (position, direction) => pure({ position, direction }) };
}

export const traceMonad: MonadPinchSim<TraceFn> = { pure, bind, askPinch };

/**
 * Makes one move by running `pinchServer` from these cells. A `PinchTrace` holds functions and cannot be saved, so
 * every move builds a new one from the saved cells.
 */
export function follow(cells: Cells, { position, direction }: Move): PinchTrace<Cells> {
  const trace = pinchServer(traceMonad, cells);
  return trace.kind === "Step" ? trace.next(position, direction) : trace;
}

export const cellsAt = (trace: PinchTrace<Cells>): Cells =>
  trace.kind === "Step" ? trace.cells : trace.value;
