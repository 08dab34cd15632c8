import { moved, refused, shown } from "../../kit/outcome.js";
import { type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { moverAfter, other, type Size, seatsOf } from "./position.js";
import { holder, type Match, type MoveOutcome, type State } from "./state.js";

const DISCS_BETWEEN_OFFERS = 10;

/**
 * How many discs must be played before the first draw offer: a third of the board. Draws change ratings and score
 * tournament points, so players must not be able to agree one without playing.
 */
const discsBeforeOffer = ({ columns, rows }: Size): number => Math.ceil((columns * rows) / 3);

/** The side whose draw offer is open, if any. An offer stays open until the other side moves. */
export function offerer({ offers, moves }: Match): Player | undefined {
  const last = offers?.at(-1);
  if (last === undefined) return undefined;
  const ownMove = moverAfter(last.after) === last.side ? 1 : 0;
  return moves.length <= last.after + ownMove ? last.side : undefined;
}

function offer(match: Match, side: Player): MoveOutcome {
  const { offers = [], moves } = match;
  const previous = offers.findLast((each) => each.side === side);
  const discs = (previous ? previous.after + DISCS_BETWEEN_OFFERS : discsBeforeOffer(match)) - moves.length;
  if (discs > 0) return refused(previous ? say.offeredLately({ discs }) : say.tooEarlyToOffer({ discs }));
  const asked = holder(match, other(side));
  const ping = { player: asked, text: say.pingDrawOffered({ player: player(asked) }) };
  // The offer is saved with `shown` and not as a move, so the board's existing buttons stay valid. Otherwise an offer
  // could invalidate a button that the opponent was pressing at the last second.
  return shown({ ping }, { ...match, offers: [...offers, { side, after: moves.length }] });
}

/**
 * Handles a draw command. "draw" accepts the opponent's offer, or makes an offer if there is none, and "accept draw"
 * only accepts. An offer does not affect the turn clock.
 */
export function proposeDraw(play: State, wish: "draw" | "accept draw", who: PlayerId): MoveOutcome {
  if (play.kind !== "match") return refused(say.computerPlaysOn());
  if (seatsOf(play) > 2) return refused(say.drawNeedsTwo());
  const side = holder(play, 1) === who ? 1 : 2;
  const offering = offerer(play);
  if (offering === side) return refused(say.ownOffer({ player: player(holder(play, other(side))) }));
  if (offering === undefined) return wish === "draw" ? offer(play, side) : refused(say.noOffer());
  return moved({ ...play, ending: { how: "agreed" } });
}
