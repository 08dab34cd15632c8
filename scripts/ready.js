// Installs and builds, when either is needed, before `npm start`, `npm test` and packing.
// It is plain JavaScript on Node's own modules, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = ["src", "kernel"];
const SETTINGS = ["package.json", "tsconfig.json"];
const STAMP = "dist/.sources";
// These undo settings that npm hands down. Without scripts, an install does not come back here by `prepare`.
const FLAGS = "--global=false --dry-run=false --no-save --ignore-scripts --no-audit";
const { env } = process;
const isGlobal = env.npm_config_global === "true";

function readJson(path) {
  return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : undefined;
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
    fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, ...files.sort()]) {
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(file).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}

function isBuilt() {
  return fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === fingerprint();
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
  // `npm ci --omit=dev` left the tools out on purpose. `npm pack` and a global install did not, and must build.
  if (!hasTools && ["ci", "install"].includes(env.npm_command) && !isGlobal) return;
  const needsTools = !built || event === "pretest";
  if (!isInstalled(dependencies) || (needsTools && !hasTools)) {
    run("Installing Parlour's packages", `npm install --include=dev ${FLAGS}`);
  }
  if (!built) run("Building Parlour", "npm run build --global=false --ignore-scripts=false");
}

/**
 * A plain `npm install -g <git URL>` links the package to a temporary clone, deletes the clone and reports success.
 * The variable is set only while npm prepares such a clone.
 */
function isLinkedToClone() {
  if (!isGlobal || !env._PACOTE_NO_PREPARE_) return false;
  const lib = process.platform === "win32" ? "" : "lib";
  const path = join(env.npm_config_global_prefix, lib, "node_modules", env.npm_package_name);
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (isLinkedToClone()) {
  console.error(
    "npm cannot install Parlour from git this way. Use: npm install -g --install-links <git URL>",
  );
  process.exit(1);
}
if (env.npm_lifecycle_event === "postbuild") fs.writeFileSync(STAMP, fingerprint());
// An installed package comes built, with no sources.
else if (fs.existsSync("src")) ready(env.npm_lifecycle_event);
