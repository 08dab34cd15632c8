import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkStore } from "../../src/storage/open.js";
import { isInstalled } from "../support/servers.js";
import { openForTest } from "../support/stores.js";
import { failureOf, freshFolder, inChild, ownServer, put, refusalOf } from "./helpers.js";

/** A certificate for localhost alone, the authority that signed it, and one that did not. */
function certificates() {
  const cwd = freshFolder();
  function make(name, ...more) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=${name}`;
    const files = ["-keyout", `${name}.key`, "-out", `${name}.crt`];
    execFileSync("openssl", [...request.split(" "), ...files, ...more], { cwd, stdio: "pipe" });
    return join(cwd, `${name}.crt`);
  }
  const [authority, stranger] = [make("authority"), make("stranger")];
  const cert = make(
    "server",
    "-CA",
    authority,
    "-CAkey",
    "authority.key",
    "-addext",
    "subjectAltName=DNS:localhost",
  );
  return { authority, stranger, tls: { cert, key: join(cwd, "server.key") } };
}

const byName = (url) => url.replace("127.0.0.1", "localhost");
const missing = (kind) => !isInstalled(kind) && !process.env.REQUIRE_STORES;

describe.skipIf(missing("redis"))("TLS to Redis", () => {
  it("works once the authority is trusted and the name is right, and otherwise says which is wrong", async () => {
    const { authority, tls } = certificates();
    const url = await ownServer("redis", { tls });
    expect(await refusalOf(byName(url))).toContain("NODE_EXTRA_CA_CERTS");
    const plain = await failureOf(checkStore(url.replace("rediss", "redis")));
    expect(plain.message).toContain("so use rediss://");
    const answers = await inChild(
      `await (await openStore("${byName(url)}")).transact(async (rows) => rows.set("a", "1"));
      const valkey = await openStore("${byName(url).replace("rediss", "valkeys")}");
      return [await valkey.read("a"), await said(openStore("${url}"))];`,
      { env: { NODE_EXTRA_CA_CERTS: authority } },
    );
    expect(answers).toEqual(["1", expect.stringContaining("so use the host name")]);
  });

  it("names the host in the handshake, unless it is an address", async () => {
    const { cert, key } = certificates().tls;
    const names = [];
    const SNICallback = (name, carryOn) => carryOn(null, void names.push(name));
    const server = createServer({ cert: readFileSync(cert), key: readFileSync(key), SNICallback });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const url = `rediss://127.0.0.1:${server.address().port}`;
    for (const each of [url, byName(url)]) await failureOf(checkStore(each));
    expect(names).toEqual(["localhost"]);
  });
});

describe.skipIf(missing("postgres"))("TLS to PostgreSQL", () => {
  it("verifies as much as sslmode asks", async () => {
    const { authority, stranger, tls } = certificates();
    const url = await ownServer("postgres", { tls });
    const working = [
      `${url}?sslmode=require`,
      `${url}?sslmode=prefer`,
      `${url}?sslmode=no-verify`,
      `${url}?sslmode=require&sslrootcert=${authority}`,
      `${url}?sslmode=verify-ca&sslrootcert=${authority}`,
      `${byName(url)}?sslmode=verify-full&sslrootcert=${authority}`,
    ];
    for (const each of working) await put(await openForTest(each), "a", "1");
    const refused = {
      [url]: "add sslmode=require",
      [`${url}?sslmode=require&sslrootcert=${stranger}`]: "as sslrootcert",
      [`${url}?sslmode=verify-ca&sslrootcert=${stranger}`]: "as sslrootcert",
      [`${url}?sslmode=verify-ca`]: "as sslrootcert",
      [`${byName(url)}?sslmode=verify-full`]: "as sslrootcert",
      [`${byName(url)}?sslmode=verify_full`]: "as sslrootcert",
      [`${byName(url)}?sslrootcert=system`]: "as sslrootcert",
      [`${url}?sslmode=verify-full&sslrootcert=${authority}`]: "use the host name",
      [`${url}?sslmode=verify-full&sslrootcert=${authority}.old`]: "correct the path",
    };
    for (const [each, step] of Object.entries(refused)) expect(await refusalOf(each), each).toContain(step);
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await checkStore(url)).toContain("takes writes");
  });

  it("never falls back to plain text when it is required", async () => {
    expect(await refusalOf(`${await ownServer("postgres")}?sslmode=require`)).toContain("turn TLS on");
  });
});
