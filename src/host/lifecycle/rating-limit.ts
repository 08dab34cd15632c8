import { loadPlayer } from "../../community/players.js";
import { limitNotice, limitOnNewGame } from "../../community/records/limits.js";
import { loadMember } from "../../community/records/member.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { lines, type PlayerId } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { say } from "../../locales/en/match.js";
import { serverOf } from "../api/request.js";
import { keyOfRef, openGamesOf } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { changed, isSeated, named, type Session } from "../sessions/session.js";
import { loadSessions } from "../sessions/session-rows.js";

/** The other live, rated games of this kind between the same two players in the same server. */
async function gamesUnderWay(
  scope: Scope,
  session: Session,
  one: PlayerId,
  other: PlayerId,
): Promise<Session[]> {
  const keys = openGamesOf(await loadPlayer(scope.rows, one))
    .filter((ref) => ref.game === session.game)
    .map((ref) => keyOfRef(one, ref))
    .filter((key) => key !== session.key);
  return (await loadSessions(scope, keys)).filter(
    (each) => isSeated(each, other) && serverOf(each) === serverOf(session) && !each.standing.unrated,
  );
}

/**
 * Marks a two-player match as unrated if the pair have reached a limit on rated games together. This is decided at the
 * start, so that the board can tell the players.
 */
export async function withRatingLimit(scope: Scope, session: Session): Promise<Session> {
  const { game, rules, standing } = session;
  if (!rules.game.rated || standing.unrated) return session;
  const [one, other, ...more] = new Set([...named(standing.seats), ...named(standing.invited)]);
  if (one === undefined || other === undefined || more.length > 0)
    return changed(session, { ratingLimit: undefined });
  const players = await Promise.all(
    [one, other].map(async (id) => ({
      id,
      record: (await loadMember(scope.rows, serverOf(session), id))[game],
    })),
  );
  const underWay = (await gamesUnderWay(scope, session, one, other)).map(({ ratingLimit }) => ratingLimit);
  return changed(session, { ratingLimit: limitOnNewGame(players, underWay, dayOf(scope.rows.moment.wall)) });
}

/** Refuses `match` if `challenge` asked for a rated match, and its players have reached a limit on rated games. */
export async function whyNotRated(
  scope: Scope,
  challenge: Session,
  match = challenge,
): Promise<Refused | undefined> {
  if (!challenge.standing.mustBeRated) return undefined;
  const { ratingLimit } = await withRatingLimit(scope, match);
  return ratingLimit && refused(lines(say.cannotBeRated(), limitNotice(ratingLimit)));
}
