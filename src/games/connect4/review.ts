import { refused } from "../../kit/outcome.js";
import {
  art,
  code,
  faint,
  joined,
  lines,
  listed,
  type Printable,
  paragraphs,
  picture,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/connect4-review.js";
import { say as words } from "../../locales/en/connect4-words.js";
import { drawReview } from "./art/review.js";
import { COMPUTER_BUTTON, pageButtons } from "./buttons.js";
import type { Review, Verdict } from "./engine/analysis.js";
import { whyNotReview, withheldMoves } from "./fair-play.js";
import { BETTER, boardForms, discOf, LOOKS, moveList, pageHeading, sideName } from "./picture.js";
import { drop, isStandard, moverAfter, standard } from "./position.js";
import type { AdviceOutcome, Context, ReviewedGame } from "./state.js";

type Slip = Review["slips"][number];

const MARKS: Record<Verdict, readonly [emoji: string, plain: string]> = {
  win: [LOOKS[1].disc, LOOKS[1].letter],
  loss: [LOOKS[2].disc, LOOKS[2].letter],
  draw: ["🔹", "="],
  unproved: ["❔", "?"],
};
const MOVES_A_ROW = 14;

export function illegality(moves: string): Text | undefined {
  for (let played = 0; played < moves.length; played++) {
    const dropped = drop(standard(moves.slice(0, played)), Number(moves[played]));
    if (!dropped.legal) return joined(" ", [say.illegalMove({ move: played + 1 }), dropped.why]);
    if (dropped.ends && dropped.moves !== moves) return say.movesAfterEnd({ move: played + 1 });
  }
  return undefined;
}

export function askForReview(
  { moves: typed, at }: { moves?: string; at?: number },
  context: Context,
): AdviceOutcome {
  const example = code("/connect4 review 4453");
  const here = context.others.games.filter(({ isHere }) => isHere);
  // If no moves were typed, review the player's live game in this channel, or else their last finished one. Finished
  // puzzles are skipped, because the player did not make a puzzle's opening moves.
  const own = (
    here.findLast(({ isOver }) => !isOver) ?? here.findLast(({ state }) => state.kind !== "puzzle")
  )?.state;
  const moves = typed ?? own?.moves;
  // The moves of a variant may be legal in the usual game too, where they would mean something else.
  if (own && moves === own.moves && !isStandard(own)) return refused(say.otherVariant());
  if (moves === undefined) return refused(say.noGame({ example }), [COMPUTER_BUTTON]);
  const illegal = illegality(moves);
  if (illegal) return refused(illegal);

  const objection = whyNotReview(moves, context);
  if (objection) return objection;
  if (moves === "") return refused(say.noMoves({ example }));
  return {
    kind: "thinking",
    job: { kind: "review", moves, at, days: context.others.unplayedDays },
    purpose: "advice",
    meanwhile: say.coming(),
  };
}

function strip(verdicts: readonly Verdict[]): Text {
  const drawn = (form: 0 | 1): string =>
    verdicts
      .map((verdict, index) => (index > 0 && index % MOVES_A_ROW === 0 ? "\n" : "") + MARKS[verdict][form])
      .join("");
  return art(drawn(0), drawn(1));
}

function legend(verdicts: readonly Verdict[]): Text {
  const mark = (verdict: Verdict): Text => art(...MARKS[verdict]);
  const marks = { win: mark("win"), loss: mark("loss"), draw: mark("draw") };
  return verdicts.includes("unproved")
    ? say.legendWithUnproved({ ...marks, unproved: mark("unproved") })
    : say.legend(marks);
}

function describeStrip(verdicts: readonly Verdict[]): Text {
  const sentence = (verdict: Verdict): Text => {
    const moves = verdicts.flatMap((each, first) => {
      if (each !== verdict || verdicts[first - 1] === verdict) return [];
      const last = verdicts.findIndex((_, index) => index >= first && verdicts[index + 1] !== verdict);
      return [first === last ? first + 1 : words.range({ from: first + 1, to: last + 1 })];
    });
    const count = verdicts.filter((each) => each === verdict).length;
    return words.standing({ verdict, count, moves: listed(moves, "and") });
  };
  return lines(...[...new Set(verdicts)].map(sentence));
}

function changeOf(before: Verdict, after: Verdict): string {
  if (before === "unproved" || after === "unproved") return "unproved";
  if (before === "draw") return "drawToLoss";
  return after === "draw" ? "winToDraw" : "winToLoss";
}

function whatChanged({ move }: Slip, { verdicts }: Review): Text {
  // Before the first move there is no verdict, but the empty board is known to be a win for the first player.
  const change = changeOf(verdicts[move - 2] ?? "win", verdicts[move - 1] ?? "unproved");
  return strong(say.slip({ move, change }));
}

const whoPlayed = ({ move }: Slip, moves: string): Text =>
  say.played({ side: sideName(moverAfter(move - 1)), column: moves.charAt(move - 1) });

function overview(moves: string, review: Review, note: Printable): Text {
  const { verdicts, slips } = review;
  const flawless = verdicts.includes("unproved") ? say.noProvedSlips() : say.noSlips();
  // The overview describes only the last mistake, because that one decided the game. The chart marks them all.
  const last = slips.at(-1);
  const mistakes = last
    ? lines(
        slips.length > 1 && faint(say.lastSlip({ count: slips.length })),
        text`${discOf(moverAfter(last.move - 1))}${whatChanged(last, review)}`,
        faint(text`${whoPlayed(last, moves)} ${say.better({ column: last.better })}`),
      )
    : flawless;
  const { drawn, described } = boardForms(standard(moves));
  return lines(
    pageHeading(say.heading()),
    mistakes,
    note,
    moveList(moves),
    faint(say.chart()),
    picture(
      paragraphs(lines(strip(verdicts), faint(legend(verdicts))), drawn),
      lines(describeStrip(verdicts), described),
      drawReview(moves, review),
    ),
  );
}

/** The board just after a mistake, with the better column marked. */
function mistake(slip: Slip, moves: string, review: Review): Text {
  const played = moves.slice(0, slip.move);
  const { drawn, described } = boardForms(standard(played), slip.better);
  return lines(
    picture(drawn, described, drawReview(moves, review, slip)),
    moveList(played),
    whatChanged(slip, review),
    text`${art(`${LOOKS[moverAfter(slip.move - 1)].last} `, "")}${whoPlayed(slip, moves)}`,
    text`${picture(art(`${BETTER.emoji} `, `${BETTER.plain} `), [])}${say.better({ column: slip.better })}`,
  );
}

function page({ moves, at, review }: ReviewedGame, note: Printable): View {
  const { slips } = review;
  const pages = slips.map(({ move }) => `review ${moves} at ${move}`);
  const index = slips.findIndex(({ move }) => move === at);
  const slip = slips[index];
  if (slip === undefined)
    return {
      text: overview(moves, review, note),
      buttons: pages
        .slice(0, 1)
        .map((line) => [{ label: say.stepThroughButton(), line, style: "primary", suggested: true }]),
    };
  return {
    text: lines(
      pageHeading(say.turningPoint({ index: index + 1, count: slips.length })),
      mistake(slip, moves, review),
      note,
    ),
    buttons: [[...pageButtons(pages, index), { label: say.overviewButton(), line: `review ${moves}` }]],
  };
}

const withholding = ({ verdicts, slips }: Review, count: number): Review => ({
  verdicts: verdicts.map((verdict, index) => (index < count ? "unproved" : verdict)),
  slips: slips.filter(({ move }) => move > count),
});

export function showReview(reviewed: ReviewedGame, context: Context): AdviceOutcome {
  const objection = whyNotReview(reviewed.moves, context, reviewed.dailies);
  if (objection) return objection;
  const count = withheldMoves(reviewed.moves, context);
  const withheld = count > 0 && faint(say.withheld({ count }));
  const view = page({ ...reviewed, review: withholding(reviewed.review, count) }, withheld);
  return { kind: "aside", view, page: true };
}
