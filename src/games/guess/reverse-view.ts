import { common } from "../../kit/common.js";
import { GIVE_UP } from "../../kit/prompts.js";
import { art, headline, lines, player, type Text, text } from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/guess.js";
import { endButtons, overlap, runsInWords, type Shade, titleAndBar } from "./looks.js";
import { halvings, holds, middleOf, type Range, remaining, sizeOf } from "./range.js";
import { boundsOf, clashIn, isContradicted, isGuessed, isReverseOver } from "./reverse.js";
import type { Reverse } from "./state.js";

const ANSWER_BUTTONS: Button[] = [
  { label: say.higherButton(), line: "higher", style: "primary", suggested: true },
  { label: say.lowerButton(), line: "lower", style: "primary", suggested: true },
  { label: say.correctButton(), line: "correct", style: "success", suggested: true },
];

function contradiction(game: Reverse): Text {
  const claims = clashIn(game);
  const thinker = player(game.thinker);
  const two = claims.length > 1;
  return lines(
    text`${art("🤔 ", "")}${two ? say.answersClash() : say.answerClashesWithRange(game.range)}`,
    ...claims.map(say.answerWas),
    two ? say.takeOneBack({ thinker }) : say.takeItBack({ thinker }),
  );
}

function remark(game: Reverse, open: Range): Text {
  const guess = middleOf(open);
  const thinker = player(game.thinker);
  const asked = game.answers.length;
  if (game.quit) return say.reverseCalledOff({ thinker });
  if (isContradicted(game)) return contradiction(game);
  if (isGuessed(game))
    return lines(
      headline(text`${art("🎉 ", "")}${say.itIs({ guess })}`),
      say.gotIt({ tries: asked, thinker, guess }),
    );
  return lines(
    asked === 0 && say.thinkOfANumber({ ...open, tries: halvings(sizeOf(open)) }),
    headline(say.isIt({ guess })),
    (sizeOf(open) === 1 ? say.itMustBe : say.higherOrLower)({ thinker }),
  );
}

function buttons(game: Reverse): Button[][] {
  if (isReverseOver(game)) return endButtons(game);
  if (!isContradicted(game)) {
    return [
      ANSWER_BUTTONS,
      [{ label: common.undo(), line: "undo", disabled: game.answers.length === 0 }, GIVE_UP],
    ];
  }
  const takeBacks = clashIn(game).map(
    ({ turn, answer, guess }): Button => ({
      label: say.undoAnswerButton({ answer, guess }),
      line: `undo ${turn}`,
      style: "primary",
      suggested: true,
    }),
  );
  return [
    ...takeBacks.map((button) => [button]),
    [{ label: say.startAgainButton(), line: "restart ask", suggested: true }, GIVE_UP],
  ];
}

export function reverseView(game: Reverse): View {
  const open = remaining(game.range, boundsOf(game));
  const shadeOf = (segment: Range): Shade => {
    if (isGuessed(game) && holds(segment, middleOf(open))) return "secret";
    return overlap(segment, open) ? "open" : "closed";
  };
  const isNarrowing = game.answers.length > 0 && !isReverseOver(game) && !isContradicted(game);
  const described = isNarrowing && say.numberIs({ numbers: runsInWords([open]) });
  return {
    text: lines(titleAndBar(game, { shadeOf, described }), remark(game, open)),
    buttons: buttons(game),
  };
}
