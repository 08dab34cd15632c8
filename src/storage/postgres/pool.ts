import { userInfo } from "node:os";
import pg from "pg";
import { secureConnection } from "./security.js";

const CONNECTIONS = 10;

export function createPool(text: string, deadlineMs: number): pg.Pool {
  const url = new URL(text);
  // pg knows the account's name only from USER, which containers leave unset.
  if (!(url.username || url.searchParams.get("user") || process.env.PGUSER || pg.defaults.user))
    url.searchParams.set("user", userInfo().username);
  const pool = new pg.Pool({
    ...secureConnection(url),
    max: CONNECTIONS,
    connectionTimeoutMillis: deadlineMs,
    query_timeout: deadlineMs,
    // An idle connection to a frozen server never finishes closing, and must not keep the process alive.
    allowExitOnIdle: true,
    fallback_application_name: "parlour",
  });
  // A broken connection fails its next query and leaves the pool. Without a listener, its event would crash the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}
