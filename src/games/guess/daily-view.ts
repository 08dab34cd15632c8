import type { Board } from "../../kit/game.js";
import { GIVE_UP } from "../../kit/prompts.js";
import {
  art,
  faint,
  headline,
  joined,
  lines,
  paragraphs,
  picture,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { type Menu, MOST_OPTIONS } from "../../kit/view.js";
import { say } from "../../locales/en/guess.js";
import { penaltiesIn, stillPossible, verdictsOf } from "./daily.js";
import { type Grade, PENALTIES, type Verdict } from "./grades.js";
import { isHuntOver, replayed } from "./hunt.js";
import { confession, suspectsInWords } from "./hunt-view.js";
import { runsIf, type Suspect } from "./liar.js";
import { EMOJI, modeButton, SQUARES, swatch } from "./looks.js";
import type { Hunt } from "./state.js";

const MARKS: Readonly<Record<Grade, Text>> = {
  good: art("✅", "+"),
  weak: art("🔸", "?"),
  bad: art("❌", "x"),
};

/** The grade of each guess and the total of penalties. It holds no guess or answer, so it can be shared. */
function scoreLine(verdicts: readonly Verdict[]): Text {
  const penalties = say.penalties({ penalties: penaltiesIn(verdicts) });
  const marks = verdicts.flatMap(({ grade }) => MARKS[grade]);
  return picture(joined(" ", [marks, penalties]), penalties);
}

function summary(verdicts: readonly Verdict[]): Text {
  const good = verdicts.filter(({ grade }) => grade === "good").length;
  return lines(scoreLine(verdicts), say.goodGuesses({ good, guesses: verdicts.length }));
}

export const shareText = (hunt: Hunt): Text => summary(verdictsOf(hunt));

/** Lists the possible numbers exactly, because the bar of the other games is too coarse to find the best guess from. */
function possibleNumbers(suspects: readonly Suspect[]): Text {
  const among = (lied: boolean): string =>
    runsIf(suspects, lied)
      .map(({ low, high }) => (low === high ? `${low}` : `${low}–${high}`))
      .join(", ") || "–";
  return picture(
    lines(
      text`${swatch("open")} ${say.ifHonest({ numbers: strong(among(false)) })}`,
      text`${swatch("doubtful")} ${say.ifLied({ numbers: strong(among(true)) })}`,
    ),
    suspectsInWords(suspects),
  );
}

/** Offers every possible number in order, so that the menus never suggest which guess is good. */
function guessMenus(suspects: readonly Suspect[]): Menu[] {
  const groups = suspects.flatMap((_, index) =>
    index % MOST_OPTIONS === 0 ? [suspects.slice(index, index + MOST_OPTIONS)] : [],
  );
  return groups.map((group) => {
    const values = group.map(({ value }) => value);
    return {
      kind: "options",
      above: true,
      unlisted: true,
      placeholder: say.guessMenu({ low: Math.min(...values), high: Math.max(...values) }),
      options: group.map(({ value, needsLie }) => ({
        label: `${value}`,
        emoji: SQUARES[needsLie ? "doubtful" : "open"],
        line: `${value}`,
      })),
    };
  });
}

/** The verdict on the latest guess, or undefined before the first. */
function feedback({ guesses }: Hunt, verdicts: readonly Verdict[]): Text | undefined {
  const [guess, verdict] = [guesses.at(-1), verdicts.at(-1)];
  if (guess === undefined || verdict === undefined) return undefined;
  const { grade, best } = verdict;
  const sentence = grade === "good" ? say.goodGuess({ guess }) : say.poorGuess({ grade, guess, best });
  return picture(text`${MARKS[grade]} ${sentence}`, sentence);
}

const scoring = (): Text => faint(say.scoring({ weak: PENALTIES.weak, bad: PENALTIES.bad }));

function ending(hunt: Hunt, verdicts: readonly Verdict[]): Text {
  const [said, { clues }] = replayed(hunt);
  const reveal = hunt.guesses.length > 0 && lines(say.secretWas({ secret: hunt.secret }), confession(clues));
  if (hunt.quit) return lines(say.calledOff(), reveal);
  return paragraphs(
    lines(headline(text`${art("🎉 ", "")}${said}`), reveal, feedback(hunt, verdicts)),
    lines(summary(verdicts), scoring()),
  );
}

export function dailyView(hunt: Hunt): Board {
  const heading = text`${art(`${EMOJI} `, "")}${say.title()}`;
  const verdicts = verdictsOf(hunt);
  if (isHuntOver(hunt)) return { heading, text: ending(hunt, verdicts), buttons: [[modeButton("liar")]] };
  const suspects = stillPossible(hunt);
  const [said] = replayed(hunt);
  const latest = hunt.guesses.at(-1);
  return {
    heading,
    text:
      latest === undefined
        ? paragraphs(lines(say.dailyTask(hunt.range), say.mayLie()), lines(say.dailyAim(), scoring()))
        : paragraphs(
            lines(text`${latest} · ${said}`, possibleNumbers(suspects)),
            lines(feedback(hunt, verdicts), faint(scoreLine(verdicts))),
          ),
    buttons: [[GIVE_UP]],
    menus: guessMenus(suspects),
  };
}
