import type { Button, View } from "../../kit/game.js";
import { refused } from "../../kit/outcome.js";
import { art, code, faint, lines, paragraphs, strong, type Text, text } from "../../kit/text.js";

import type { Review, Verdict } from "./engine/analysis.js";
import { HOLE, LOOKS, moveList, picture } from "./picture.js";
import { boardOf, drop, isStandard, moverAfter, standard } from "./position.js";
import { type Here, type Of, type Play, type Step, seatsOf } from "./state.js";

type Slip = Review["slips"][number];

const MARKS: Record<Verdict, readonly [emoji: string, plain: string]> = {
  win: [LOOKS[1].disc, LOOKS[1].letter],
  loss: [LOOKS[2].disc, LOOKS[2].letter],
  draw: [HOLE, "="],
  unproved: ["❔", "?"],
};
const MOVES_A_ROW = 10;
const MOST_LISTED = 16;
/** Most games share their first few moves, and passing through those gives nothing away. */
const COMMON_OPENING = 4;

function illegality(moves: string): Text | undefined {
  for (let played = 0; played < moves.length; played++) {
    const dropped = drop(standard(moves.slice(0, played)), Number(moves[played]));
    if (!dropped.legal) return text`Move ${played + 1} can't be played. ${dropped.why}`;
    if (dropped.ends && dropped.moves !== moves)
      return text`That game was over at move ${played + 1}. Leave out the moves after it.`;
  }
  return undefined;
}

/** Whether the moves end at the position being played, or build on it, in any order or in a mirror. */
function reveals(moves: string, playing: string): boolean {
  if (moves.length > playing.length && playing.length < COMMON_OPENING) return false;
  const { slots } = boardOf(standard(moves));
  const live = boardOf(standard(playing)).slots;
  return [live, live.toReversed()].some((view) =>
    view.every((slot, column) => slot.every((disc, row) => slots[column]?.[row] === disc)),
  );
}

export function askForReview({ moves: typed, at }: Of<"review">, here: Here): Step {
  const example = code("/connect4 review 4453");
  // The offer of a rematch must not hide the game before it, and a puzzle's first moves are nobody's.
  const own = [...here.finished.filter(({ kind }) => kind !== "puzzle"), ...here.live].findLast(
    (each): each is Play => each.kind !== "challenge" && seatsOf(each).includes(here.player),
  );
  if (typed === undefined && own && !isStandard(own))
    return refused(text`The computer knows 7×6 only, so it can't review this game.`);
  const moves = typed ?? own?.moves;
  if (moves === undefined)
    return refused(
      text`You have no finished game here to review. You can give the moves of any game: ${example}.`,
    );
  const illegal = illegality(moves);
  if (illegal) return refused(illegal);

  const playing = here.live.find((each) => seatsOf(each).includes(here.player));
  if (playing && playing.kind !== "challenge" && isStandard(playing) && reveals(moves, playing.moves)) {
    return refused(
      text`That is the position you are still playing here. Finish the game first, then review it.`,
    );
  }
  if (moves === "")
    return refused(text`That game has no moves to review. You can give the moves of any game: ${example}.`);
  return {
    kind: "thinking",
    job: { kind: "review", moves, at },
    purpose: "advice",
    meanwhile: text`Working through the game, move by move…`,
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
  const unproved = verdicts.includes("unproved") && text`, ${mark("unproved")} not proved`;
  return text`Who stood to win after each move: ${mark("win")} first player, ${mark("loss")} second player, ${mark("draw")} a draw${unproved}`;
}

function describe({ move, better }: Slip, moves: string, { verdicts }: Review): Text {
  const side = moverAfter(move - 1);
  const nouns = {
    win: side === 1 ? "a win" : "a loss",
    loss: side === 1 ? "a loss" : "a win",
    draw: "a draw",
    unproved: undefined,
  };
  // The empty board is a win for the first player.
  const [before, after] = [nouns[verdicts[move - 2] ?? "win"], nouns[verdicts[move - 1] ?? "unproved"]];
  const change = before && after ? `turning ${before} into ${after}` : "and lost ground";
  return text`Move ${move}: ${art(LOOKS[side].name, LOOKS[side].letter)} played ${moves[move - 1]}, ${change}. Column ${better} was better.`;
}

function overview(moves: string, review: Review): Text {
  const { verdicts, slips } = review;
  const flawless = verdicts.includes("unproved")
    ? "No move was proved to change the result."
    : "No move changed the result.";
  return paragraphs(
    lines(strong("Connect Four review"), moveList(moves)),
    lines(legend(verdicts), strip(verdicts)),
    lines(
      slips.length === 0 && flawless,
      ...slips.slice(0, MOST_LISTED).map((slip) => describe(slip, moves, review)),
      slips.length > MOST_LISTED && `…and ${slips.length - MOST_LISTED} more.`,
    ),
  );
}

function page({ moves, at, review }: Of<"reviewed">): View {
  const { slips } = review;
  const goTo = (label: string, slip: Slip | undefined): Button[] =>
    slip ? [{ label, line: `review ${moves} at ${slip.move}`, style: "primary", suggested: true }] : [];
  const index = slips.findIndex(({ move }) => move === at);
  const slip = slips[index];
  if (slip === undefined)
    return {
      text: overview(moves, review),
      buttons: slips.length > 0 ? [goTo("Step through", slips[0])] : [],
    };
  return {
    text: paragraphs(
      lines(
        strong("Connect Four review"),
        faint(`Turning point ${index + 1} of ${slips.length}, before the move`),
      ),
      picture(standard(moves.slice(0, slip.move - 1))),
      describe(slip, moves, review),
    ),
    buttons: [
      [
        ...goTo("Previous", slips[index - 1]),
        ...goTo("Next", slips[index + 1]),
        { label: "Overview", line: `review ${moves}` },
      ],
    ],
  };
}

export const showReview = (reviewed: Of<"reviewed">): Step => ({
  kind: "aside",
  view: page(reviewed),
  page: true,
});
