import { readFile } from "node:fs/promises";
import { extname } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** The folders that a page may read from, by the start of the URL's path. */
const FOLDERS: Readonly<Record<string, string>> = {
  "/emoji/": "../node_modules/@twemoji/svg/",
  "/sans/": "../node_modules/@fontsource/noto-sans/",
  "/mono/": "../node_modules/@fontsource/noto-sans-mono/",
  "/": "./page/",
};

/** The only paths that are served. No part can be `..`, so a request cannot leave its folder. */
const FILE_PATH = /^(\/(?:emoji\/|sans\/|mono\/)?)((?:files\/)?[\w-]+\.\w+)$/;

export interface Asset {
  readonly contentType: string;
  readonly body: Buffer;
}

/** A file of the page, a font or an emoji, or undefined if there is none at that path. */
export async function assetAt(path: string): Promise<Asset | undefined> {
  const [, start = "", name = ""] = FILE_PATH.exec(path) ?? [];
  const [folder, contentType] = [FOLDERS[start], TYPES[extname(name)]];
  if (folder === undefined || contentType === undefined) return undefined;
  const body = await readFile(new URL(folder + name, import.meta.url)).catch(() => undefined);
  return body && { contentType, body };
}
