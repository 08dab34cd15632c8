import type { Button, View } from "../../kit/game.js";
import { art, counted, lines, paragraphs, player, strong, type Text, text } from "../../kit/text.js";
import { bar, endButtons, overlap, startLine, title } from "./looks.js";
import { halvings, holds, middleOf, type Range, remaining, sizeOf, spelled } from "./range.js";
import { boundsOf, clashIn, isContradicted, isGuessed, isReverseOver } from "./reverse.js";
import type { Reverse } from "./state.js";

const ANSWER_BUTTONS: readonly Button[] = [
  { label: "Higher", line: "higher", style: "primary", suggested: true },
  { label: "Lower", line: "lower", style: "primary", suggested: true },
  { label: "Correct", line: "correct", style: "success", suggested: true },
];

function contradiction(game: Reverse): Text {
  const claims = clashIn(game);
  const clash =
    claims.length > 1
      ? "Two of your answers contradict each other."
      : `That contradicts the range, which is ${spelled(game.range)}.`;
  return lines(
    text`${art("🤔 ", "")}${clash}`,
    ...claims.map(({ turn, words }) => text`Answer ${turn} was ${strong(words)}.`),
    text`No whole number fits both. Take ${claims.length > 1 ? "one" : "it"} back and I will go on from there, ${player(game.thinker)}.`,
  );
}

function remark(game: Reverse, open: Range): Text {
  const guess = strong(String(middleOf(open)));
  const thinker = player(game.thinker);
  const asked = game.answers.length;
  if (game.quit) return text`This game was called off, and ${thinker} keeps the secret.`;
  if (isContradicted(game)) return contradiction(game);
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

function buttons(game: Reverse): Button[][] {
  if (isReverseOver(game)) return endButtons(game);
  if (!isContradicted(game)) {
    return [[...ANSWER_BUTTONS, { label: "Undo", line: "undo", disabled: game.answers.length === 0 }]];
  }
  const takeBacks = clashIn(game).map(
    ({ turn, words }): Button => ({
      label: `Undo “${words}”`,
      line: `undo ${turn}`,
      style: "primary",
      suggested: true,
    }),
  );
  return [takeBacks, [{ label: "Start again", line: startLine("reverse", game.range), suggested: true }]];
}

export function reverseView(game: Reverse): View {
  const open = remaining(game.range, boundsOf(game));
  const picture = bar(game.range, (stretch) => {
    if (isGuessed(game) && holds(stretch, middleOf(open))) return "secret";
    return overlap(stretch, open) ? "open" : "closed";
  });
  return { text: paragraphs(lines(title(game), picture), remark(game, open)), buttons: buttons(game) };
}
