// npm run screens -- [--language de] [--look "light grey"] [--long] [scene …]
// Draws every kind of screen at a phone's width, prints the heights, and fails if a screen does not fit.
import { parseArgs } from "node:util";
import { LANGUAGE_NAMES } from "../src/locales/index.js";
import { launchChromium } from "./chromium.js";
import { Scene, type Screen } from "./scene.js";
import { SCRIPTS } from "./scenes/index.js";
import { faultsOf, measure, openSheet } from "./sheet.js";

const FOLDER = ".cache/screens";

const { values, positionals } = parseArgs({
  options: {
    language: { type: "string", multiple: true, default: ["en"] },
    look: { type: "string", multiple: true, default: ["dark"] },
    long: { type: "boolean", default: false },
  },
  allowPositionals: true,
});

function requireKnown(names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  console.error(`"${unknown}" is not one of ${known.join(", ")}.`);
  process.exit(2);
}

const languages = values.language.includes("all") ? [...LANGUAGE_NAMES.keys()] : values.language;
requireKnown(languages, [...LANGUAGE_NAMES.keys()]);
requireKnown(positionals, Object.keys(SCRIPTS));
const scripts = Object.entries(SCRIPTS).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
);
const browser = await launchChromium();

for (const language of languages) {
  const screens: Screen[] = [];
  for (const [, script] of scripts)
    screens.push(...(await Scene.play(script, { language, longNames: values.long })));
  const everything = await openSheet(browser, screens, { look: "dark", columns: 1 });
  const measured = await measure(everything, screens);
  await everything.close();
  // A screen that no script named is listed and drawn only if it has a fault that no screen before it has.
  const reported = new Set<string>();
  const shown = measured
    .toSorted((a, b) => Number(b.isKept) - Number(a.isKept))
    .filter((screen) => {
      const faults = faultsOf(screen, measured);
      if (!screen.isKept && faults.every((fault) => reported.has(fault))) return false;
      for (const fault of faults) reported.add(fault);
      console.log(
        `${language} ${String(screen.height).padStart(5)} px  ${[screen.name, ...faults].join("  ✗ ")}`,
      );
      return true;
    });
  if (reported.size > 0) process.exitCode = 1;
  for (const look of values.look) {
    const sheet = await openSheet(browser, shown, {
      look,
      columns: Math.ceil(Math.sqrt(1.5 * shown.length)),
    });
    await measure(sheet, shown);
    const path = `${FOLDER}/${[...positionals, language, ...look.split(" ")].join("-")}.png`;
    await sheet.locator("body").screenshot({ path, timeout: 0 });
    await sheet.close();
    console.log(`Drew ${shown.length} of the ${measured.length} screens that were measured: ${path}`);
  }
}
await browser.close();
