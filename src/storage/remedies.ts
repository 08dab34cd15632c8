import type { Address } from "./address.js";
import { reason } from "./failure.js";

/** An error whose message already says what to do about it. */
export class SetUpError extends Error {
  constructor(problem: string, step: string, options?: ErrorOptions) {
    super(`${problem}, so ${step}`, options);
  }
}

const UNKNOWN_AUTHORITY = /self.signed|unable to (verify|get)/i;

/** Advice for the bot's owner, for each database error whose own message does not say how to fix it. */
const REMEDIES: readonly (readonly [kind: Address["kind"], message: RegExp, step: string])[] = [
  [
    "redis",
    /CROSSSLOT|CLUSTERDOWN|MOVED|cluster mode/,
    "turn cluster mode off, as Redis Cluster is not supported",
  ],
  ["redis", /ECONNRESET|closed unexpectedly/, "use rediss:// if the server uses TLS"],
  ["redis", UNKNOWN_AUTHORITY, "name the certificate authority's file in NODE_EXTRA_CA_CERTS"],
  ["postgres", UNKNOWN_AUTHORITY, "give the certificate authority's file as sslrootcert in the URL"],
  [
    "postgres",
    /does not support SSL/,
    "turn TLS on, or put sslmode=disable in the URL if the network is private",
  ],
];

/** Says why a store cannot be used and what to do next, as a phrase to follow a colon. */
export function withRemedy({ kind }: Address, error: unknown): string {
  if (error instanceof SetUpError) return error.message;
  if (error instanceof Error && error.cause instanceof SetUpError) return error.cause.message;
  // Redis adds a script's hash and line number, and some errors have a second sentence.
  const [problem = ""] = reason(error)
    .replace(/^The store failed: /, "")
    .split(/\.? script: |(?<=\w)\. /);
  const remedy = REMEDIES.find(([store, message]) => store === kind && message.test(problem));
  const usual = kind === "sqlite" ? "check the path and its disk" : "check the URL and the server";
  return `${problem}, so ${remedy?.[2] ?? usual}`;
}
