import type { ActivityOutcome } from "../../kit/activity.js";
import { shown } from "../../kit/outcome.js";
import { DAY } from "../../kit/time.js";
import type { News } from "../contest.js";
import { placesOf } from "../results.js";
import type { AnyRules } from "../rules.js";
import { isSameJson } from "../same-json.js";
import { type AnyTable, isContested, isOver } from "../table-state.js";
import { isRunning } from "../turn-clock.js";
import { withLastResults } from "./own-board.js";
import type { Pairing, Verdict } from "./pairing.js";
import { paired, redrawn, scored } from "./play.js";
import { boutId, retiredIn, type Tournament } from "./state.js";
import { tournamentView } from "./view.js";

const NO_RESULT: Verdict = { noResult: true };

const tableIn = (news: News | undefined): AnyTable | undefined =>
  news?.session?.state.kind === "table" ? news.session.state : undefined;

function verdictOfFinished(rules: AnyRules, table: AnyTable): Verdict {
  const places = placesOf(rules, table);
  const [first = []] = places;
  if (first.length !== 1) return places.length === 0 ? NO_RESULT : {};
  const winner = first[0] === table.players[0] ? 0 : 1;
  const noShow = !isContested(table) && table.left?.some(({ why }) => why === "timeout");
  return noShow ? { winner, noShow } : { winner };
}

/**
 * How a tournament game ended, or undefined if it is still to be played. `news`, its saved state, is undefined
 * until the host starts the game.
 */
function verdictOn(
  rules: AnyRules,
  tournament: Tournament,
  { sides }: Pairing,
  news: News | undefined,
): Verdict | undefined {
  const { play } = tournament;
  // If the arena is closing or a player has been removed, a game is dropped unless its players have already seen its
  // board.
  const isTooLate =
    (play?.format === "arena" && play.closing) || retiredIn(tournament).some((each) => sides.includes(each));
  if (news === undefined) return isTooLate ? NO_RESULT : undefined;
  const table = tableIn(news);
  if (table === undefined) return NO_RESULT;
  if (isOver(rules, table)) return verdictOfFinished(rules, table);
  const hasBegun = table.moves > 0 || (table.clock !== undefined && isRunning(table.clock));
  return isTooLate && !hasBegun ? NO_RESULT : undefined;
}

/** Scores the games that have ended, notes where the others are posted, and pairs the players who are now free. */
export function hear(
  rules: AnyRules,
  before: Tournament,
  news: readonly News[],
  now: number,
): ActivityOutcome<Tournament> {
  if (before.play === undefined) return shown();
  const { games } = before.play;
  const newsOf = (game: Pairing): News | undefined => news.find(({ id }) => id === boutId(game));
  const contested = games.flatMap((game) => {
    const table = tableIn(newsOf(game));
    return table && isContested(table) ? game.number : [];
  });
  let heard: Tournament = { ...before, contested, boards: {} };
  for (const game of games) {
    const item = newsOf(game);
    const verdict = verdictOn(rules, before, game, item);
    const board = item?.session?.board;
    if (verdict) heard = scored(withLastResults(heard, game, verdict), game, verdict, now);
    else if (board) heard = { ...heard, boards: { ...heard.boards, [boutId(game)]: board } };
  }
  const after = paired(heard, now);
  // The host deletes a session that has not changed for 30 days, and one slow game can take longer than that. So a
  // tournament whose games are being played counts as changed once a day.
  if (now - after.lobby.touched >= DAY) return redrawn({ ...after, lobby: { ...after.lobby, touched: now } });
  if (!isSameJson(tournamentView(rules, before), tournamentView(rules, after))) return redrawn(after);
  return shown({}, isSameJson(before, after) ? undefined : after);
}
