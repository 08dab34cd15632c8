import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CHROMIUM, launchChromium } from "../../preview/chromium.js";
import { html } from "../../preview/html/html.js";
import { Scene } from "../../preview/scene.js";
import { SCRIPTS } from "../../preview/scenes/index.js";
import { faultsOf, measure, openSheet } from "../../preview/sheet.js";
import { LANGUAGE_NAMES } from "../../src/locales/index.js";

describe.skipIf(!CHROMIUM && !process.env.REQUIRE_PROGRAMS)("on a phone", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function faultsAmong(screens) {
    const sheet = await openSheet(browser, screens, { look: "dark", columns: 1 });
    const measured = await measure(sheet, screens);
    await sheet.close();
    expect(measured).toHaveLength(screens.length);
    return measured.flatMap((screen) => faultsOf(screen, measured).map((fault) => `${screen.name} ${fault}`));
  }

  it("the check finds a tall screen, a row that wraps, and buttons that move", async () => {
    const screen = (name, lines, buttons, steady) => ({
      name,
      steady,
      drawn: html`<div class="message"><div class="content">${"line\n".repeat(lines)}</div><div class="controls">
        <div class="row">${Array(buttons).fill(html`<button>1</button>`)}</div></div></div>`,
    });
    const screens = [screen("a", 27, 4), screen("b", 28, 4), screen("c", 1, 5, "x"), screen("d", 2, 1, "x")];
    expect(await faultsAmong(screens)).toEqual([
      "b is 653 px tall",
      "c wraps the row [1][1][1][1][1]",
      "d moves its buttons from 38 px to 59 px",
    ]);
  });

  const languages = process.env.ALL_LANGUAGES ? [...LANGUAGE_NAMES.keys()] : ["en", "de"];
  describe.each(languages)("in %s, with the longest names", (language) => {
    it.each(Object.keys(SCRIPTS))("every screen of %s fits", { timeout: 180_000 }, async (name) => {
      const screens = await Scene.play(SCRIPTS[name], { language, longNames: true });
      expect(screens.filter(({ isKept }) => isKept)).not.toEqual([]);
      expect(await faultsAmong(screens)).toEqual([]);
    });
  });
});
