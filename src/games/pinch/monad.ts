/**
 * Stands for a generic type, such as `Promise`, before it is given its type argument. TypeScript has no higher-kinded
 * types, so each monad extends this interface with an `applied` member that is written in terms of `this["argument"]`.
 */
export interface TypeFn {
  readonly argument: unknown;
}

/**
 * Applies the generic type `M` to `A`, giving for example `Promise<A>`. The second branch covers code in which `M` is
 * still a type parameter. It mentions `A` so that the compiler does not accept a `Kind<M, A>` as a `Kind<M, B>`.
 */
export type Kind<M extends TypeFn, A> = M extends { readonly applied: unknown }
  ? (M & { readonly argument: A })["applied"]
  : { readonly unapplied: M; readonly invariant: (value: A) => A };

export interface Monad<M extends TypeFn> {
  pure<A>(value: A): Kind<M, A>;
  bind<A, B>(action: Kind<M, A>, next: (value: A) => Kind<M, B>): Kind<M, B>;
}
