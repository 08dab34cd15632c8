import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchChromium } from "../../preview/chromium.js";
import { Scene } from "../../preview/scene.js";
import { SCRIPTS } from "../../preview/scenes/index.js";
import { faultsOf, measure, openSheet } from "../../preview/sheet.js";
import { LANGUAGE_NAMES } from "../../src/locales/index.js";

/** The scripts take minutes in six languages, so they are shared between two test files, which run side by side. */
export const FIRST_HALF = ["adventure", "connect4", "guess", "history"];

export const describeInChromium = describe.skipIf(!CHROMIUM && !process.env.REQUIRE_PROGRAMS);

/** Launches Chromium for the enclosing `describe`, and returns a function that lists what is wrong with some screens. */
export function useRuler() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (screens) => {
    const sheet = await openSheet(browser, screens, { look: "dark", columns: 1 });
    const measured = await measure(sheet, screens);
    await sheet.close();
    expect(measured).toHaveLength(screens.length);
    return measured.flatMap((screen) => faultsOf(screen, measured).map((fault) => `${screen.name} ${fault}`));
  };
}

export function describeScreensOf(scripts: readonly string[]): void {
  describeInChromium("on a phone", () => {
    const faultsAmong = useRuler();
    const languages = process.env.ALL_LANGUAGES ? [...LANGUAGE_NAMES.keys()] : ["en"];
    describe.each(languages)("in %s, with the longest names", (language) => {
      it.each(scripts)("every screen of %s fits", { timeout: 180_000 }, async (name) => {
        const screens = await Scene.play(SCRIPTS[name], { language, longNames: true });
        expect(screens.filter(({ isKept }) => isKept)).not.toEqual([]);
        expect(await faultsAmong(screens)).toEqual([]);
      });
    });
  });
}
