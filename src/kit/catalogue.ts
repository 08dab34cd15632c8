import type { GetICUArgs } from "@schummar/icu-type-parser";
import type { Argument, Message, Text } from "./text.js";

/**
 * Whole sentences in ICU MessageFormat, by id. They may use the tags `<b>`, `<code>` and `<colour>`. `<colour>` marks
 * the name of a colour, which the terminal omits because it shows no emoji.
 */
export type Patterns = Readonly<Record<string, string>>;

type ArgumentsOf<Pattern extends string> = GetICUArgs<
  Pattern,
  { ICUArgument: Argument; ICUNumberArgument: number }
>;

/** A function for each message. Its parameter's type is derived from the arguments in the message's pattern. */
export type Catalogue<English extends Patterns> = {
  readonly [Name in keyof English]: keyof ArgumentsOf<English[Name]> extends never
    ? () => Text
    : (args: ArgumentsOf<English[Name]>) => Text;
} & HasPatterns;

export const PATTERNS: unique symbol = Symbol("patterns");

export interface HasPatterns {
  readonly [PATTERNS]: Patterns;
}

/** Defines the English messages of one game or feature. Each id is prefixed with `name`, as in `pinch.solved`. */
export function catalogue<const English extends Patterns>(name: string, english: English): Catalogue<English>;
export function catalogue(name: string, english: Patterns): HasPatterns {
  const entries = Object.entries(english).map(([key, pattern]) => ({ key, id: `${name}.${key}`, pattern }));
  const messages = entries.map(({ key, id }) => [
    key,
    (args?: Message["args"]): Text => [{ kind: "message", id, args }],
  ]);
  return {
    ...Object.fromEntries(messages),
    [PATTERNS]: Object.fromEntries(entries.map(({ id, pattern }) => [id, pattern])),
  };
}
