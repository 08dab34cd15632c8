/**
 * A generic type with its argument left open, which TypeScript cannot say directly.
 * An instance adds `applied`, written in terms of `this["argument"]`.
 */
export interface TypeFn {
  readonly argument: unknown;
}

/** `M<A>`. While `M` is unknown the second branch keeps hold of `A`, or any two would pass for each other. */
export type Kind<M extends TypeFn, A> = M extends { readonly applied: unknown }
  ? (M & { readonly argument: A })["applied"]
  : { readonly unapplied: M; readonly invariant: (value: A) => A };

export interface Monad<M extends TypeFn> {
  pure<A>(value: A): Kind<M, A>;
  bind<A, B>(action: Kind<M, A>, next: (value: A) => Kind<M, B>): Kind<M, B>;
}
