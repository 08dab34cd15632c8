import { isDamaged } from "./sqlite/database.js";
import { StoreError } from "./store.js";

/** A driver's error as a phrase. A refused connection to a name with two addresses has no message of its own. */
export function reason(error: unknown): string {
  if (error instanceof AggregateError) return reason(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").replace(/\.$/, "");
}

/** Whatever a driver threw, as a `StoreError`. One that already is keeps its own outcome. */
export function failure(error: unknown, outcome: StoreError["outcome"]): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(`The store failed: ${reason(error)}.`, outcome, { cause: error });
}

/** A failure that saved nothing and that a single row may have caused, so the rest of its batch can try again. */
export class RowError extends StoreError {
  constructor(cause: unknown) {
    super(failure(cause, "unsaved").message, "unsaved", { cause });
  }
}

/** Whether a call met a damaged page, which says nothing of the rest of the store. */
export const isDamage = (error: unknown): boolean => error instanceof StoreError && isDamaged(error.cause);

/** For a call whose row is not worth failing over. */
export function unlessDamage(error: unknown): undefined {
  if (!isDamage(error)) throw error;
}
