import { moved, refused, shown } from "../../kit/outcome.js";
import { type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { sideOf } from "./play.js";
import { moverAfter, other, type Size } from "./position.js";
import { holder, type Match, type MoveOutcome, type State } from "./state.js";

const DISCS_BETWEEN_OFFERS = 10;

/**
 * A draw changes ratings and scores points in a tournament, so it cannot be offered until a third of the board is full.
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
  // `shown` saves the offer without making the board's buttons stale. Otherwise an offer could cancel a move that the
  // opponent was making at the last second.
  return shown(
    { ping },
    {
      ...match,
      offers: [...offers, { side, after: moves.length }],
    },
  );
}

/**
 * "draw" accepts the opponent's offer, or makes an offer if there is none. "accept draw" only accepts. An offer does
 * not change the clock.
 */
export function proposeDraw(play: State, wish: "draw" | "accept draw", who: PlayerId): MoveOutcome {
  if (play.kind !== "match") return refused(say.computerPlaysOn());
  const [side, offering] = [sideOf(play, who), offerer(play)];
  if (offering === side) return refused(say.ownOffer({ player: player(holder(play, other(side))) }));
  if (offering === undefined) return wish === "draw" ? offer(play, side) : refused(say.noOffer());
  return moved({ ...play, ending: { how: "agreed" } });
}
