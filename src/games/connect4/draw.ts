import { moved, refused, shown } from "../../kit/outcome.js";
import { type PlayerId, player } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import { sideOf } from "./play.js";
import { moverAfter, other, type Size } from "./position.js";
import { holder, type Match, type State, type Step } from "./state.js";

const DISCS_BETWEEN_OFFERS = 10;

/** A draw moves ratings and scores in a tournament, so it must come of a game that was played. */
const discsBeforeOffer = ({ columns, rows }: Size): number => Math.ceil((columns * rows) / 3);

/** The side whose offer stands. It does so until the other side moves. */
export function offerer({ offers, moves }: Match): Player | undefined {
  const last = offers?.at(-1);
  if (last === undefined) return undefined;
  const ownMove = moverAfter(last.after) === last.side ? 1 : 0;
  return moves.length <= last.after + ownMove ? last.side : undefined;
}

function offer(match: Match, side: Player): Step {
  const { offers = [], moves } = match;
  const previous = offers.findLast((each) => each.side === side);
  const discs = (previous ? previous.after + DISCS_BETWEEN_OFFERS : discsBeforeOffer(match)) - moves.length;
  if (discs > 0) return refused(previous ? say.offeredLately({ discs }) : say.tooEarlyToOffer({ discs }));
  const asked = holder(match, other(side));
  const ping = { player: asked, text: say.pingDrawOffered({ player: player(asked) }) };
  // It is saved quietly, or an offer could spoil the press with which the opponent was beating the clock.
  return shown(
    { ping },
    {
      ...match,
      offers: [...offers, { side, after: moves.length }],
    },
  );
}

/** "draw" accepts the opponent's offer or else makes one, and "accept draw" never makes one. Neither touches the clock. */
export function proposeDraw(play: State, wish: "draw" | "accept draw", who: PlayerId): Step {
  if (play.kind !== "match") return refused(say.computerPlaysOn());
  const [side, offering] = [sideOf(play, who), offerer(play)];
  if (offering === side) return refused(say.ownOffer({ player: player(holder(play, other(side))) }));
  if (offering === undefined) return wish === "draw" ? offer(play, side) : refused(say.noOffer());
  return moved({ ...play, ending: { how: "agreed" } });
}
