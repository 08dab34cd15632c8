import { isDeepStrictEqual } from "node:util";
import { seedOf } from "../../kit/random.js";
import { SECOND } from "../../kit/time.js";
import type { Sender } from "../sessions/audience.js";
import { typingOf } from "../sessions/audience.js";
import { lastPlayed, refsIn } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import type { Session } from "../sessions/session.js";
import { loadSession } from "../sessions/session-rows.js";
import type { Turn } from "./turn.js";

/** For this long after a game ends, a line may still be on its way to it. */
const LATE_WITHIN = 10 * SECOND;

const onlyShows = ({ rules, line, request }: Turn, sender: Sender): boolean =>
  line === "" ||
  isDeepStrictEqual(rules.read(line, undefined, typingOf(request, sender)), rules.read("show", undefined));

/**
 * The game that has just ended, if a typed line was probably meant for it and would be played in another. A player
 * who ended it knows that it is over, unless their line came twice. Any other ending may have taken them by surprise.
 */
export async function justEnded(scope: Scope, turn: Turn, sender: Sender): Promise<Session | undefined> {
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
