import type { View } from "../../kit/game.js";
import {
  art,
  code,
  counted,
  faint,
  joined,
  lines,
  paragraphs,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { common } from "../../locales/en/common.js";
import { huntResults, isFound, isHuntOver, lastGuesser, triesLeft, usualTries } from "./hunt.js";
import { afterAnswer, type Suspect, suspectsIn } from "./liar.js";
import { bar, endButtons, overlap, type Shade, swatch, title } from "./looks.js";
import { type Bounds, holds, type Miss, middleOf, type Range, remaining, sizeOf } from "./range.js";
import { MESSAGES, play, verdictOn } from "./rules.js";
import type { Hunt } from "./state.js";

const MISSES: Readonly<Record<Miss, string>> = { tooLow: "too low", tooHigh: "too high" };

interface Clue {
  readonly guess: number;
  readonly miss: Miss;
  readonly lie: boolean;
}

function cluesOf({ guesses, secret, lieAt }: Hunt): Clue[] {
  return guesses.flatMap((guess, index) => {
    const lie = index + 1 === lieAt;
    const miss = verdictOn(guess, secret, lie);
    return miss === "right" ? [] : [{ guess, miss, lie }];
  });
}

const suspectsLeft = (hunt: Hunt): Suspect[] =>
  cluesOf(hunt).reduce((left, { guess, miss }) => afterAnswer(left, guess, miss), suspectsIn(hunt.range));

/** Marks the secret once the game is over. */
function huntBar(hunt: Hunt, shadeOf: (stretch: Range) => Shade): Text {
  const over = isHuntOver(hunt);
  return bar(hunt.range, (stretch) => (over && holds(stretch, hunt.secret) ? "secret" : shadeOf(stretch)));
}

function plainFindings(hunt: Hunt, bounds: Bounds): Text {
  const open = remaining(hunt.range, bounds);
  return lines(
    huntBar(hunt, (stretch) => (overlap(stretch, open) ? "open" : "closed")),
    hunt.guesses.length > 0 &&
      joined(" · ", [
        bounds.tooLow !== undefined && text`Above ${strong(String(bounds.tooLow))}`,
        bounds.tooHigh !== undefined && text`Below ${strong(String(bounds.tooHigh))}`,
        !isHuntOver(hunt) && `${counted(sizeOf(open), "number")} in play`,
      ]),
  );
}

function liarFindings(hunt: Hunt): Text {
  const clues = cluesOf(hunt);
  const suspects = suspectsLeft(hunt);
  const shadeOf = (stretch: Range): Shade => {
    const inside = suspects.filter(({ value }) => holds(stretch, value));
    if (inside.length === 0) return "closed";
    return inside.every(({ needsLie }) => needsLie) ? "doubtful" : "open";
  };
  const said = (miss: Miss, nearestFirst: (a: number, b: number) => number): Text | false => {
    const guesses = clues.flatMap((clue) => (clue.miss === miss ? [clue.guess] : [])).sort(nearestFirst);
    return guesses.length > 0 && text`I said ${MISSES[miss]}: ${guesses.join(", ")}`;
  };
  const caught = suspects.every(({ needsLie }) => needsLie);
  const key = caught
    ? text`${swatch("doubtful")} still possible. You have caught me lying!`
    : text`${swatch("open")} if I was honest, ${swatch("doubtful")} if I lied`;
  return lines(
    huntBar(hunt, shadeOf),
    clues.length > 0 && !isHuntOver(hunt) && key,
    said("tooLow", (a, b) => b - a),
    said("tooHigh", (a, b) => a - b),
  );
}

/** Points out a try spent on a number that the earlier answers had settled. */
function hindsight(hunt: Hunt, latest: number): string | false {
  const before = { ...hunt, guesses: hunt.guesses.slice(0, -1) };
  if (before.guesses.includes(latest)) return "That had been guessed before, and it cost a try.";
  const possible =
    hunt.mode === "liar"
      ? suspectsLeft(before).some(({ value }) => value === latest)
      : cluesOf(before).every(({ guess, miss }) => verdictOn(guess, latest, false) === miss);
  return !possible && "That was already ruled out, and it cost a try.";
}

function confession(hunt: Hunt): Text {
  const lie = cluesOf(hunt).find((clue) => clue.lie);
  if (lie === undefined) return text`${art("😇 ", "")}I never lied this time.`;
  const truth = MISSES[lie.miss === "tooLow" ? "tooHigh" : "tooLow"];
  return text`${art("🤥 ", "")}I lied on try ${hunt.lieAt}: I said ${lie.guess} was ${MISSES[lie.miss]}, but it was ${truth}.`;
}

function ending(hunt: Hunt): Text {
  const tried = counted(hunt.guesses.length, "try", "tries");
  const points = huntResults(hunt)[0]?.points;
  return lines(
    isFound(hunt) && text`${art("🎉 ", "")}${player(lastGuesser(hunt))} got it in ${tried}.`,
    hunt.quit && text`This game was called off. The number was ${strong(String(hunt.secret))}.`,
    hunt.mode === "liar" && confession(hunt),
    points !== undefined && faint(common.earned({ points })),
  );
}

function prompt(hunt: Hunt): Text {
  const fresh = hunt.guesses.length === 0;
  return lines(
    fresh &&
      hunt.mode === "liar" &&
      "I may lie once about too high or too low, but never about a right guess.",
    `${counted(triesLeft(hunt), "try", "tries")} left. Pick a number!`,
    fresh && text`Anyone may guess, like this: ${code(`/guess ${middleOf(hunt.range)}`)}`,
  );
}

export function huntView(hunt: Hunt): View {
  const { mode, range, tries, lieAt, secret, guesses } = hunt;
  const [said, { bounds }] = play({ range, tries, lieAt, messages: MESSAGES }, secret, guesses);
  const latest = guesses.at(-1);
  const over = isHuntOver(hunt);
  return {
    text: paragraphs(
      lines(title(hunt), mode === "liar" ? liarFindings(hunt) : plainFindings(hunt, bounds)),
      latest !== undefined &&
        !hunt.quit &&
        lines(
          joined(" ", [text`${player(lastGuesser(hunt))} guessed ${latest}.`, hindsight(hunt, latest)]),
          said,
        ),
      over ? ending(hunt) : prompt(hunt),
    ),
    buttons: over ? endButtons(hunt, tries === usualTries(mode, range) ? undefined : tries) : [],
  };
}
