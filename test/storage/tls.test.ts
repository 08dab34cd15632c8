import { execFileSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createParlour } from "../../src/library/index.js";
import { checkStore } from "../../src/storage/open.js";
import { isInstalled, sql } from "../support/servers.js";
import { openForTest } from "../support/stores.js";
import { failureOf, freshFolder, inChild, ownServer, put, refusalOf } from "./helpers.js";

/** A certificate for localhost and db.test, the authority that signed it, and one that did not. */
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
    "subjectAltName=DNS:localhost,DNS:db.test",
  );
  return { authority, stranger, tls: { cert, key: join(cwd, "server.key") } };
}

const byName = (url) => url.replace("127.0.0.1", "localhost");
const mount = async (store) => (await createParlour({ store })).close();

/** The same server under a name that is not local. Every name leads to loopback until the test ends. */
function asRemote(url) {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, "lookup").mockImplementation((_, ...rest) => lookup("127.0.0.1", ...rest));
  onTestFinished(() => spy.mockRestore());
  return url.replace("127.0.0.1", "db.test");
}

const missing = (kind) => !isInstalled(kind) && !process.env.REQUIRE_PROGRAMS;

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
    expect(answers).toEqual(["1", expect.stringContaining("does not match certificate's altnames")]);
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
      [url]: "no encryption",
      [`${url}?sslmode=require&sslrootcert=${stranger}`]: "as sslrootcert",
      [`${url}?sslmode=verify-ca&sslrootcert=${stranger}`]: "as sslrootcert",
      [`${url}?sslmode=verify-ca`]: "as sslrootcert",
      [`${byName(url)}?sslmode=verify-full`]: "as sslrootcert",
      [`${byName(url)}?sslrootcert=system`]: "as sslrootcert",
      [`${url}?sslmode=verify-full&sslrootcert=${authority}`]: "does not match certificate's altnames",
      [`${url}?sslmode=verify-full&sslrootcert=${authority}.old`]: "no such file",
    };
    for (const [each, step] of Object.entries(refused)) expect(await refusalOf(each), each).toContain(step);
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await checkStore(url)).toContain("takes writes");
  });

  it("is verified by default on another host", async () => {
    const { authority, tls } = certificates();
    const url = asRemote(await ownServer("postgres", { tls }));
    await expect(mount(url)).rejects.toThrow("as sslrootcert");
    await mount(`${url}?sslrootcert=${authority}`);
    await mount(`${url}?sslmode=require`);
  });

  it("is left out only on this machine, or if the URL says so", async () => {
    const url = await ownServer("postgres");
    await mount(byName(url));
    const remote = asRemote(url);
    for (const each of [remote, `${remote}?sslmode=`, `${url}?host=db.test`, `${url}?ssl=true`])
      await expect(mount(each), each).rejects.toThrow("sslmode=disable");
    for (const ending of ["sslmode=disable", "ssl=false", "sslmode=disable&gssencmode=disable"])
      await mount(`${remote}?${ending}`);
  });

  it("refuses by name a security parameter that it would not honour", async () => {
    const url = await ownServer("postgres");
    for (const parameter of [
      "sslmode=verify_full",
      "ssl_mode=require",
      "tls=true",
      "requiressl=1",
      "sslcrl=revoked.pem",
      "sslpassword=hunter2",
      "ssl_min_protocol_version=TLSv1.3",
      "require_auth=scram-sha-256",
      "requirepeer=postgres",
      "gssencmode=require",
      "channel_binding=yes",
      "hostaddr=127.0.0.1",
    ]) {
      await expect(mount(`${url}?${parameter}`), parameter).rejects.toThrow(
        new RegExp(`^(?!.*hunter2).*cannot honour the ${parameter.split("=")[0]} `),
      );
    }
  });

  it("with channel_binding=require, logs in by SCRAM with channel binding or not at all", async () => {
    const url = await ownServer("postgres", { tls: certificates().tls });
    const admin = (text) => sql(`${url}?sslmode=no-verify`, text);
    await admin(`CREATE ROLE bound SUPERUSER LOGIN PASSWORD 'hunter2';
      CREATE ROLE clear SUPERUSER LOGIN PASSWORD 'hunter2';
      SET password_encryption = md5; CREATE ROLE hashed SUPERUSER LOGIN PASSWORD 'hunter2'`);
    const methods = { bound: "scram-sha-256", clear: "password", hashed: "md5", parlour: "trust" };
    const [{ hba_file }] = await admin("SHOW hba_file");
    const rules = Object.entries(methods).map(
      ([role, method]) => `host all ${role} 127.0.0.1/32 ${method}\n`,
    );
    writeFileSync(hba_file, rules.join(""));
    await admin("SELECT pg_reload_conf()");
    const as = (role, mode) => `${url.replace("parlour@", `${role}:hunter2@`)}?sslmode=${mode}`;
    await vi.waitFor(() => mount(as("bound", "disable")), 10_000);

    await mount(`${as("bound", "require")}&channel_binding=require`);
    const unbound = ["clear", "hashed", "parlour"].map((role) => as(role, "require"));
    for (const each of [...unbound, as("bound", "disable")]) {
      await mount(`${each}&channel_binding=prefer`);
      await expect(mount(`${each}&channel_binding=require`), each).rejects.toThrow("channel binding");
    }
  });

  it("never falls back to plain text when it is required", async () => {
    expect(await refusalOf(`${await ownServer("postgres")}?sslmode=require`)).toContain("turn TLS on");
  });
});
