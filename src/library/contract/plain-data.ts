import { isDeepStrictEqual } from "node:util";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export function frozen<T>(value: T): T {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function withoutUndefined(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutUndefined);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(entries.map(([key, each]) => [key, withoutUndefined(each)]));
}

/** A property that is undefined counts as absent, as it does in JSON. */
export const isSame = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(withoutUndefined(a), withoutUndefined(b));

export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
