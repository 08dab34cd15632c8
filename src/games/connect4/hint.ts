import { aside, refused } from "../../kit/outcome.js";
import {
  art,
  faint,
  heading,
  lines,
  listed,
  paragraphs,
  picture,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { say } from "../../locales/en/connect4-coaching.js";
import { say as words } from "../../locales/en/connect4-words.js";
import type { Prospect } from "./engine/analysis.js";
import { winningColumns } from "./engine/position.js";
import { whyNotAdvise } from "./fair-play.js";
import { keycap } from "./picture.js";
import { isStandard } from "./position.js";
import { discsLeft } from "./puzzle.js";
import { type Context, type Hint, isComputersTurn, type MoveOutcome, type State } from "./state.js";

export function askForHint(play: State, context: Context): MoveOutcome {
  if (play.kind === "match") return refused(say.noHintsInMatch());
  if (!isStandard(play)) return refused(say.noHintsOnThisBoard());
  if (isComputersTurn(play)) return refused(say.noHintWhileThinking());
  const job = {
    kind: play.kind === "duel" ? "judge" : "point",
    moves: play.moves,
    days: context.others.unplayedDays,
  } as const;
  return (
    whyNotAdvise(play, play.moves, context) ?? {
      kind: "thinking",
      job,
      purpose: "advice",
      meanwhile: say.hintComing(),
    }
  );
}

export function threatsAfter(moves: string): { count: number; columns: Text } | undefined {
  const columns = winningColumns(moves, "theirs").sort((a, b) => a - b);
  return columns.length === 0 ? undefined : { count: columns.length, columns: listed(columns, "and") };
}

function warning(moves: string): Text | undefined {
  const threats = threatsAfter(moves);
  if (threats === undefined) return undefined;
  return winningColumns(moves, "mine").length > 0 ? say.getThereFirst(threats) : say.block(threats);
}

function prospectLine({ verdict, speed }: Prospect, column: number): Text {
  const outcome = speed
    ? (speed.fewest === speed.most ? say.winIn : say.winBetween)(speed)
    : say.verdict({ verdict });
  return picture(
    text`${art(keycap(column), `${column}:`)} ${verdict === "win" ? strong(outcome) : outcome}`,
    words.hintColumn({ column, outcome }),
  );
}

const prospectList = (prospects: readonly Prospect[]): Text =>
  lines(
    heading(text`${art("💡 ", "")}${say.hintHeading()}`),
    ...prospects.map((prospect, index) => prospectLine(prospect, index + 1)),
    faint(say.withBestPlay()),
    prospects.some(({ speed }) => speed) && faint(say.whatIsCounted()),
    prospects.some(({ speed }) => speed && speed.fewest < speed.most) && faint(say.whyARange()),
  );

export function giveHint(play: State, hint: Hint, context: Context): MoveOutcome {
  if (play.kind === "match") return refused(say.noHintsInMatch());
  const objection = whyNotAdvise(play, play.moves, context, hint.dailies);
  if (objection) return objection;
  const advice =
    hint.kind === "judged"
      ? prospectList(hint.prospects)
      : play.kind === "puzzle" && say.hintColumn({ column: hint.column, discs: discsLeft(play) });
  return aside(paragraphs(advice, warning(play.moves)), { ...play, hinted: true });
}
