// npm run pictures
// Remakes the README's pictures from the contact sheet's screens.
import { launchChromium } from "./chromium.js";
import { Scene, type Screen } from "./scene.js";
import { SCRIPTS } from "./scenes/index.js";
import { openSheet } from "./sheet.js";

/** Each picture's file, and the names of the screens in it. */
const PICTURES = { "docs/pictures/games.png": ["match", "pinch", "tree"] };

const screens: Screen[] = [];
for (const script of Object.values(SCRIPTS))
  screens.push(...(await Scene.play(script, { language: "en", longNames: false })));

function screenNamed(name: string): Screen {
  const screen = screens.find((each) => each.isKept && each.name === name);
  if (screen) return screen;
  throw new Error(`No script keeps a screen named "${name}".`);
}

const browser = await launchChromium();
for (const [path, names] of Object.entries(PICTURES)) {
  const sheet = await openSheet(browser, names.map(screenNamed), {
    look: "dark bare",
    columns: names.length,
    scale: 1.5,
  });
  await sheet.locator("body").screenshot({ path });
  console.log(path);
}
await browser.close();
