import { isDeepStrictEqual } from "node:util";
import type { Player } from "../../community/players.js";
import { seedOf } from "../../kit/random.js";
import { SECOND } from "../../kit/time.js";
import type { Request } from "../api/request.js";
import { type Sender, typingOf } from "../sessions/audience.js";
import { lastPlayed, pressedSession, refsIn, typedSession } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive, refTo, setRef } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, type Session } from "../sessions/session.js";
import { loadSession } from "../sessions/session-rows.js";
import { onlyWatches } from "./other-games.js";
import type { Turn } from "./turn.js";

/** For this long after a game ends, a typed command may still have been meant for that game. */
const LATE_WITHIN = 10 * SECOND;

const onlyShows = ({ rules, line, request }: Turn, sender: Sender): boolean =>
  line === "" ||
  isDeepStrictEqual(rules.read(line, undefined, typingOf(request, sender)), rules.read("show", undefined));

/**
 * Returns a game that has just ended if the typed command was probably meant for it, so that the command is not played
 * in the player's other live game by mistake. A player who ended the game knows that it is over, so for them only a
 * repeat of their last command counts as late.
 */
async function justEnded(scope: Scope, turn: Turn, sender: Sender): Promise<Session | undefined> {
  const { request, rules, line } = turn;
  const refs = refsIn(sender.player, request.channel, rules.game.name);
  const last = lastPlayed(refs);
  if (request.scripted || !last || pointsToLive(last) || !lastPlayed(refs.filter(pointsToLive)))
    return undefined;
  const session = await loadSession(scope, keyOfRef(request.player, last));
  if (session === undefined || scope.now - session.touched >= LATE_WITHIN) return undefined;
  const { closing } = session;
  const isLate =
    closing?.player === request.player ? closing.line === seedOf(line) : !onlyShows(turn, sender);
  return isLate ? session : undefined;
}

/** Loads the game that a request is for: the one whose id is in the button, or the best match for a slash command. */
export async function chooseSession(scope: Scope, turn: Turn, sender: Sender): Promise<Session | undefined> {
  const { request, rules } = turn;
  if (request.press?.stamp) return pressedSession(scope, request);
  if (onlyWatches(turn)) return undefined;
  return (await justEnded(scope, turn, sender)) ?? typedSession(scope, request, rules.game.name);
}

/** Marks the game as the one that the player opened last, so that their slash commands go to it. */
export async function noteOpened(
  { rows }: Scope,
  request: Request,
  player: Player,
  session: Session,
): Promise<void> {
  const ref = refTo(session, request.player);
  const isLatest = lastPlayed(refsIn(player, ref.channel, ref.game))?.id === ref.id;
  if (!isLatest && ref.role === "player" && isLive(session))
    await setRef(rows, request.player, session.key, ref);
}
