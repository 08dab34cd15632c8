import { isDeepStrictEqual } from "node:util";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export function frozen<T>(value: T): T {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function comparable(value: unknown): unknown {
  if (typeof value === "function") return String(value);
  if (Array.isArray(value)) return value.map(comparable);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(entries.map(([key, each]) => [key, comparable(each)]));
}

/** Deep equality, in which a property that is undefined counts as absent, as it does in JSON, and functions are compared by their source. */
export const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(comparable(a), comparable(b));

export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
