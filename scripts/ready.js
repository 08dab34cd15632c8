// Installs and builds, when either is needed, before `npm start`, `npm test` and packing.
// It is plain JavaScript on Node's own modules, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = ["src", "kernel"];
const SETTINGS = ["package.json", "tsconfig.json"];
const STAMP = "dist/.sources";
// The flags undo settings that npm hands down. Without scripts, the install does not come back here by `prepare`.
const INSTALL =
  "npm install --global=false --dry-run=false --include=dev --no-save --ignore-scripts --no-audit";

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

function isInstalled(dependencies) {
  const locked = readJson("package-lock.json")?.packages ?? {};
  return Object.keys(dependencies).every((name) => {
    const version = readJson(`node_modules/${name}/package.json`)?.version;
    return version !== undefined && version === (locked[`node_modules/${name}`]?.version ?? version);
  });
}

/** Goes by content, since a checkout or a copy changes every file's time. */
function fingerprint() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, ...files.sort()]) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint();
}

/** Leaves stdin and stdout to the game, and shows the command's output only if it fails. */
function run(doing, command) {
  console.error(`${doing}…`);
  const { status, stdout, stderr } = spawnSync(command, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n${doing} failed.`);
  process.exit(1);
}

function ready(event) {
  const { dependencies, devDependencies } = readJson("package.json");
  const built = isBuilt();
  const hasTools = isInstalled(devDependencies);
  // `npm ci --omit=dev` left the tools out on purpose. A global install from git did not, and must build.
  if (event === "prepare" && !hasTools && process.env.npm_config_global !== "true") return;
  const needsTools = !built || event === "pretest";
  if (!isInstalled(dependencies) || (needsTools && !hasTools)) run("Installing Parlour's packages", INSTALL);
  if (!built) run("Building Parlour", "npm run build --ignore-scripts=false");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const event = process.env.npm_lifecycle_event;
if (event === "postbuild") writeFileSync(STAMP, fingerprint());
// An installed package comes built, with no sources.
else if (existsSync("src")) ready(event);
