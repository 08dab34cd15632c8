/** Compares two values as they would be saved, so a property that is undefined counts as absent. */
export const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
