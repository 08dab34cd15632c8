import { common } from "../kit/common.js";
import { type Board, isFinished } from "../kit/game.js";
import { date, faint, joined, lines, type PlayerId, player, SOMEONE, type Text, time } from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say } from "../locales/en/match.js";
import { say as race } from "../locales/en/race.js";
import { headingWith, paceLabel, titleOf } from "./challenge-view.js";
import { isSolved } from "./results.js";
import type { AnyRules } from "./rules.js";
import { type AnyTable, isContested, isOver, playerToMove, stillPlaying } from "./table-state.js";
import { deadlineOf } from "./turn-clock.js";

const OWN_BOARD: Button = { label: race.openButton(), line: "board", style: "success", suggested: true };
const RESIGN: Button = { label: say.resignButton(), line: "resign ask" };
const REMATCH: Button = { label: say.rematchButton(), line: "rematch", style: "success", suggested: true };

/**
 * Whether any player's view has hidden information that the public board lacks. To save time, a `view` that
 * declares no viewer parameter is not called.
 */
export function hasSecrets(rules: AnyRules, table: AnyTable): boolean {
  if (rules.view.length === 1 || table.terms === undefined || isOver(rules, table)) return false;
  const shownToAll = JSON.stringify(rules.view(table.state));
  return stillPlaying(table).some((viewer) => JSON.stringify(rules.view(table.state, viewer)) !== shownToAll);
}

function headingOf(rules: AnyRules, table: AnyTable, heading: Text | undefined): Text | undefined {
  const modes = [
    table.day !== undefined && common.daily({ date: date(table.day) }),
    table.race && race.label(),
    paceLabel(table.terms?.pace),
  ];
  return modes.some(Boolean) ? headingWith(heading ?? titleOf(rules), modes) : heading;
}

function unratedNotice(rules: AnyRules, table: AnyTable): Text | undefined {
  if (!rules.modes?.rated || table.terms === undefined) return undefined;
  const endedEarly = isOver(rules, table) && !isContested(table);
  return rules.modes.whyUnrated?.(table.terms.options) ?? (endedEarly ? say.unratedShort() : undefined);
}

const departures = ({ players, left = [] }: AnyTable): Text[] =>
  left.map(({ seat, why }) =>
    (why === "resigned" ? say.resigned : say.outOfTime)({ loser: player(players[seat] ?? SOMEONE) }),
  );

/** Names a finished match's winner, if it has exactly one, and any players who resigned or ran out of time. */
export function howItEnded(rules: AnyRules, table: AnyTable): Text {
  const [winner, ...tied] = rules.status(table.state).ranking?.[0] ?? [];
  const wins = winner !== undefined && tied.length === 0 && say.wins({ winner: player(winner) });
  return joined(" ", [wins, ...departures(table)]);
}

/** The lines under the game's own board: who has left and why, the deadline, and whether the game is unrated. */
function footerOf(rules: AnyRules, table: AnyTable, now: number): Text {
  const { clock, terms, yetToMove = [] } = table;
  const turnTime =
    clock &&
    playerToMove(rules, table) &&
    joined(" ", [
      say.timeRunsOut({ deadline: time(deadlineOf(clock, now)) }),
      terms?.pace === "blitz" && yetToMove.length > 0 && say.blitzTimes(),
    ]);
  const unrated = unratedNotice(rules, table);
  const raceNote =
    table.race &&
    (isOver(rules, table) ? race.seeTable() : race.boardTerms({ ends: time(table.race.deadline) }));
  return lines(
    joined(" ", departures(table)),
    turnTime,
    table.race?.outOfTime && race.timeIsUp(),
    raceNote && faint(raceNote),
    unrated && faint(unrated),
  );
}

function ownButtons(rules: AnyRules, table: AnyTable, board: Board, viewer: PlayerId | undefined): Button[] {
  const over = isOver(rules, table);
  if (table.terms === undefined) {
    const offersNothing = [...board.buttons.flat(), ...(board.actions ?? [])].length === 0;
    const again: Button = {
      label: common.playAgain(),
      line: rules.help.quickStart,
      style: "success",
      suggested: true,
    };
    return over && offersNothing ? [again] : [];
  }
  if (over) return table.inTournament ? [] : [REMATCH];
  return viewer === undefined && hasSecrets(rules, table) ? [OWN_BOARD, RESIGN] : [RESIGN];
}

export function tableView(rules: AnyRules, table: AnyTable, now: number, viewer?: PlayerId): View {
  const board = rules.view(table.state, viewer);
  const { heading, actions = [], ...view } = board;
  const text = lines(headingOf(rules, table, heading), board.text, footerOf(rules, table, now));
  // A finished race board has no buttons, because a new game could be a second try at the same puzzle.
  if (table.race && isOver(rules, table)) return { text, buttons: [] };
  const buttons = [...board.buttons, [...ownButtons(rules, table, board, viewer), ...actions]];
  return { ...view, text, buttons: buttons.filter((row) => row.length > 0) };
}

/** What a player posts to share a finished daily. */
export function shareText(rules: AnyRules, table: AnyTable): Text {
  const status = rules.status(table.state);
  if (!isFinished(status)) return [];
  const result = say.shared({ result: isSolved(rules, table) ? "won" : "lost" });
  return lines(headingOf(rules, table, undefined), status.shareText ?? result);
}
