import { code, type Text } from "../kit/text.js";
import { say } from "../locales/en/settings.js";
import { alt, empty, many, pure, sat } from "../parser/parser.js";
import { type Grammar, match, oneOf, phrase, skipping, type Word } from "../parser/words.js";
import { suggestZones, zonesMeant } from "./zones.js";

// What a player may choose with `/parlour me`, and a server with `/parlour settings`. They may come in any order.

export const BOARD_STYLES = ["emoji", "words"] as const;
export const SOLO_STYLES = ["public", "private"] as const;
export const DIGEST_CHOICES = ["here", "off"] as const;

interface ZoneChoice {
  /** The zones that it could mean. None is for going back to the default. */
  readonly zones?: readonly string[];
}

export interface PlayerChoices extends ZoneChoice {
  readonly boards?: (typeof BOARD_STYLES)[number];
}

export interface ServerChoices extends ZoneChoice {
  readonly digest?: (typeof DIGEST_CHOICES)[number];
  readonly solo?: (typeof SOLO_STYLES)[number];
}

const ZONE_LABEL = match("timezone", "zone", "tz");
const OTHER_WORDS = new Set([
  ...BOARD_STYLES,
  ...SOLO_STYLES,
  ...DIGEST_CHOICES,
  "boards",
  "board",
  "solo",
  "digest",
]);

const zoneWord = sat<Word>(({ text }) => !OTHER_WORDS.has(text.toLowerCase()));
const zones = zoneWord.bind((first) => many(zoneWord).map((rest) => zonesMeant(phrase([first, ...rest]))));
const unknownZone = (typed: Text): Text =>
  say.unknownZone({ typed, city: code("new york"), name: code("Europe/Paris"), offset: code("UTC+2") });

const zoneChoice: Grammar<ZoneChoice> = alt<Word, readonly string[]>(
  ZONE_LABEL.andThen(skipping(":")).andThen(
    alt<Word, readonly string[]>(
      match("default", "none", "off").as([]),
      zones.check((found) => (found.length === 0 ? unknownZone : undefined)).label(say.aZone()),
    ),
  ),
  // Without its label, a word that is no zone is likelier to be a slip for something else.
  zones.bind((found) => (found.length > 0 ? pure(found) : empty())).atomic(),
).map((found) => ({ zones: found }));

const inAnyOrder = <Choices extends object>(...clauses: readonly Grammar<Choices>[]): Grammar<Choices> =>
  many(skipping(",", "and").andThen(alt(...clauses))).map((all) => Object.assign({}, ...all));

export const playerChoices: Grammar<PlayerChoices> = inAnyOrder<PlayerChoices>(
  skipping("boards", "board", "in", ":")
    .andThen(oneOf(BOARD_STYLES))
    .map((boards) => ({ boards })),
  zoneChoice,
);

export const serverChoices: Grammar<ServerChoices> = inAnyOrder<ServerChoices>(
  skipping("digest", ":")
    .andThen(oneOf(DIGEST_CHOICES))
    .map((digest) => ({ digest })),
  skipping("solo", ":")
    .andThen(oneOf(SOLO_STYLES))
    .map((solo) => ({ solo })),
  zoneChoice,
);

/** The lines that finish a zone, if the line ends in one. */
export function zoneCompletions(line: string): string[] | undefined {
  const [, stem, typed = ""] = /^((?:me|settings)\b.* timezone)\b ?(.*)$/i.exec(line) ?? [];
  return stem === undefined ? undefined : suggestZones(typed).map((zone) => `${stem} ${zone}`);
}
