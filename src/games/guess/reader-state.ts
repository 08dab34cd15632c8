/**
 * The Reader and State monads combined: a computation that reads a configuration `R`, updates a state `S` and returns
 * an `A`.
 */
export class ReaderState<R, S, A> {
  constructor(readonly run: (config: R, state: S) => readonly [value: A, state: S]) {}

  bind<B>(next: (value: A) => ReaderState<R, S, B>): ReaderState<R, S, B> {
    return new ReaderState((config, before) => {
      const [value, after] = this.run(config, before);
      return next(value).run(config, after);
    });
  }

  map<B>(change: (value: A) => B): ReaderState<R, S, B> {
    return this.bind((value) => new ReaderState((_, state) => [change(value), state]));
  }

  andThen<B>(second: ReaderState<R, S, B>): ReaderState<R, S, B> {
    return this.bind(() => second);
  }
}

interface Operations<R, S> {
  pure<A>(value: A): ReaderState<R, S, A>;
  asks<A>(read: (config: R) => A): ReaderState<R, S, A>;
  gets<A>(read: (state: S) => A): ReaderState<R, S, A>;
  modify(change: (state: S) => S): ReaderState<R, S, undefined>;
}

/** The basic operations with `R` and `S` already filled in, so that callers need not repeat those type arguments. */
export function readerState<R, S>(): Operations<R, S> {
  return {
    pure: (value) => new ReaderState((_, state) => [value, state]),
    asks: (read) => new ReaderState((config, state) => [read(config), state]),
    gets: (read) => new ReaderState((_, state) => [read(state), state]),
    modify: (change) => new ReaderState((_, state) => [undefined, change(state)]),
  };
}
