import { claimDay, recordDailyWin } from "../community/dailies.js";
import { recordResults } from "../community/records/keep.js";
import type { Result } from "../kit/game.js";
import { faint, SOMEONE } from "../kit/text.js";
import { say } from "../locales/en/records.js";
import { markedHinted } from "./recall.js";
import { serverOf } from "./request.js";
import type { Scope } from "./scope.js";
import { blaming, changed, isLive, named, type Session } from "./session.js";

export const resultsOf = ({ key, rules, state }: Session): Result[] =>
  blaming(key, () => rules.game.results(state)).filter(({ player }) => player !== SOMEONE);

/**
 * Tells the records of a daily's beginning and of any game's end, and resolves to the session with their word on it.
 * This is saved with the move itself, which is why a result counts exactly once.
 */
export async function record(
  { rows }: Scope,
  before: Session | undefined,
  session: Session,
): Promise<Session> {
  const { game, rules, standing } = session;
  const [player] = named(standing.seats);
  const attempt = player && standing.daily !== undefined ? { player, game, day: standing.daily } : undefined;
  const claim = before === undefined && attempt ? await claimDay(rows, attempt) : undefined;
  if (claim === "practice") return changed(session, { practice: true, note: faint(say.practice()) });
  if (claim === "hinted") return markedHinted(session);

  const ends = !isLive(session) && (before === undefined || isLive(before));
  const results = ends && !session.practice ? resultsOf(session) : [];
  if (results.length === 0) return session;
  const ratings = await recordResults(rows, serverOf(session), rules.game, results);
  const streak = attempt && results[0]?.outcome === "won" ? await recordDailyWin(rows, attempt) : undefined;
  return changed(session, { note: streak ?? ratings });
}
