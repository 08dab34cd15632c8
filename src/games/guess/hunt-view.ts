import { common } from "../../kit/common.js";
import type { Score } from "../../kit/game.js";
import { GIVE_UP } from "../../kit/prompts.js";
import {
  art,
  faint,
  headline,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  type Text,
  text,
} from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/guess.js";
import { endingOf, huntResult, isHuntOver, lastGuesser, replayed, triesLeft, usualTries } from "./hunt.js";
import { runsIf, type Suspect, suspectsLeft } from "./liar.js";
import { endButtons, type Gauge, overlap, runsInWords, type Shade, swatch, titleAndBar } from "./looks.js";
import { type Bounds, holds, type Miss, type Range, remaining, sizeOf } from "./range.js";
import type { Clue } from "./rules.js";
import type { Hunt } from "./state.js";

/** The earlier guesses that fit on one line of a phone. */
const MOST_RECALLED = 2;
/** The bot lies only once, so the guesses furthest from the number add nothing to the nearer ones. */
const MOST_LISTED = 6;
const MOST_NAMED = 8;
const GUESS: Button = { label: say.guessButton(), line: "ask", style: "primary" };

function huntHeading(hunt: Hunt, gauge: Gauge): Text {
  if (!isHuntOver(hunt)) return titleAndBar(hunt, gauge);
  const shadeOf = (segment: Range): Shade =>
    holds(segment, hunt.secret) ? "secret" : gauge.shadeOf(segment);
  return titleAndBar(hunt, { shadeOf, described: false });
}

function plainFindings(hunt: Hunt, bounds: Bounds): Text {
  const open = remaining(hunt.range, bounds);
  return lines(
    huntHeading(hunt, {
      shadeOf: (segment) => (overlap(segment, open) ? "open" : "closed"),
      described: say.numberIs({ numbers: runsInWords([open]) }),
    }),
    hunt.guesses.length > 0 &&
      joined(" · ", [
        bounds.tooLow !== undefined && say.lowerBound({ bound: bounds.tooLow }),
        bounds.tooHigh !== undefined && say.upperBound({ bound: bounds.tooHigh }),
      ]),
    hunt.guesses.length > 0 && !isHuntOver(hunt) && faint(say.numbersInPlay({ count: sizeOf(open) })),
  );
}

export function suspectsInWords(suspects: readonly Suspect[]): Text {
  const among = (lied: boolean): Text => runsInWords(runsIf(suspects, lied));
  const [honest, lied] = [among(false), among(true)];
  if (honest.length === 0) return say.numberIsOnceCaught({ numbers: lied });
  if (lied.length === 0) return say.numberIs({ numbers: honest });
  return text`${say.numberIsIfHonest({ numbers: honest })} ${say.numberIsIfLied({ numbers: lied })}`;
}

function liarFindings(hunt: Hunt, clues: readonly Clue[]): Text {
  const suspects = suspectsLeft(hunt.range, clues);
  const shadeOf = (segment: Range): Shade => {
    const inside = suspects.filter(({ value }) => holds(segment, value));
    if (inside.length === 0) return "closed";
    return inside.every(({ needsLie }) => needsLie) ? "doubtful" : "open";
  };
  const said = (miss: Miss, nearestFirst: (a: number, b: number) => number): Text | false => {
    const guesses = clues.flatMap((clue) => (clue.miss === miss ? [clue.guess] : [])).sort(nearestFirst);
    const list = miss === "tooLow" ? say.saidTooLow : say.saidTooHigh;
    const nearest = guesses.slice(0, MOST_LISTED);
    return (
      guesses.length > 0 && list({ guesses: joined(", ", [...nearest, guesses.length > MOST_LISTED && "…"]) })
    );
  };
  const caught = suspects.every(({ needsLie }) => needsLie);
  const key = caught
    ? say.colourKeyOnceCaught({ lieColour: swatch("doubtful") })
    : say.colourKey({ honestColour: swatch("open"), lieColour: swatch("doubtful") });
  return lines(
    huntHeading(hunt, { shadeOf, key: clues.length > 0 && faint(key), described: suspectsInWords(suspects) }),
    said("tooLow", (a, b) => b - a),
    said("tooHigh", (a, b) => a - b),
  );
}

/**
 * Lists the most recent guesses before the latest one. Each guess replaces the board message, so a player could
 * otherwise miss the answer to an earlier guess.
 */
function earlierGuesses({ guesses }: Hunt, clues: readonly Clue[]): Text | false {
  const earlier = clues
    .slice(0, guesses.length - 1)
    .slice(-MOST_RECALLED)
    .reverse();
  return (
    earlier.length > 0 &&
    faint(
      say.earlierGuesses({
        guesses: joined(
          ", ",
          earlier.map(({ guess, miss }) => say.earlierGuess({ guess, miss })),
        ),
      }),
    )
  );
}

/** A note for a guess that wasted a try, because the number had already been guessed or ruled out. */
function wastedTryNote(hunt: Hunt, latest: number): Text | false {
  const [, { guesses, clues, bounds }] = replayed({ ...hunt, guesses: hunt.guesses.slice(0, -1) });
  if (guesses.includes(latest)) return say.alreadyGuessed();
  const possible =
    hunt.mode === "liar"
      ? suspectsLeft(hunt.range, clues).some(({ value }) => value === latest)
      : holds(remaining(hunt.range, bounds), latest);
  return !possible && say.alreadyRuledOut();
}

export function confession(clues: readonly Clue[]): Text {
  const lie = clues.find((clue) => clue.lie);
  if (lie === undefined) return text`${art("😇 ", "")}${say.neverLied()}`;
  const confess = lie.miss === "tooLow" ? say.liedTooLow : say.liedTooHigh;
  return text`${art("🤥 ", "")}${confess({ turn: clues.indexOf(lie) + 1, guess: lie.guess })}`;
}

function sharedWinNote(helpers: readonly Score[]): Text | false {
  const count = helpers.length;
  if (count > MOST_NAMED) return say.manyShareWin({ count });
  const names = helpers.map((helper) => player(helper.player));
  return count > 0 && say.shareWin({ count, players: listed(names, "and") });
}

function epilogue(hunt: Hunt, clues: readonly Clue[]): Text {
  const ending = endingOf(hunt);
  const [first, ...others] = huntResult(hunt).scores ?? [];
  const points = first?.points;
  return lines(
    ending === "found" &&
      text`${say.found({ winner: player(lastGuesser(hunt)), tries: hunt.guesses.length })} ${say.secretWas({ secret: hunt.secret })}`,
    ending === "found" && sharedWinNote(others),
    ending === "quit" && text`${say.calledOff()} ${say.secretWas({ secret: hunt.secret })}`,
    hunt.mode === "liar" && confession(clues),
    points !== undefined && faint((others.length > 0 ? say.earnedEach : common.earned)({ points })),
  );
}

function latestGuess(hunt: Hunt, answer: Text): Text | false {
  const guess = hunt.guesses.at(-1);
  if (guess === undefined || hunt.quit) return false;
  return lines(
    joined(" ", [say.guessed({ player: player(lastGuesser(hunt)), guess }), wastedTryNote(hunt, guess)]),
    answer,
  );
}

/** What to do next. Its last line is always there, so that the buttons stay in place from guess to guess. */
function prompt(hunt: Hunt, clues: readonly Clue[]): Text {
  return lines(
    hunt.guesses.length === 0 && hunt.mode === "liar" && say.mayLie(),
    say.pickANumber({ tries: triesLeft(hunt) }),
    (hunt.mode === "plain" && earlierGuesses(hunt, clues)) || faint(say.anyoneMayGuess()),
  );
}

export function huntView(hunt: Hunt): View {
  const { mode, range, tries } = hunt;
  const [said, { bounds, clues }] = replayed(hunt);
  const over = isHuntOver(hunt);
  const findings = mode === "liar" ? liarFindings(hunt, clues) : plainFindings(hunt, bounds);
  return {
    text:
      endingOf(hunt) === "found"
        ? lines(findings, headline(text`${art("🎉 ", "")}${said}`), epilogue(hunt, clues))
        : paragraphs(findings, latestGuess(hunt, said), over ? epilogue(hunt, clues) : prompt(hunt, clues)),
    buttons: over
      ? endButtons(hunt, tries === usualTries(mode, range) ? undefined : tries)
      : [[GUESS, GIVE_UP]],
  };
}
