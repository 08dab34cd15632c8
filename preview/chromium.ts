import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

/** The browser named by the CHROMIUM variable, or else the first one on the PATH. */
export const CHROMIUM: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
    .find((path) => existsSync(path));

export function launchChromium(): Promise<Browser> {
  if (CHROMIUM === undefined)
    throw new Error(
      "Chromium is not on the PATH. Install it, or set CHROMIUM to the path of Chrome or Chromium.",
    );
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
