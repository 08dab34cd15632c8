import { userInfo } from "node:os";
import pg from "pg";

const CONNECTIONS = 10;

/** Rewrites the TLS parameters so that pg takes them as psql does. */
function matchPsqlTls(parameters: URLSearchParams): void {
  const mode = parameters.get("sslmode") ?? process.env.PGSSLMODE;
  const authority = parameters.get("sslrootcert") ?? process.env.PGSSLROOTCERT;
  if (parameters.get("host")?.startsWith("/")) {
    parameters.set("sslmode", "disable");
  } else if (authority === "system" || (mode === "verify-ca" && !authority)) {
    // Public authorities sign for anyone, so their word counts only together with the name.
    parameters.delete("sslrootcert");
    parameters.set("sslmode", "verify-full");
  } else if (mode && mode !== "disable" && mode !== "no-verify") {
    parameters.set("sslmode", mode);
    parameters.set("uselibpqcompat", "true");
    if (authority) parameters.set("sslrootcert", authority);
  }
}

export function createPool(text: string, deadlineMs: number): pg.Pool {
  const url = new URL(text);
  matchPsqlTls(url.searchParams);
  // pg knows the account's name only from USER, which containers leave unset.
  if (!(url.username || url.searchParams.get("user") || process.env.PGUSER || pg.defaults.user))
    url.searchParams.set("user", userInfo().username);
  const pool = new pg.Pool({
    connectionString: url.href,
    max: CONNECTIONS,
    connectionTimeoutMillis: deadlineMs,
    query_timeout: deadlineMs,
    // An idle connection to a frozen server never finishes closing, and must not keep the process alive.
    allowExitOnIdle: true,
    fallback_application_name: "parlour",
  });
  // A broken connection fails its next query and leaves the pool; unheard, its event would end the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}
