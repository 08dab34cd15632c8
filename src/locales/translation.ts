import { type HasPatterns, PATTERNS, type Patterns } from "../kit/catalogue.js";

/** A pattern for each of an English catalogue's messages. test/locales/translations.test.ts checks their arguments. */
export type Translated<English> = { readonly [Name in Exclude<keyof English, symbol>]: string };

/** That catalogue's messages in another language, by id. */
export function translate<English extends HasPatterns>(
  english: English,
  patterns: NoInfer<Translated<English>>,
): Patterns {
  return withIds(english, patterns);
}

/** Gives each pattern the id of the English message that has its name. */
export function withIds(english: HasPatterns, patterns: Readonly<Partial<Patterns>>): Patterns {
  return Object.fromEntries(
    Object.keys(english[PATTERNS]).flatMap((id) => {
      const pattern = patterns[id.slice(id.lastIndexOf(".") + 1)];
      return pattern === undefined ? [] : [[id, pattern]];
    }),
  );
}

/** The English words of the grammars that every language has its own for. The adventure has no part in this. */
type Keyword =
  // Levels and modes.
  | "easy"
  | "medium"
  | "hard"
  | "perfect"
  | "daily"
  | "liar"
  | "reverse"
  | "live"
  | "slow"
  | "blitz"
  | "knockout"
  | "arena"
  // Moves. `higher` and `lower` speak of the player's number, and `too low` and `too high` of the bot's guess.
  | "up"
  | "down"
  | "higher"
  | "lower"
  | "too low"
  | "too high"
  | "correct"
  | "start"
  | "show"
  | "hint"
  | "undo"
  | "restart"
  | "quit"
  | "join"
  | "leave"
  | "remove"
  | "cancel"
  | "board"
  // Terms: "from 1 to 100 in 7 tries", "8 by 7", "win in 3", "computer first".
  | "from"
  | "to"
  | "and"
  | "in"
  | "tries"
  | "minutes"
  | "minus"
  | "column"
  | "cell"
  | "by"
  | "win"
  | "moves"
  | "me"
  | "computer"
  | "first"
  // The choices of `/parlour`.
  | "emoji"
  | "words"
  | "here"
  | "off"
  | "public"
  | "private"
  | "all"
  | "auto"
  // What confirms a question in the terminal.
  | "yes"
  // Around an answer: "no, my number is higher than 50". `not` has whatever begins like `no` and denies, so that it is refused.
  | "no"
  | "not"
  | "than"
  | "my"
  | "number"
  // What people say around a guess or an answer, and that cannot change its meaning.
  | "ok";

/** What players may type in a language. Case and accents count for nothing, and an entry's spaces and hyphens may be left out. */
export interface Vocabulary {
  /** Words or phrases. The first of each is its name: among a command's choices, in refusals and in autocomplete. */
  readonly words: Readonly<Record<Keyword, readonly [string, ...string[]]>>;
  /** Every number from 0 to 99, any hundreds that have a name of their own, and the words for 100, 1,000 and a million. */
  readonly numbers: Readonly<Record<string, number>>;
  /** What may join the parts of a number, as in "a hundred and one". */
  readonly and?: string;
  /** By time zone, what its speakers call the cities where they live, if English does not. Countries need no entry. */
  readonly places: Readonly<Record<string, readonly string[]>>;
}

/** All that a language's folder exports. */
export interface Translation {
  /** For plurals, lists, numbers and dates. Every tag with the same first part falls back to it. */
  readonly locale: string;
  /** Its name for itself. */
  readonly name: string;
  /** Discord's locales for it. */
  readonly discord: readonly string[];
  readonly catalogues: readonly Patterns[];
  readonly vocabulary: Vocabulary;
}
