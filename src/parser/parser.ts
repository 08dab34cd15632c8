import type { Text } from "../kit/text.js";

/** Something that would have fitted: a word to type as it is, or a description such as "a number". */
export type Expectation =
  { readonly kind: "word"; readonly word: string } | { readonly kind: "label"; readonly label: Text };

export const keywordsIn = (expected: readonly Expectation[]): string[] =>
  expected.flatMap((each) => (each.kind === "word" ? [each.word] : []));

/** A whole sentence on what is wrong with some words, given them in quotation. */
export type Problem = (typed: Text) => Text;

/** How far parsing got, and what it wanted there. */
export interface Failure {
  /** The index of the troublesome token, or the number of tokens if they ran out. */
  readonly at: number;
  readonly expected: readonly Expectation[];
  /** Why a token of the right shape will not do. */
  readonly problem?: Problem;
  /** Where the tokens that have that problem begin. */
  readonly since?: number;
}

/** A success keeps the furthest failure met on the way, which often explains a later one best. */
type Reply<A> =
  | { readonly ok: true; readonly value: A; readonly next: number; readonly furthest?: Failure }
  | { readonly ok: false; readonly furthest: Failure };

export type Parsed<A> =
  { readonly ok: true; readonly value: A } | { readonly ok: false; readonly failure: Failure };

/** Reads a prefix of a token list, and gives a value and the place where the rest begins. */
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

  /** Both in turn, keeping the second's value. */
  andThen<B>(second: Parser<Token, B>): Parser<Token, B> {
    return this.bind(() => second);
  }

  /** Both in turn, keeping the first's value. */
  skip(second: Parser<Token, unknown>): Parser<Token, A> {
    return this.bind((value) => second.as(value));
  }

  /** Says `description` in place of whatever this parser expects of its first token. */
  label(description: Text): Parser<Token, A> {
    return this.expecting([{ kind: "label", label: description }]);
  }

  /** Keeps it out of error messages and completions, as suits a synonym or a filler. */
  hidden(): Parser<Token, A> {
    return this.expecting([]);
  }

  /** All or nothing: unless it has a problem to name, a false start counts as no start at all. */
  atomic(): Parser<Token, A> {
    return new Parser((tokens, at) => {
      const reply = this.run(tokens, at);
      if (reply.ok || reply.furthest.at === at || reply.furthest.problem !== undefined) return reply;
      return { ok: false, furthest: { at, expected: [] } };
    });
  }

  /** Refuses a value for which `problemWith` names a problem, blaming the tokens that made it. */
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

/** The first that succeeds. Each starts from the same place, however far the one before it got. */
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

/** One token that `read` makes something of. */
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

/** Reads nothing, and fails where `parser` would succeed. */
export function notBefore<Token>(parser: Parser<Token, unknown>): Parser<Token, undefined> {
  return new Parser((tokens, at) =>
    parser.run(tokens, at).ok ? { ok: false, furthest: { at, expected: [] } } : success(undefined, at),
  );
}

export function optional<Token, A>(parser: Parser<Token, A>): Parser<Token, A | undefined> {
  return alt<Token, A | undefined>(parser, pure(undefined));
}

/** As many as will fit. A loop rather than recursion, so that it is linear and needs no stack. */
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

/** One or more, with `separator` between them. */
export function separated<Token, A>(
  parser: Parser<Token, A>,
  separator: Parser<Token, unknown>,
): Parser<Token, A[]> {
  const more = many(separator.andThen(parser));
  return parser.bind((first) => more.map((rest) => [first, ...rest]));
}

/** Fails if tokens are left over. */
export function parseInput<Token, A>(parser: Parser<Token, A>, tokens: readonly Token[]): Parsed<A> {
  const reply = parser.skip(end()).run(tokens, 0);
  return reply.ok ? { ok: true, value: reply.value } : { ok: false, failure: reply.furthest };
}
