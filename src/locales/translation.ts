import { z } from "zod";
import { type HasPatterns, PATTERNS, type Patterns } from "../kit/catalogue.js";
import { KEYWORDS } from "./keywords.js";

/** A list is written as one comma-separated string, because translation tools take only strings. */
const list = z
  .string()
  .transform((text) => text.split(",").map((item) => item.trim()))
  .pipe(z.tuple([z.string().min(1)], z.string().min(1)));

/** What players may type in a language. Case and accents are ignored, and an entry's spaces and hyphens may be left out. */
const vocabularySchema = z.object({
  /** The translations of each keyword. The first one is what command choices, refusals and autocomplete show. */
  words: z.record(z.enum(KEYWORDS), list),
  /** Maps number words to values: 0 to 99, any hundreds that have their own word, 100, 1,000 and a million. */
  numbers: z
    .record(z.string().regex(/^\d+$/), list)
    .transform((byValue) =>
      Object.fromEntries(
        Object.entries(byValue).flatMap(([value, names]) =>
          names.map((name) => [name, Number(value)] as const),
        ),
      ),
    ),
  /** The word that can join the parts of a number, like "and" in "a hundred and one". */
  and: z.string().optional(),
  /**
   * Maps time zone ids to this language's names for their cities, where those differ from English. Countries need no
   * entry.
   */
  places: z.record(z.string(), list),
});

const translationSchema = z.object({
  /** The language tag used for plurals, lists, numbers and dates. Other tags of the same language fall back to it. */
  locale: z.string(),
  /** The language's name in that language, such as "Deutsch". */
  name: z.string(),
  /** Discord's locales for the language. */
  discord: list,
  patterns: z.record(z.string(), z.string()),
  vocabulary: vocabularySchema,
});

export type Translation = z.output<typeof translationSchema>;

/** Reads one of the flat files in `locales/`, whose format locales/README.md describes. */
export function readTranslation(file: Readonly<Record<string, string>>): Translation {
  const entries = Object.entries(file);
  const under = (prefix: string): Record<string, string> =>
    Object.fromEntries(
      entries.filter(([id]) => id.startsWith(prefix)).map(([id, text]) => [id.slice(prefix.length), text]),
    );
  return translationSchema.parse({
    locale: file["language.tag"],
    name: file["language.name"],
    discord: file["language.discordLocales"],
    patterns: Object.fromEntries(entries.filter(([id]) => !/^(language|vocabulary)\./.test(id))),
    vocabulary: {
      words: under("vocabulary.word."),
      numbers: under("vocabulary.number."),
      and: file["vocabulary.numberJoiner"],
      places: under("vocabulary.place."),
    },
  });
}

/** Converts an author's `translations`, which use short message names, into patterns keyed by full message id. */
export function withIds(english: HasPatterns, patterns: Readonly<Partial<Patterns>>): Patterns {
  return Object.fromEntries(
    Object.keys(english[PATTERNS]).flatMap((id) => {
      const pattern = patterns[id.slice(id.lastIndexOf(".") + 1)];
      return pattern === undefined ? [] : [[id, pattern]];
    }),
  );
}
