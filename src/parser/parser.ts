import type { Text } from "../kit/text.js";

/** What the parser expected at the point of failure: a literal keyword, or a description such as "a number". */
export type Expectation =
  { readonly kind: "word"; readonly word: string } | { readonly kind: "label"; readonly label: Text };

export const keywordsIn = (expected: readonly Expectation[]): string[] =>
  expected.flatMap((each) => (each.kind === "word" ? [each.word] : []));

/** Makes the sentence that says what is wrong with some input. `typed` is that input, already quoted. */
export type Problem = (typed: Text) => Text;

export interface Failure {
  /** The index of the token that failed, or the number of tokens if the input ended too soon. */
  readonly at: number;
  readonly expected: readonly Expectation[];
  /** Set if the input was of the right kind but was rejected by `check`, for example a number that is out of range. */
  readonly problem?: Problem;
  /** The index of the first token of the rejected input. The error message quotes the tokens from `since` to `at`. */
  readonly since?: number;
}

/**
 * The result of running a parser. Even a success records the failed alternative that got furthest into the input,
 * because that failure often gives the best error message if parsing fails later.
 */
type Reply<A> =
  | { readonly ok: true; readonly value: A; readonly next: number; readonly furthest?: Failure }
  | { readonly ok: false; readonly furthest: Failure };

export type Parsed<A> =
  { readonly ok: true; readonly value: A } | { readonly ok: false; readonly failure: Failure };

/** Parses tokens starting at an index, and returns a value and the index of the first token that was not consumed. */
export class Parser<Token, A> {
  constructor(readonly run: (tokens: readonly Token[], at: number) => Reply<A>) {}

  bind<B>(next: (value: A) => Parser<Token, B>): Parser<Token, B> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      return reply.ok ? after(reply.furthest, next(reply.value).run(tokens, reply.next)) : reply;
    });
  }

  map<B>(change: (value: A) => B): Parser<Token, B> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      return reply.ok ? success(change(reply.value), reply.next, reply.furthest) : reply;
    });
  }

  as<const B>(value: B): Parser<Token, B> {
    return this.map(() => value);
  }

  /** Runs this parser and then `second`, and returns the value of `second`. */
  andThen<B>(second: Parser<Token, B>): Parser<Token, B> {
    return this.bind(() => second);
  }

  /** Runs this parser and then `second`, and returns the value of this parser. */
  skip(second: Parser<Token, unknown>): Parser<Token, A> {
    return this.bind((value) => second.as(value));
  }

  /** Makes error messages show `description` instead of the tokens that this parser could start with. */
  label(description: Text): Parser<Token, A> {
    return this.expecting([{ kind: "label", label: description }]);
  }

  /** Leaves this parser's first token out of error messages and completions. Use it for synonyms and filler words. */
  hidden(): Parser<Token, A> {
    return this.expecting([]);
  }

  /**
   * Makes a failure partway through this parser count as a failure at its first token, so that error messages ignore
   * the partial match. A rejection by `check` is still reported as it is.
   */
  atomic(): Parser<Token, A> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      if (reply.ok || reply.furthest.at === at || reply.furthest.problem !== undefined) return reply;
      return { ok: false, furthest: { at, expected: [] } };
    });
  }

  /**
   * Fails if `problemWith` returns a problem for the parsed value. The error message quotes the tokens that made the
   * value.
   */
  check(problemWith: (value: A) => Problem | undefined): Parser<Token, A> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      const problem = reply.ok ? problemWith(reply.value) : undefined;
      if (!reply.ok || problem === undefined) return reply;
      return { ok: false, furthest: { at: Math.max(at, reply.next - 1), expected: [], problem, since: at } };
    });
  }

  private expecting(expected: readonly Expectation[]): Parser<Token, A> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      const { furthest } = reply;
      const blamed = furthest?.since ?? furthest?.at;
      return furthest && blamed === at ? withFurthest(reply, { ...furthest, expected }) : reply;
    });
  }
}

const success = <A>(value: A, next: number, furthest?: Failure): Reply<A> => ({
  ok: true,
  value,
  next,
  furthest,
});

function further(earlier: Failure | undefined, later: Failure): Failure {
  if (earlier === undefined || earlier.at < later.at) return later;
  if (earlier.at > later.at) return earlier;
  const { at, problem, since } = earlier.problem ? earlier : later;
  return { at, expected: earlier.expected.concat(later.expected), problem, since };
}

function withFurthest<A>(reply: Reply<A>, furthest: Failure): Reply<A> {
  return reply.ok ? success(reply.value, reply.next, furthest) : { ok: false, furthest };
}

function after<A>(earlier: Failure | undefined, reply: Reply<A>): Reply<A> {
  if (earlier === undefined) return reply;
  return withFurthest(reply, reply.furthest ? further(earlier, reply.furthest) : earlier);
}

export function pure<Token, const A>(value: A): Parser<Token, A> {
  return new Parser((_, at) => success(value, at));
}

export function empty<Token>(): Parser<Token, never> {
  return new Parser((_, at) => ({ ok: false, furthest: { at, expected: [] } }));
}

/**
 * Returns the result of the first parser that succeeds. It always backtracks, so each parser starts at the same token.
 */
export function alt<Token, A>(...choices: readonly Parser<Token, A>[]): Parser<Token, A> {
  return new Parser((tokens, at) => {
    let furthest: Failure | undefined;
    for (const choice of choices) {
      const reply = after(furthest, choice.run(tokens, at));
      if (reply.ok) return reply;
      furthest = reply.furthest;
    }
    return { ok: false, furthest: furthest ?? { at, expected: [] } };
  });
}

/** Consumes one token and returns `read(token)`. It fails if `read` returns undefined. */
export function readToken<Token, A>(
  read: (token: Token) => A | undefined,
  expected: readonly Expectation[] = [],
): Parser<Token, A> {
  return new Parser((tokens, at): Reply<A> => {
    const next = tokens[at];
    const value = next === undefined ? undefined : read(next);
    return value === undefined ? { ok: false, furthest: { at, expected } } : success(value, at + 1);
  });
}

export function sat<Token>(fits: (token: Token) => boolean): Parser<Token, Token> {
  return readToken((next) => (fits(next) ? next : undefined));
}

export function token<Token>(): Parser<Token, Token> {
  return sat(() => true);
}

export function end<Token>(): Parser<Token, undefined> {
  return notBefore(token());
}

/** Negative lookahead: consumes nothing, and fails if `parser` would succeed here. */
export function notBefore<Token>(parser: Parser<Token, unknown>): Parser<Token, undefined> {
  return new Parser((tokens, at) =>
    parser.run(tokens, at).ok ? { ok: false, furthest: { at, expected: [] } } : success(undefined, at),
  );
}

export function optional<Token, A>(parser: Parser<Token, A>): Parser<Token, A | undefined> {
  return alt<Token, A | undefined>(parser, pure(undefined));
}

/**
 * Zero or more repetitions of `parser`. A loop is used instead of recursion, so that long input cannot overflow the
 * stack.
 */
export function many<Token, A>(parser: Parser<Token, A>): Parser<Token, A[]> {
  return new Parser((tokens, at) => {
    const values: A[] = [];
    let next = at;
    let furthest: Failure | undefined;
    for (;;) {
      const reply = after(furthest, parser.run(tokens, next));
      furthest = reply.furthest;
      if (!reply.ok || reply.next === next) return success(values, next, furthest);
      values.push(reply.value);
      next = reply.next;
    }
  });
}

export function separated<Token, A>(
  parser: Parser<Token, A>,
  separator: Parser<Token, unknown>,
): Parser<Token, A[]> {
  const more = many(separator.andThen(parser));
  return parser.bind((first) => more.map((rest) => [first, ...rest]));
}

export function parseInput<Token, A>(parser: Parser<Token, A>, tokens: readonly Token[]): Parsed<A> {
  const reply = parser.skip(end()).run(tokens, 0);
  return reply.ok ? { ok: true, value: reply.value } : { ok: false, failure: reply.furthest };
}
