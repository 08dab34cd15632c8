import type { DailyScore, Result } from "../kit/activity.js";
import { isFinished } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import type { AnyRules } from "./rules.js";
import { type AnyTable, isContested } from "./table-state.js";
import { whyUnrated } from "./terms.js";

/**
 * The game's ranking, followed by any players who left and are missing from it. Of those, the last to leave
 * ranks highest.
 */
export function placesOf(
  rules: Pick<AnyRules, "status">,
  { state, players, left = [] }: AnyTable,
): (readonly PlayerId[])[] {
  const { ranking = [] } = rules.status(state);
  if (ranking.length === 0) return [];
  const leavers = left.flatMap(({ seat }) => players[seat] ?? []).reverse();
  return [...ranking, ...leavers.filter((each) => !ranking.flat().includes(each)).map((each) => [each])];
}

/** `ranking` is the game's own, so that a draw is still a draw for those who played on after someone left. */
function outcomeAt(place: number, ranking: readonly (readonly PlayerId[])[]): Result["outcome"] {
  if (place > 0) return "lost";
  return ranking.length === 1 && ranking.flat().length > 1 ? "drawn" : "won";
}

export function resultsOf(rules: AnyRules, table: AnyTable): Result[] {
  const status = rules.status(table.state);
  if (!isFinished(status)) return [];
  const { terms, players, yetToMove = [] } = table;
  const places = placesOf(rules, table);
  const isRated = rules.modes?.rated && terms && isContested(table) && !whyUnrated(rules, terms);
  return places.flatMap((group, place) =>
    group
      // The computer can appear in a ranking, but it is not one of the players and gets no result.
      .filter((player) => rules.players === "channel" || players.includes(player))
      .map((player) => ({
        ...status.scores?.find((score) => score.player === player),
        player,
        outcome: outcomeAt(place, status.ranking),
        place,
        history: status.history,
        rated: isRated === true && !yetToMove.includes(players.indexOf(player)),
      })),
  );
}

/** Whether the player of a solo game has won it. First place in the ranking may be empty, or the computer's. */
export const isSolved = (rules: AnyRules, table: AnyTable): boolean =>
  resultsOf(rules, table)[0]?.outcome === "won";

export function dailyScoreOf(rules: AnyRules, table: AnyTable): DailyScore {
  const status = rules.status(table.state);
  const { hinted = false, overPar = 0 } = isFinished(status) ? status : {};
  return { solved: isSolved(rules, table), hinted, overPar };
}
