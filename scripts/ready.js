// Installs and builds, when either is needed, before `npm start`, `npm test` and packing.
// It is plain JavaScript on Node's own modules, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const STAMP = "dist/.sources";
const { npm_command: command, npm_lifecycle_event: event, npm_config_global: isGlobal } = process.env;

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const readJson = (path) => JSON.parse(read(path) ?? "{}");

function isInstalled(dependencies) {
  const locked = readJson("package-lock.json").packages;
  return Object.keys(dependencies).every((name) => {
    const { version } = readJson(`node_modules/${name}/package.json`);
    return version && version === (locked?.[`node_modules/${name}`]?.version ?? version);
  });
}

/** Goes by content, since a checkout or a copy changes every file's time. */
function fingerprint() {
  const sources = ["src", "kernel"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(ts|json)$/.test(path));
  const files = ["package.json", "tsconfig.json", ...sources.sort()].map((path) => [path, read(path)]);
  return createHash("sha256").update(JSON.stringify(files)).digest("hex");
}

/** Leaves stdin and stdout to the game. The flags undo what `npm install -g` and `npm pack` hand down. */
function npm(doing, args) {
  console.error(`${doing}…`);
  const line = `npm ${args} --global=false --dry-run=false`;
  const { status, stdout, stderr } = spawnSync(line, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n${doing} failed.`);
  process.exit(1);
}

function ready() {
  // A build leaves what it made of sources that have since gone, and a package must not.
  if (event === "prepack") rmSync("dist", { recursive: true, force: true });
  const { dependencies, peerDependencies, devDependencies } = readJson("package.json");
  const isBuilt = read(STAMP) === fingerprint();
  const hasTools = isInstalled(devDependencies);
  // `npm ci --omit=dev` left the tools out on purpose. `npm pack` and a global install did not, and must build.
  if (!hasTools && ["ci", "install"].includes(command) && isGlobal !== "true") return;
  const hasLibraries = isInstalled({ ...dependencies, ...peerDependencies });
  if (!hasLibraries || (!hasTools && (!isBuilt || event === "pretest"))) {
    // Without scripts, the install does not come back here by `prepare`.
    npm("Installing Parlour's packages", "install --include=dev --no-save --no-audit --ignore-scripts");
  }
  if (!isBuilt) npm("Building Parlour", "run build --ignore-scripts=false");
}

if (event === "postbuild") writeFileSync(STAMP, fingerprint());
// An installed package comes built, with no sources.
else if (existsSync("src")) ready();
