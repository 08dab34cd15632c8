import type { Stamp } from "../host/api/request.js";

/** What a button, an option or a box says when it is used. */
interface ButtonData {
  readonly line: string;
  readonly stamp?: Stamp;
}

/**
 * `1:session:revision:line`, or `1:::line` with no stamp. Buttons stay in channels for years, so this form
 * must always be read: a new one takes a new leading number.
 */
const FIRST_FORM = /^1:(?:([0-9a-z]+):(\d{1,15})|:):(.+)$/s;

/** `2:place:`, then the first form if the menu has a line. The place sets it apart from a button with that line. */
const MENU_PREFIX = /^2:\d+:/;

export function writeCustomId({ line, stamp }: ButtonData): string {
  return stamp ? `1:${stamp.session}:${stamp.revision}:${line}` : `1:::${line}`;
}

export function writeMenuId(place: number, data?: ButtonData): string {
  return `2:${place}:${data ? writeCustomId(data) : ""}`;
}

export const isMenuId = (customId: string): boolean => MENU_PREFIX.test(customId);

export function readCustomId(customId: string): ButtonData | undefined {
  const [, session, revision, line] = FIRST_FORM.exec(customId.replace(MENU_PREFIX, "")) ?? [];
  if (line === undefined) return undefined;
  return session === undefined ? { line } : { line, stamp: { session, revision: Number(revision) } };
}
