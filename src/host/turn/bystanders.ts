import { isDeepStrictEqual } from "node:util";
import type { PlayerId } from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { playsIn } from "../boards/viewers.js";
import { runGameCode, type Session } from "../sessions/session.js";

const viewOf = ({ key, rules, state, touched }: Session): View =>
  runGameCode(key, () => rules.game.view(state, touched));

/**
 * Whether a request came from someone who does not play in the game, and left its board as it was. Such a request is
 * answered with a private board, because a public board would take the buttons away from the players' board.
 */
export const isBystander = (player: PlayerId, before: Session | undefined, after: Session): boolean =>
  before !== undefined &&
  before.revision === after.revision &&
  ![before, after].some((session) => playsIn(session, player)) &&
  (before === after || isDeepStrictEqual(viewOf(before), viewOf(after)));
