import type { Browser, Page } from "playwright-core";
import { assetAt } from "./assets.js";
import { html } from "./html/html.js";
import type { Screen } from "./scene.js";

/** About as much of a channel as a phone shows, in pixels. */
export const PHONE_HEIGHT = 650;

export interface Measured extends Screen {
  readonly height: number;
  /** The distance from the top of the message to its first row of buttons. */
  readonly buttonsAt: number | undefined;
  /** The labels of each row of buttons that does not fit on one line. */
  readonly wrapped: readonly string[];
}

export interface SheetStyle {
  /** The classes of sheet.css and discord.css to apply, such as `light` or `dark grey`. */
  readonly look: string;
  readonly columns: number;
  readonly scale?: number;
}

/** Draws screens side by side at a phone's width. Every request is answered from disk, so none reaches a network. */
export async function openSheet(
  browser: Browser,
  screens: readonly Screen[],
  style: SheetStyle,
): Promise<Page> {
  const figures = screens.map(
    ({ name, drawn }) => html`<figure><figcaption>${name}</figcaption>${drawn}</figure>`,
  );
  const sheet = html`<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/sheet.css">
    <body class="phone ${style.look}" style="--columns: ${style.columns}; --fold: ${PHONE_HEIGHT}px">${figures}</body>`;
  const page = await browser.newPage({ deviceScaleFactor: style.scale });
  await page.route("**/*", async (route) => {
    const { pathname } = new URL(route.request().url());
    const asset =
      pathname === "/" ? { contentType: "text/html", body: sheet.markup } : await assetAt(pathname);
    await route.fulfill(asset ?? { status: 404 });
  });
  await page.goto("http://127.0.0.1/", { timeout: 0 });
  await page.evaluate("document.body.offsetHeight && document.fonts.ready");
  return page;
}

/** Measures the screens of a sheet, and writes each height in its caption. */
export async function measure(sheet: Page, screens: readonly Screen[]): Promise<Measured[]> {
  const sizes = await sheet.locator(".message").evaluateAll((messages) => {
    const sizes = messages.map((message) => {
      const { top, height } = message.getBoundingClientRect();
      const controls = message.querySelector(".controls")?.getBoundingClientRect();
      const wrapped = [...message.querySelectorAll(".row:has(button)")].filter(
        (row) =>
          row.clientHeight > (row.firstElementChild?.clientHeight ?? 0) || row.scrollWidth > row.clientWidth,
      );
      return {
        height: Math.round(height),
        buttonsAt: controls && Math.round(controls.top - top),
        wrapped: wrapped.map((row) =>
          Array.from(row.children, (button) => `[${button.textContent}]`).join(""),
        ),
      };
    });
    for (const [index, { height }] of sizes.entries())
      messages[index]?.previousElementSibling?.append(` · ${height} px`);
    return sizes;
  });
  return screens.flatMap((screen, index) => (sizes[index] ? { ...screen, ...sizes[index] } : []));
}

/** What is wrong with a screen on a phone. `all` holds the screens that its buttons must line up with. */
export function faultsOf(screen: Measured, all: readonly Measured[]): string[] {
  const { height, wrapped, steady, buttonsAt } = screen;
  const first = steady === undefined ? screen : all.find((other) => other.steady === steady);
  return [
    ...(height > PHONE_HEIGHT ? [`is ${height} px tall`] : []),
    ...wrapped.map((row) => `wraps the row ${row}`),
    ...(first?.buttonsAt === buttonsAt
      ? []
      : [`moves its buttons from ${first?.buttonsAt} px to ${buttonsAt} px`]),
  ];
}
