import { type Refused, refused } from "../kit/outcome.js";
import { say } from "../locales/en/schedule.js";
import type { When } from "../modes/schedule.js";
import { many, notBefore, optional, token } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, phrase, type Word } from "../parser/words.js";
import type { Option } from "./command.js";

export const SCHEDULE_OPTIONS: readonly Option[] = [
  { name: "at", description: say.optionAt(), type: "text", named: true },
  { name: "repeat", description: say.optionRepeat(), type: "text", named: true, choices: ["weekly"] },
];

const repeat = optional(match("repeat").hidden().andThen(match("weekly")));
const timeWord = notBefore(match("repeat")).andThen(token<Word>()).label(say.aTime());
const time = match("at")
  .hidden()
  .andThen(timeWord)
  .bind((first) => many(timeWord.hidden()).map((rest) => phrase([first, ...rest])));

/**
 * Parses "at friday 8pm" and "repeat weekly", if they are there. The time is left as text, because its meaning depends
 * on the clock and the player's time zone.
 */
export function whenGrammar({ own, others }: Typing = { others: [] }): Grammar<When | Refused | undefined> {
  const locales = [own?.locale ?? "en", "en", ...others.map(({ locale }) => locale)];
  return repeat.bind((before) =>
    optional(time).bind((typed) =>
      repeat.map((after) => {
        const weekly = (before ?? after) !== undefined;
        if (typed !== undefined) return { typed, locales, weekly };
        return weekly ? refused(say.repeatNeedsTime()) : undefined;
      }),
    ),
  );
}
