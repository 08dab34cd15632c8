import { common } from "../kit/common.js";
import { type Board, isFinished } from "../kit/game.js";
import {
  art,
  date,
  displayName,
  faint,
  headline,
  joined,
  lines,
  listed,
  type PlayerId,
  player,
  SOMEONE,
  type Span,
  type Text,
  text,
  time,
} from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say } from "../locales/en/match.js";
import { say as race } from "../locales/en/race.js";
import { headingWith, paceLabel, titleOf } from "./challenge-view.js";
import { isSolved } from "./results.js";
import type { AnyRules } from "./rules.js";
import { type AnyTable, isContested, isOver, playerToMove, stillPlaying } from "./table-state.js";
import { whyUnrated } from "./terms.js";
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

/** A game may style its own heading, but the modes have to be inside the same style. */
const unstyled = (span: Span): Text =>
  typeof span === "object" && (span.kind === "heading" || span.kind === "strong") ? span.text : [span];

function headingOf(rules: AnyRules, table: AnyTable, heading: Text | undefined): Text | undefined {
  const modes = [
    table.day !== undefined && common.daily({ date: date(table.day) }),
    table.race && race.label(),
    paceLabel(table.terms?.pace),
  ];
  return heading || modes.some(Boolean)
    ? headingWith(heading?.flatMap(unstyled) ?? titleOf(rules), modes)
    : undefined;
}

function unratedNotice(rules: AnyRules, table: AnyTable): Text | undefined {
  if (!rules.modes?.rated || table.terms === undefined) return undefined;
  const endedEarly = isOver(rules, table) && !isContested(table);
  return whyUnrated(rules, table.terms) ?? (endedEarly ? say.unratedShort() : undefined);
}

const departures = ({ players, left = [] }: AnyTable, name = player): Text[] =>
  left.map(({ seat, why }) =>
    (why === "resigned" ? say.resigned : say.outOfTime)({ loser: name(players[seat] ?? SOMEONE) }),
  );

/** Names the winners of a finished match. A ranking with only one place is a draw. */
function winners(rules: AnyRules, table: AnyTable): Text | undefined {
  const [first = [], beaten] = rules.status(table.state).ranking ?? [];
  if (first.length === 0 || beaten === undefined) return undefined;
  const names = listed(first.map(player), "and");
  return first.length === 1 ? say.wins({ winner: names }) : say.winTogether({ winners: names });
}

/** Names a finished match's winners, and any players who resigned or ran out of time. */
export const howItEnded = (rules: AnyRules, table: AnyTable): Text =>
  joined(" ", [winners(rules, table), ...departures(table)]);

/** The lines under the game's own board: who won, who has left and why, the deadline, and whether it is unrated. */
function footerOf(rules: AnyRules, table: AnyTable, now: number): Text {
  const { clock, terms } = table;
  const wins = terms && winners(rules, table);
  const turnTime =
    clock && playerToMove(rules, table) && say.timeRunsOut({ deadline: time(deadlineOf(clock, now)) });
  const unrated = unratedNotice(rules, table);
  const raceNote =
    table.race &&
    (isOver(rules, table) ? race.seeTable() : race.boardTerms({ ends: time(table.race.deadline) }));
  return lines(
    wins && headline(text`${art("🏆 ", "")}${wins}`),
    // While the others play on, the board still has its buttons, so who left is said in less room.
    isOver(rules, table)
      ? joined(" ", departures(table))
      : table.left && faint(joined(" ", departures(table, displayName))),
    turnTime && faint(turnTime),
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
  const shown = lines(headingOf(rules, table, heading), board.text, footerOf(rules, table, now));
  // A finished race board has no buttons, because a new game could be a second try at the same puzzle.
  if (table.race && isOver(rules, table)) return { text: shown, buttons: [] };
  const buttons = [...board.buttons, [...ownButtons(rules, table, board, viewer), ...actions]];
  return { ...view, text: shown, buttons: buttons.filter((row) => row.length > 0) };
}

/** What a player posts to share a finished daily. */
export function shareText(rules: AnyRules, table: AnyTable): Text {
  const status = rules.status(table.state);
  if (!isFinished(status)) return [];
  const result = say.shared({ result: isSolved(rules, table) ? "won" : "lost" });
  return lines(headingOf(rules, table, undefined), status.shareText ?? result);
}
