import type { Address } from "./address.js";
import { reason } from "./failure.js";

/** A fault whose next step is known where it is found. */
export class SetUpError extends Error {
  constructor(problem: string, step: string, options?: ErrorOptions) {
    super(`${problem}, so ${step}`, options);
  }
}

export function unfinishedCopy(): SetUpError {
  return new SetUpError("a copy into it has not finished", "let that end or run the same parlour copy again");
}

/** What to do about an error whose code or words match. The first match counts. */
type Remedy = readonly [fault: RegExp, step: string];

const NETWORK: readonly Remedy[] = [
  [/ENOTFOUND|EAI_AGAIN/, "check the host's name in the URL"],
  [/ECONNREFUSED/, "start the server or correct the URL's host and port"],
  [
    /timeout|no answer|did not answer|ETIMEDOUT|UNREACH/i,
    "check the host, the port, any firewall and whether the server uses TLS",
  ],
  [/ALTNAME/, "use the host name that the server's certificate is for"],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "renew the server's certificate or correct this machine's clock"],
];
const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

const REMEDIES: Readonly<Record<Address["kind"], readonly Remedy[]>> = {
  sqlite: [
    [/is full|disk I\/O|ENOSPC|EDQUOT/, "make room on its disk or check the disk for faults"],
    [/is locked/, "close the program that is holding it"],
    [/malformed/, "restore a backup"],
    [/readonly|unable to open/i, "move it to a folder that this user may write to"],
    [/./, "give the path of Parlour's own file or of a new one"],
  ],
  redis: [
    [
      /CROSSSLOT|CLUSTERDOWN|MOVED|cluster mode/,
      "use a server with cluster mode off, as Redis Cluster is not supported",
    ],
    [/READONLY|MASTERDOWN/, "give the address of the primary"],
    [/\bOOM\b/, "raise maxmemory or free some memory"],
    [/MISCONF/, "make room on the server's disk"],
    [/NOREPLICAS/, "bring its replicas back or lower min-replicas-to-write"],
    [/WRONGPASS|NOAUTH|\bAUTH\b/, "correct the URL's user and password"],
    [/NOPERM|ACL|user executing the script/, "let this user run EVAL and read and write the keys parlour:*"],
    [
      /DB index|Invalid pathname/,
      "end the URL with the number of a database that the server has, such as /0",
    ],
    [
      UNKNOWN_AUTHORITY,
      "start Parlour with NODE_EXTRA_CA_CERTS naming the file of the authority that signed it",
    ],
    [/ECONNRESET|closed unexpectedly|ERR_SSL/, "use rediss:// if the server uses TLS and redis:// if not"],
    ...NETWORK,
  ],
  postgres: [
    [/^25006/, "give the address of the primary or turn default_transaction_read_only off"],
    [
      /^42501.*parlour/,
      "have its owner run GRANT SELECT, INSERT, UPDATE, DELETE ON public.parlour TO this role",
    ],
    [/^42501.*schema/, "have its owner run GRANT USAGE ON SCHEMA public TO this role"],
    [/^53100/, "make room on the server's disk"],
    [/^53300/, "close other connections or raise the server's limit"],
    [/^3D000/, "create it or correct its name in the URL"],
    [
      /no encryption|SSL off|(SSL|TLS).* required/,
      "put sslmode=verify-full in the URL or admit this host in pg_hba.conf",
    ],
    [/^28|SASL/, "correct the URL's user and password or admit them in pg_hba.conf"],
    [
      /does not support SSL/,
      "turn TLS on at the server or put sslmode=disable in the URL if the network is private",
    ],
    [UNKNOWN_AUTHORITY, "give the file of the authority that signed it as sslrootcert in the URL"],
    [/connect E\w+ \//, "start the server or give its socket's folder as host in the URL"],
    [/^E\w+ .*, (open|read)/, "correct the path of that certificate or key in the URL"],
    ...NETWORK,
  ],
};

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error ? String(error.code) : codeOf(error.cause);
}

/** Why a store cannot be used and what to do next, to follow a colon. */
export function withRemedy({ kind }: Address, error: unknown): string {
  if (error instanceof SetUpError) return error.message;
  const problem = reason(error).replace(/^The store failed: /, "");
  const remedy = REMEDIES[kind].find(([fault]) => fault.test(`${codeOf(error)} ${problem}`));
  // Redis adds a script's hash and line, and some errors run to a second sentence.
  const [firstSentence] = problem.split(/\.? script: |(?<=\w)\. /);
  return `${firstSentence}, so ${remedy?.[1] ?? "check the URL and the server's log"}`;
}
