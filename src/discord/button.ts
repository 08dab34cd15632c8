import type { Stamp } from "../host/api/request.js";

/** What is stored in the custom id of a button, a menu option or a modal. */
interface ButtonData {
  readonly line: string;
  readonly stamp?: Stamp;
}

/**
 * A custom id is `1:session:revision:line`, or `1:::line` with no stamp. Buttons stay in channels for years, so this
 * format must always be readable. A new format must take a new leading number.
 */
const FIRST_FORM = /^1:(?:([0-9a-z]+):(\d{1,15})|:):(.+)$/s;

/**
 * A menu's custom id is `2:position:`, followed by a button's id if the menu has a line. Discord needs the ids in a
 * message to differ, and the position keeps the menu's id distinct from that of a button with the same line.
 */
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
