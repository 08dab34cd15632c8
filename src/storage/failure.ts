import { messageOf } from "../errors.js";
import { StoreError } from "./store.js";

/** An error's message as a phrase. A refused connection to a host with two addresses has no message of its own. */
export function reason(error: unknown): string {
  if (error instanceof AggregateError) return reason(error.errors[0]);
  return messageOf(error).replace(/\s+/g, " ").replace(/\.$/, "");
}

/** Wraps a driver's error in a `StoreError`. An error that is a `StoreError` already keeps its own outcome. */
export function failure(error: unknown, outcome: StoreError["outcome"]): StoreError {
  if (error instanceof StoreError) return error;
  return new StoreError(`The store failed: ${reason(error)}.`, outcome, { cause: error });
}
