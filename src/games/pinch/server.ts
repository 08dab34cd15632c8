import { type Cells, hasPosition, isFlat, type Move, pinched } from "./board.js";
import type { Kind, Monad, TypeFn } from "./monad.js";

/** The result of the player's last move. It is "NoMsg" before the first move. */
export type Msg = "NoMsg" | "OKMsg" | "BadPositionMsg";

/**
 * A monad that can run Pinch. Besides `pure` and `bind`, it has `askPinch`, which shows a player the cells and gets
 * their move.
 */
export interface MonadPinchSim<M extends TypeFn> extends Monad<M> {
  askPinch(msg: Msg, cells: Cells): Kind<M, Move>;
}

/**
 * The rules of Pinch, written for any monad that can ask for a move. It asks for moves until every cell is 0, and then
 * returns the cells.
 */
export function pinchServer<M extends TypeFn>(monad: MonadPinchSim<M>, start: Cells): Kind<M, Cells> {
  function turn(msg: Msg, cells: Cells): Kind<M, Cells> {
    if (isFlat(cells)) return monad.pure(cells);
    return monad.bind(monad.askPinch(msg, cells), (move: Move) => {
      if (move.direction !== "up" && move.direction !== "down")
        throw new TypeError(`A pinch goes "up" or "down", not ${JSON.stringify(move.direction)}.`);
      return hasPosition(cells, move.position)
        ? turn("OKMsg", pinched(cells, move))
        : turn("BadPositionMsg", cells);
    });
  }
  if (!Array.isArray(start) || !start.every(Number.isInteger))
    throw new TypeError("A Pinch board is an array of whole numbers, such as [3, 2, 0, 1].");
  return turn("NoMsg", start);
}
