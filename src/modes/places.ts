export type Placed<T> = T & { readonly place: number };

/** Sorts competitors, best first, and numbers them so that equals share a place: 1, 1, 3. */
export function placed<T extends object>(
  competitors: readonly T[],
  compare: (a: T, b: T) => number,
): Placed<T>[] {
  const sorted = competitors.toSorted(compare);
  return sorted.map((each) => ({
    ...each,
    place: sorted.findIndex((other) => compare(each, other) === 0) + 1,
  }));
}
