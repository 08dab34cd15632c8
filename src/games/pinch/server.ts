import { type Cells, hasPosition, isFlat, type Move, pinched } from "./board.js";
import type { Kind, Monad, TypeFn } from "./monad.js";

/** What became of the player's last answer. */
export type Msg = "NoMsg" | "OKMsg" | "BadPositionMsg";

/** A monad that can show a player the cells and ask for a move. It knows nothing of the rules. */
export interface MonadPinchSim<M extends TypeFn> extends Monad<M> {
  askPinch(msg: Msg, cells: Cells): Kind<M, Move>;
}

/** The whole game, in any such monad. It ends with the cells, once they are flat. */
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
