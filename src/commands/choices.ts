import { code, type Text } from "../kit/text.js";
import { say } from "../locales/en/settings.js";
import { LANGUAGE_NAMES } from "../locales/index.js";
import { languageId } from "../locales/language.js";
import { inRange, number } from "../parser/numbers.js";
import { alt, empty, many, pure, readToken, sat } from "../parser/parser.js";
import { folded } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, phrase, shaped, skipping, type Word } from "../parser/words.js";
import { suggestZones, zonesMeant } from "./zones.js";

// The grammars for the preferences typed after `/parlour me` (a player's) and `/parlour settings` (a server's).

export const BOARD_STYLES = ["emoji", "words"] as const;
export const CHALLENGE_CHOICES = ["on", "off"] as const;
export const SOLO_STYLES = ["public", "private"] as const;
export const DIGEST_CHOICES = ["here", "off"] as const;
export const HOUR_CHOICES = Array.from({ length: 24 }, (_, hour) => String(hour));
const AUTO = "auto";
export const LANGUAGE_CHOICES = [...LANGUAGE_NAMES.values(), AUTO];

interface LanguageChoice {
  readonly language?: string;
}

interface ZoneChoice {
  /**
   * The time zones that the typed name could mean: "IST" could be India or Israel. An empty list asks for the default
   * zone.
   */
  readonly zones?: readonly string[];
}

export interface PlayerChoices extends ZoneChoice, LanguageChoice {
  readonly boards?: (typeof BOARD_STYLES)[number];
  readonly challenges?: (typeof CHALLENGE_CHOICES)[number];
}

export interface ServerChoices extends ZoneChoice, LanguageChoice {
  readonly digest?: (typeof DIGEST_CHOICES)[number];
  readonly hour?: number;
  /** The id of a role, or "off". */
  readonly ping?: string;
  readonly solo?: (typeof SOLO_STYLES)[number];
}

const ZONE_LABEL = match("timezone", "zone", "tz");
const OTHER_WORDS = new Set([
  ...BOARD_STYLES,
  ...SOLO_STYLES,
  ...DIGEST_CHOICES,
  ...CHALLENGE_CHOICES,
  "challenges",
  "boards",
  "board",
  "solo",
  "digest",
  "hour",
  "ping",
  "language",
]);

const zoneWord = sat<Word>(({ text }) => !OTHER_WORDS.has(text.toLowerCase()));
const zones = zoneWord.bind((first) => many(zoneWord).map((rest) => zonesMeant(phrase([first, ...rest]))));
const unknownZone = (typed: Text): Text =>
  say.unknownZone({ typed, city: code("new york"), name: code("Europe/Paris"), offset: code("UTC+2") });

const zoneChoice: Grammar<ZoneChoice> = alt<Word, readonly string[]>(
  ZONE_LABEL.andThen(skipping(":")).andThen(
    alt<Word, readonly string[]>(
      match("default", "none", "off", AUTO).as([]),
      zones.label(say.aZone()).check((found) => (found.length === 0 ? unknownZone : undefined)),
    ),
  ),
  // A zone may be typed without the word "timezone". An unknown word is then more likely a typo for another setting, so
  // it is not reported as an unknown zone.
  zones.bind((found) => (found.length > 0 ? pure(found) : empty())).atomic(),
).map((found) => ({ zones: found }));

/**
 * Maps a language's name in any supported language, in lower case and without accents, to its id: "aleman" gives "de".
 */
function idsByName(): ReadonlyMap<string, string> {
  const ids = [...LANGUAGE_NAMES.keys()];
  const namers = ids.map((locale) => new Intl.DisplayNames(locale, { type: "language" }));
  return new Map(ids.flatMap((id) => namers.map((namer) => [folded(namer.of(id) ?? id), id] as const)));
}

let knownNames: ReadonlyMap<string, string> | undefined;

function languageCalled({ text }: Word): string | undefined {
  if (LANGUAGE_NAMES.has(languageId(text))) return languageId(text);
  knownNames ??= idsByName();
  return knownNames.get(folded(text));
}

const someLanguage = readToken(
  languageCalled,
  [...LANGUAGE_NAMES.values()].map((word) => ({ kind: "word", word })),
);

const languageChoice: Grammar<LanguageChoice> = alt(
  match("language")
    .andThen(skipping(":"))
    .andThen(alt(someLanguage, match(AUTO, "default"))),
  someLanguage.hidden(),
).map((language) => ({ language }));

/**
 * The language to save after `/parlour me` or `/parlour settings`. `auto` clears the saved language, and a command that
 * names no language keeps it.
 */
export const chosenLanguage = (choice: string | undefined, before: string | undefined): string | undefined =>
  choice === AUTO ? undefined : (choice ?? before);

const inAnyOrder = <Choices extends object>(...clauses: readonly Grammar<Choices>[]): Grammar<Choices> =>
  many(skipping(",", "and").andThen(alt(...clauses))).map((all) => Object.assign({}, ...all));

export const playerChoices: Grammar<PlayerChoices> = inAnyOrder<PlayerChoices>(
  skipping("boards", "board", "in", ":")
    .andThen(oneOf(BOARD_STYLES))
    .map((boards) => ({ boards })),
  alt(
    match("challenges").andThen(skipping(":")).andThen(oneOf(CHALLENGE_CHOICES)),
    oneOf(CHALLENGE_CHOICES).hidden(),
  ).map((challenges) => ({ challenges })),
  languageChoice,
  zoneChoice,
);

const someRole = shaped(/^<@&(\d+)>$/)
  .map(([, id = ""]) => id)
  .label(say.aRole());

export const serverChoices: Grammar<ServerChoices> = inAnyOrder<ServerChoices>(
  skipping("digest", ":")
    .andThen(oneOf(DIGEST_CHOICES))
    .map((digest) => ({ digest })),
  match("hour")
    .andThen(skipping(":"))
    .andThen(inRange(number, 0, HOUR_CHOICES.length - 1))
    .map((hour) => ({ hour })),
  match("ping")
    .andThen(skipping(":"))
    .andThen(alt<Word, string>(someRole, match("off", "none")))
    .map((ping) => ({ ping })),
  skipping("solo", ":")
    .andThen(oneOf(SOLO_STYLES))
    .map((solo) => ({ solo })),
  languageChoice,
  zoneChoice,
);

/**
 * Autocomplete for the time zone at the end of `me timezone lon` or `settings timezone lon`. Other command text gives
 * undefined.
 */
export function zoneCompletions(line: string): string[] | undefined {
  const [, stem, typed = ""] = /^((?:me|settings)\b.* timezone)\b ?(.*)$/i.exec(line) ?? [];
  return stem === undefined ? undefined : suggestZones(typed).map((zone) => `${stem} ${zone}`);
}
