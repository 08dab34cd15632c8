import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export const STORE_KINDS = ["sqlite", "redis", "postgres"] as const;
/** The stores that Parlour is given as the host's own Keyv. */
export const KEYV_KINDS = ["memory", "mongo"] as const;
export const ALL_KINDS = [...STORE_KINDS, ...KEYV_KINDS];
export type StoreKind = (typeof ALL_KINDS)[number];

/** A private store in a temporary folder. The servers listen on a free loopback port. */
export interface StoreServer {
  /** The URL of a new, empty store. */
  freshUrl(): Promise<string>;
  /** kill -9. This and the next three need a server, so SQLite and memory refuse them. */
  kill(): Promise<void>;
  /** Starts again on the same port and data, killing first if need be. */
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

interface ServerOptions {
  /** Without it a server is quicker and still survives kill -9, but is not fit to be measured. */
  readonly syncs?: boolean;
  /** The files of a certificate and its key. Redis then speaks only TLS, and PostgreSQL admits nothing else by TCP. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** More of the server's own settings. */
  readonly settings?: Readonly<Record<string, string>>;
}

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const REDIS_DATABASES = 1024;

function find(program: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  ];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

function need(program: string): string {
  const path = find(program);
  if (path === undefined) throw new Error(`${program} is not installed.`);
  return path;
}

export function isInstalled(kind: StoreKind): boolean {
  const program = { redis: "redis-server", postgres: "initdb", mongo: "mongod" }[kind];
  return program === undefined || find(program) !== undefined;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** How to run a server, and what it prints when it is ready. */
interface Recipe {
  readonly program: string;
  readonly args: string[];
  readonly user?: { uid: number; gid: number };
  readonly ready: string;
  urlOf(index: number): Promise<string>;
}

function redis(folder: string, port: number, { syncs, tls, settings: more }: ServerOptions): Recipe {
  const settings = { port, bind: "127.0.0.1", dir: folder, databases: REDIS_DATABASES, save: "" };
  const durable = { appendonly: "yes", appendfsync: syncs ? "always" : "no" };
  const secure = tls && {
    port: 0,
    "tls-port": port,
    "tls-cert-file": tls.cert,
    "tls-key-file": tls.key,
    "tls-auth-clients": "no",
  };
  return {
    program: need("redis-server"),
    args: Object.entries({ ...settings, ...durable, ...secure, ...more }).flatMap(([name, value]) => [
      `--${name}`,
      `${value}`,
    ]),
    ready: "Ready to accept connections",
    urlOf: async (index) => `${tls ? "rediss" : "redis"}://127.0.0.1:${port}/${index}`,
  };
}

function mongo(folder: string, port: number): Recipe {
  return {
    program: need("mongod"),
    args: ["--dbpath", folder, "--port", `${port}`, "--bind_ip", "127.0.0.1", "--nounixsocket"],
    ready: "Waiting for connections",
    urlOf: async (index) => `mongodb://127.0.0.1:${port}/store${index}?journal=true`,
  };
}

async function postgres(
  folder: string,
  port: number,
  { syncs, tls, settings: more }: ServerOptions,
): Promise<Recipe> {
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const setup = ["-D", folder, "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  await promisify(execFile)(need("initdb"), setup, { ...user, cwd: folder });
  if (tls) {
    for (const [name, file] of Object.entries({ "server.crt": tls.cert, "server.key": tls.key })) {
      copyFileSync(file, join(folder, name));
      if (user) chownSync(join(folder, name), user.uid, user.gid);
    }
    writeFileSync(join(folder, "pg_hba.conf"), "local all all trust\nhostssl all all 127.0.0.1/32 trust\n");
  }
  const settings = Object.entries({
    dynamic_shared_memory_type: "mmap",
    fsync: syncs,
    ssl: tls !== undefined,
    ...more,
  }).map(([name, value]) => `--${name}=${value}`);
  const base = `postgres://parlour@127.0.0.1:${port}`;
  return {
    program: need("postgres"),
    args: ["-D", folder, "-p", `${port}`, "-h", "127.0.0.1", "-k", "", ...settings],
    user,
    ready: "ready to accept connections",
    async urlOf(index) {
      await sql(`${base}/postgres${tls ? "?sslmode=no-verify" : ""}`, `CREATE DATABASE store${index}`);
      return `${base}/store${index}`;
    },
  };
}

/** Runs SQL on a connection of its own, behind the store's back. */
export async function sql(url: string, text: string): Promise<unknown[]> {
  const { default: pg } = await import("pg");
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Signals a server and its children: each PostgreSQL connection is a process, in a process group of its own. */
function signal({ pid, exitCode, signalCode }: ChildProcess, name: NodeJS.Signals): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  process.kill(pid, "SIGSTOP");
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" });
  for (const line of table.trim().split("\n")) {
    const [child, parent] = line.trim().split(/\s+/).map(Number);
    if (child !== undefined && parent === pid) process.kill(child, name);
  }
  process.kill(pid, name);
}

function launch({ program, args, user, ready }: Recipe, cwd: string): Promise<ChildProcess> {
  const child = spawn(program, args, { ...user, cwd, stdio: ["ignore", "pipe", "pipe"] });
  let output: string | undefined = "";
  return new Promise((resolve, reject) => {
    const hear = (chunk: Buffer): void => {
      if (output === undefined) return;
      output += chunk;
      if (!output.includes(ready)) return;
      output = undefined;
      resolve(child);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("error", reject).on("close", () => reject(new Error(`${program} did not start:\n${output}`)));
  });
}

export async function startStoreServer(kind: StoreKind, options: ServerOptions = {}): Promise<StoreServer> {
  const folder = mkdtempSync(join(tmpdir(), `parlour-${kind}-`));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  let stores = 0;
  if (kind === "sqlite" || kind === "memory") {
    const refuse = (): never => {
      throw new Error(`A store of the kind ${kind} has no server.`);
    };
    const freshUrl = async (): Promise<string> => `${kind}://${join(folder, `${stores++}.${kind}`)}`;
    return {
      freshUrl,
      kill: refuse,
      restart: refuse,
      freeze: refuse,
      thaw: refuse,
      stop: async () => remove(),
    };
  }

  const recipe = await { redis, postgres, mongo }[kind](folder, await freePort(), {
    syncs: true,
    ...options,
  });
  let child = await launch(recipe, folder);
  const abandon = (): void => signal(child, "SIGKILL");
  process.once("exit", abandon);
  async function end(name: NodeJS.Signals): Promise<void> {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const closed = once(child, "close");
    if (name === "SIGKILL") abandon();
    else child.kill(name);
    await closed;
  }
  return {
    freshUrl: () => recipe.urlOf(stores++),
    kill: () => end("SIGKILL"),
    async restart() {
      await end("SIGKILL");
      child = await launch(recipe, folder);
    },
    freeze: () => signal(child, "SIGSTOP"),
    thaw: () => signal(child, "SIGCONT"),
    async stop() {
      process.off("exit", abandon);
      signal(child, "SIGCONT");
      // SIGQUIT is PostgreSQL's quickest exit that still frees its shared memory.
      await end(kind === "postgres" ? "SIGQUIT" : "SIGKILL");
      remove();
    },
  };
}
