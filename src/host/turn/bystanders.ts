import { isDeepStrictEqual } from "node:util";
import type { PlayerId } from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { isShared, named, runGameCode, type Session } from "../sessions/session.js";

/** Whether the player has a seat, is invited by name, or is taking part in a game that anyone may join. */
export function playsIn(session: Session, player: PlayerId): boolean {
  const { seats, invited, participants = session.members } = session.standing;
  return [...(isShared(session) ? participants : named(seats)), ...named(invited)].includes(player);
}

const viewOf = ({ key, rules, state, touched }: Session): View =>
  runGameCode(key, () => rules.game.view(state, touched));

/**
 * Whether a request came from someone who does not play in the game, and left its board as it was. Such a request is
 * answered with a private copy, because a public board would take the buttons away from the players' board.
 */
export const isBystander = (player: PlayerId, before: Session | undefined, after: Session): boolean =>
  before !== undefined &&
  before.revision === after.revision &&
  ![before, after].some((session) => playsIn(session, player)) &&
  (before === after || isDeepStrictEqual(viewOf(before), viewOf(after)));
