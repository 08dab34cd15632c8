import type { Button, View } from "../game.js";
import { art, counted, lines, paragraphs, player, strong, type Text, text } from "../text.js";
import { bar, endButtons, overlap, title } from "./looks.js";
import { type Bounds, halvings, holds, middleOf, remaining, sizeOf, spelled } from "./range.js";
import { boundsOf, isContradicted, isGuessed, isReverseOver } from "./reverse.js";
import type { Answer, Reverse } from "./state.js";

const ANSWER_BUTTONS: readonly Button[] = [
  { label: "Higher", line: "higher", style: "primary", suggested: true },
  { label: "Lower", line: "lower", style: "primary", suggested: true },
  { label: "Correct", line: "correct", style: "success", suggested: true },
];

/** The two answers that leave no number between them, or the one that runs off the end of the range. */
function contradiction({ range, answers }: Reverse, { tooLow, tooHigh }: Bounds): Text {
  const claim = (answer: Answer, guess: number | undefined): Text | false =>
    guess !== undefined &&
    text`Answer ${answers.lastIndexOf(answer) + 1} was ${strong(`${answer} than ${guess}`)}.`;
  const claims = [claim("higher", tooLow), claim("lower", tooHigh)];
  const clash = claims.every(Boolean)
    ? "Two of your answers contradict each other."
    : `That contradicts the range, which is ${spelled(range)}.`;
  return lines(
    text`${art("🤔 ", "")}${clash}`,
    ...(answers.at(-1) === "higher" ? claims.toReversed() : claims),
    "No whole number fits both.",
  );
}

function remark(game: Reverse, bounds: Bounds): Text {
  const open = remaining(game.range, bounds);
  const guess = strong(String(middleOf(open)));
  const thinker = player(game.thinker);
  const asked = game.answers.length;
  if (game.quit) return text`This game was called off, and ${thinker} keeps the secret.`;
  if (isContradicted(game)) return contradiction(game, bounds);
  if (isGuessed(game)) {
    return text`${art("🎉 ", "")}Got it in ${counted(asked, "try", "tries")}! ${thinker} was thinking of ${guess}.`;
  }
  const most = counted(halvings(sizeOf(open)), "try", "tries");
  return paragraphs(
    asked === 0 && text`Think of a number from ${spelled(open)}. I will find it in ${most} at most.`,
    sizeOf(open) === 1
      ? text`Is it ${guess}? It must be, ${thinker}!`
      : text`Is it ${guess}? Or is your number higher or lower, ${thinker}?`,
  );
}

export function reverseView(game: Reverse): View {
  const bounds = boundsOf(game);
  const open = remaining(game.range, bounds);
  const picture = bar(game.range, (stretch) => {
    if (isGuessed(game) && holds(stretch, middleOf(open))) return "secret";
    return overlap(stretch, open) ? "open" : "closed";
  });
  const undo: Button = { label: "Undo", line: "undo", disabled: game.answers.length === 0 };
  return {
    text: paragraphs(lines(title(game), picture), remark(game, bounds)),
    buttons: isReverseOver(game) ? endButtons(game) : [[...ANSWER_BUTTONS, undo]],
  };
}
