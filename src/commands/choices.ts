import { code, type Text } from "../kit/text.js";
import { say } from "../locales/en/settings.js";
import { LANGUAGE_NAMES } from "../locales/index.js";
import { languageId } from "../locales/language.js";
import { alt, empty, many, pure, readToken, sat } from "../parser/parser.js";
import { folded } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, phrase, skipping, type Word } from "../parser/words.js";
import { suggestZones, zonesMeant } from "./zones.js";

// What a player may choose with `/parlour me`, and a server with `/parlour settings`. They may come in any order.

export const BOARD_STYLES = ["emoji", "words"] as const;
export const SOLO_STYLES = ["public", "private"] as const;
export const DIGEST_CHOICES = ["here", "off"] as const;
/** Follows Discord's locale. */
const AUTO = "auto";
export const LANGUAGE_CHOICES = [...LANGUAGE_NAMES.values(), AUTO];

interface LanguageChoice {
  /** A language's id, or `AUTO`. */
  readonly language?: string;
}

interface ZoneChoice {
  /** The zones that it could mean. None is for going back to the default. */
  readonly zones?: readonly string[];
}

export interface PlayerChoices extends ZoneChoice, LanguageChoice {
  readonly boards?: (typeof BOARD_STYLES)[number];
}

export interface ServerChoices extends ZoneChoice, LanguageChoice {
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
  // Without its label, a word that is no zone is likelier to be a slip for something else.
  zones.bind((found) => (found.length > 0 ? pure(found) : empty())).atomic(),
).map((found) => ({ zones: found }));

/** Each language's id, by its folded name in itself and in every other that is spoken here. */
function idsByName(): ReadonlyMap<string, string> {
  const ids = [...LANGUAGE_NAMES.keys()];
  const namers = ids.map((locale) => new Intl.DisplayNames(locale, { type: "language" }));
  return new Map(ids.flatMap((id) => namers.map((namer) => [folded(namer.of(id) ?? id), id] as const)));
}

/** Made at first use, since most runs never need it. */
let knownNames: ReadonlyMap<string, string> | undefined;

/** By one of its tags, or by a name. */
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

/** The language that a choice leaves, if any. */
export const chosenLanguage = (choice: string | undefined, before: string | undefined): string | undefined =>
  choice === AUTO ? undefined : (choice ?? before);

const inAnyOrder = <Choices extends object>(...clauses: readonly Grammar<Choices>[]): Grammar<Choices> =>
  many(skipping(",", "and").andThen(alt(...clauses))).map((all) => Object.assign({}, ...all));

export const playerChoices: Grammar<PlayerChoices> = inAnyOrder<PlayerChoices>(
  skipping("boards", "board", "in", ":")
    .andThen(oneOf(BOARD_STYLES))
    .map((boards) => ({ boards })),
  languageChoice,
  zoneChoice,
);

export const serverChoices: Grammar<ServerChoices> = inAnyOrder<ServerChoices>(
  skipping("digest", ":")
    .andThen(oneOf(DIGEST_CHOICES))
    .map((digest) => ({ digest })),
  skipping("solo", ":")
    .andThen(oneOf(SOLO_STYLES))
    .map((solo) => ({ solo })),
  languageChoice,
  zoneChoice,
);

/** The lines that finish a zone, if the line ends in one. */
export function zoneCompletions(line: string): string[] | undefined {
  const [, stem, typed = ""] = /^((?:me|settings)\b.* timezone)\b ?(.*)$/i.exec(line) ?? [];
  return stem === undefined ? undefined : suggestZones(typed).map((zone) => `${stem} ${zone}`);
}
