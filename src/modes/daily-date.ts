import { type Refused, refused } from "../kit/outcome.js";
import { code, date, quoted, type Text } from "../kit/text.js";
import { dateOf, dayOf } from "../kit/time.js";
import { say } from "../locales/en/dailies.js";

/** A game's dailies may repeat after some years, so a much older daily could be a preview of one that is to come. */
const MOST_DAYS_BACK = 365;

/** The day that was typed, in days since 1970, or undefined if there is no such date. */
function dayTyped(typed: string, today: number): number | undefined {
  if (typed === "yesterday") return today - 1;
  if (typed === "tomorrow") return today + 1;
  const day = dayOf(Date.parse(`${typed}T00:00Z`));
  // `Date.parse` reads 30 February as a day in March.
  return !Number.isNaN(day) && dateOf(day) === typed ? day : undefined;
}

const refusal = (why: Text): Refused =>
  refused(why, [{ label: say.yesterdayButton(), line: "daily yesterday" }]);

/** The day whose daily a player asked for, or the reason why they cannot play it. `today` is the player's own date. */
export function dayAskedFor(typed: string, today: number): number | Refused {
  const [day, oldest] = [dayTyped(typed, today), today - MOST_DAYS_BACK];
  if (day === undefined)
    return refusal(say.noSuchDate({ typed: quoted(typed), example: code(dateOf(today - 1)) }));
  if (day > today) return refusal(say.notOutYet({ date: date(day), today: date(today) }));
  return day < oldest ? refusal(say.tooOld({ typed: quoted(typed), oldest: date(oldest) })) : day;
}
