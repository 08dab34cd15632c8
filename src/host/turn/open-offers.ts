import { currentSessions } from "../lifecycle/advance.js";
import { listedKeys, listings } from "../sessions/listings.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, type Session } from "../sessions/session.js";
import { peekSession } from "../sessions/session-rows.js";

const isOpen = (session: Session): boolean => isLive(session) && session.standing.invited === "anyone";

/**
 * The channel's matches of this game that anyone may join, oldest first. The list is read in the transaction, so of
 * two offers that are made at once, one is retried and then finds the other. Matches under way are read outside it, so
 * that their moves cause no retry.
 */
export async function openOffers(scope: Scope, { channel, game }: Session): Promise<Session[]> {
  const keys = await listedKeys(scope.rows, channel, listings.matches(game));
  const matches = await Promise.all(keys.map((key) => peekSession(scope, key)));
  const open = matches.flatMap((match) => (match && isOpen(match) ? match.key : []));
  return (await currentSessions(scope, open)).filter(isOpen);
}
