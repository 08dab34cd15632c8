import { isIPv4 } from "node:net";
import pg from "pg";
import { SetUpError } from "../remedies.js";

/** Matches libpq's security parameters, those of other drivers, and misspellings. pg ignores most of them. */
const ABOUT_SECURITY = /ssl|tls|gss|krb|scram|oauth|channel|^require|^(hostaddr|service|passfile)$/i;
/** The security parameters that Parlour supports in a PostgreSQL URL, and the values that each may have. */
const HONOURED = new Map([
  ["sslmode", /^(disable|allow|prefer|require|no-verify|verify-ca|verify-full)$/],
  ["ssl", /^(true|1|false|0|no-verify)$/],
  ["sslrootcert", /./],
  ["sslcert", /./],
  ["sslkey", /./],
  ["sslnegotiation", /^(postgres|direct)$/],
  ["channel_binding", /^(disable|prefer|require)$/],
  ["gssencmode", /^(disable|prefer)$/],
]);
/** What psql reads from the environment when the URL leaves it out. */
const VARIABLES = {
  sslmode: "PGSSLMODE",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  channel_binding: "PGCHANNELBINDING",
};
/** pg's own `ssl` parameter, as an `sslmode`. Any other value means verified TLS. */
const SSL_AS_MODE: Readonly<Record<string, string>> = {
  false: "disable",
  0: "disable",
  "no-verify": "no-verify",
};

const isLoopback = (host: string): boolean =>
  /^(localhost|::1)$/i.test(host) || (isIPv4(host) && host.startsWith("127."));

/** The security parameters that the URL and the environment ask for. Throws if one would be ignored. */
function requestedSecurity(parameters: URLSearchParams): Map<string, string> {
  const requested = new Map([...parameters].filter(([name, value]) => value && ABOUT_SECURITY.test(name)));
  const ssl = requested.get("ssl");
  if (ssl && !requested.has("sslmode")) requested.set("sslmode", SSL_AS_MODE[ssl] ?? "verify-full");
  for (const [name, variable] of Object.entries(VARIABLES)) {
    const value = requested.get(name) ?? process.env[variable];
    if (value) requested.set(name, value);
  }
  for (const [name, value] of requested) {
    if (HONOURED.get(name)?.test(value)) continue;
    throw new SetUpError(`Parlour cannot honour the ${name} that was given`, "correct or remove it");
  }
  return requested;
}

/** The `sslmode` under which pg does what psql would, except that the default is verified TLS to another machine. */
function tlsMode(host: string, requested: ReadonlyMap<string, string>): string {
  const [mode, authority] = [requested.get("sslmode"), requested.get("sslrootcert")];
  if (host.startsWith("/") || mode === "disable") return "disable";
  // Anyone can get a certificate from a public authority, so the host name must be verified too.
  if (authority === "system" || (mode === "verify-ca" && !authority)) return "verify-full";
  if (mode === "allow" || mode === "no-verify") return "prefer";
  const impliesTls =
    [...requested.keys()].some((name) => name.startsWith("ssl")) ||
    requested.get("channel_binding") === "require";
  return mode ?? (isLoopback(host) && !impliesTls ? "disable" : "verify-full");
}

/** pg uses channel binding if the server offers it. This client hangs up on any other login, before sending a password. */
class ChannelBoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    let isBound = false;
    const refuse = (): unknown =>
      connection.stream.destroy(
        new SetUpError(
          "the server did not offer channel binding",
          "give it TLS and a scram-sha-256 password or remove channel_binding=require",
        ),
      );
    connection.on("authenticationCleartextPassword", refuse);
    connection.on("authenticationMD5Password", refuse);
    connection.on("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
      if (!mechanisms.includes("SCRAM-SHA-256-PLUS")) refuse();
    });
    connection.on("authenticationSASLFinal", () => {
      isBound = true;
    });
    connection.on("authenticationOk", () => {
      if (!isBound) refuse();
    });
  }
}

/** The options with which pg connects as securely as the URL asks. Throws if it cannot. */
export function secureConnection(original: URL): pg.PoolConfig {
  const url = new URL(original);
  const { searchParams: parameters } = url;
  const requested = requestedSecurity(parameters);
  for (const [name, value] of requested) parameters.set(name, value);
  parameters.set("sslmode", tlsMode(parameters.get("host") ?? "", requested));
  parameters.set("uselibpqcompat", "true");
  if (requested.get("sslrootcert") === "system") parameters.delete("sslrootcert");
  const binding = requested.get("channel_binding") ?? "disable";
  return {
    connectionString: url.href,
    enableChannelBinding: binding !== "disable",
    Client: binding === "require" ? ChannelBoundClient : pg.Client,
  };
}
