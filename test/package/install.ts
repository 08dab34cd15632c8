import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** Resolves to its output, and rejects with that if it fails. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, timeout: 300_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}

/** Makes a repository of the project as it stands, committed or not, with nothing installed or built. */
export async function cloneInto(folder: string) {
  const files = await run(PROJECT, "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z");
  for (const file of files.split("\0"))
    if (file && file !== "node_modules" && existsSync(join(PROJECT, file)))
      cpSync(join(PROJECT, file), join(folder, file));
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "All",
  );
}

/** Packs a clone whose build is up to date, but for a file that an earlier one left. Resolves to the tarball. */
export async function pack(clone: string) {
  await run(clone, process.execPath, "scripts/ready.js");
  writeFileSync(join(clone, "dist/stale.js"), "");
  const name = await run(clone, "npm", "pack", "--silent");
  return join(clone, name.trim());
}

/** A bot's own project: first its discord.js and tools, then Parlour, then the examples as its code. */
export async function installHost(folder: string, parlour: string) {
  mkdirSync(folder);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ name: "host", private: true, type: "module" }),
  );
  const versions = { ...manifest.devDependencies, ...manifest.peerDependencies };
  const own = ["discord.js", "typescript", "@types/node", "vitest"].map(
    (name) => `${name}@${versions[name]}`,
  );
  for (const packages of [own, [parlour]])
    await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  cpSync(join(PROJECT, "examples"), folder, { recursive: true, filter: (path) => !path.endsWith("dist") });
  cpSync(join(PROJECT, "test/package/watchful-host.js"), join(folder, "watchful-host.js"));
}
