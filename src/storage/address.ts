import { existsSync } from "node:fs";

/** What a store URL points at. `name` is safe to show: it has no password. */
export type Address =
  | { readonly kind: "sqlite"; readonly name: string; readonly path: string }
  | { readonly kind: "redis" | "postgres"; readonly name: string; readonly url: string };

export const ADDRESS_FORMS =
  "sqlite://path, redis://host or postgres://host/database, with any symbols in a password percent-encoded";

const DEFAULT_FILE = "data/parlour.sqlite";
export const DEFAULT_STORE = `sqlite://${DEFAULT_FILE}`;

/** The environment variables in which hosting platforms give the URLs of their databases. */
export const PLATFORM_STORES = ["REDIS_URL", "DATABASE_URL"];

/**
 * Returns an error message if the default SQLite file would be created on what looks like a hosting platform, which may
 * wipe its disk at each deployment. `setting` is the option that the message tells the owner to set.
 */
export function defaultStoreRefusal(variables: NodeJS.Dict<string>, setting: string): string | undefined {
  const name = PLATFORM_STORES.find((each) => variables[each]?.trim());
  if (name === undefined || existsSync(DEFAULT_FILE)) return undefined;
  return `${name} is set, so this may be a platform that wipes files at each deployment: set ${setting} to the same address to save games there, or to ${DEFAULT_STORE} if this disk is kept.`;
}

export const IN_MEMORY = ":memory:";

/** psql accepts a URL with no host and `URL` does not, so `NO_HOST` is inserted before parsing. */
const BEFORE_MISSING_HOST = /^postgres(?:ql)?:\/\/(?:[^/?]*@)?(?=(?::\d*)?(?:[/?]|$))/i;
const NO_HOST = "no-host.invalid";
/** Where Linux's packages keep PostgreSQL's socket. Other builds use /tmp. */
const PACKAGED_SOCKETS = "/var/run/postgresql";

function redisAddress(url: URL): Address {
  const name = `Redis at ${url.hostname}:${url.port || 6379}/${url.pathname.slice(1) || 0}`;
  return { kind: "redis", name, url: url.href.replace(/^valkey/, "redis") };
}

/** As with psql, a query parameter overrides the same part of the URL, which overrides the environment. */
function postgresAddress(url: URL): Address | undefined {
  const { searchParams: parameters } = url;
  const { PGHOST, PGPORT, PGDATABASE } = process.env;
  const givenHost = parameters.get("host") || decodeURIComponent(url.hostname.replace(NO_HOST, ""));
  const database = parameters.get("dbname") || decodeURIComponent(url.pathname.slice(1)) || PGDATABASE;
  if (!givenHost && !database) return undefined;
  const host = givenHost || PGHOST || (existsSync(PACKAGED_SOCKETS) ? PACKAGED_SOCKETS : "/tmp");
  const port = parameters.get("port") || url.port || PGPORT || 5432;
  url.hostname = NO_HOST;
  url.pathname = `/${encodeURI(database ?? "")}`;
  parameters.set("host", host.replace(/^\[(.*)\]$/, "$1"));
  return {
    kind: "postgres",
    name: `PostgreSQL at ${host}:${port}${database ? `/${database}` : ""}`,
    url: url.href,
  };
}

/** Parses a Redis or PostgreSQL URL. It throws if the URL or one of its percent escapes is malformed. */
function serverAddress(text: string): Address | undefined {
  // Neither Redis nor PostgreSQL uses a URL's fragment, so a # can only be part of a password.
  const url = new URL(text.replaceAll("#", "%23").replace(BEFORE_MISSING_HOST, `$&${NO_HOST}`));
  decodeURIComponent(url.username + url.password);
  // An unescaped / or ? in a password, or a missing ? before the parameters, would put the password in the store's name.
  if (/[@=]/.test(url.pathname) || /^[^=]*@/.test(url.search) || url.host === "") return undefined;
  if (/^(redis|valkey)s?:$/.test(url.protocol)) return redisAddress(url);
  return /^postgres(ql)?:$/.test(url.protocol) ? postgresAddress(url) : undefined;
}

export function parseAddress(text: string): Address | undefined {
  const path = /^sqlite:\/\/(.+)$/i.exec(text)?.[1];
  if (path !== undefined) return { kind: "sqlite", name: `the SQLite file ${path}`, path };
  try {
    return serverAddress(text);
  } catch {
    return undefined;
  }
}
