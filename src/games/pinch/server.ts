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
    return monad.bind(monad.askPinch(msg, cells), (move: Move) =>
      hasPosition(cells, move.position) ? turn("OKMsg", pinched(cells, move)) : turn("BadPositionMsg", cells),
    );
  }
  return turn("NoMsg", start);
}
