import type { Stamp } from "../host/api/request.js";

/**
 * What Parlour stores in the custom id of a button, menu option or modal: the command text to run, and a
 * stamp that names the session and the revision of its board.
 */
interface ButtonData {
  readonly line: string;
  readonly stamp?: Stamp;
}

/**
 * The format of a custom id: `1:session:revision:command`, or `1:::command` for a button that is tied to no
 * game. Buttons stay in channels for years, so this format must always be readable, and a new format must
 * take a new leading number.
 */
const FIRST_FORM = /^1:(?:([0-9a-z]+):(\d{1,15})|:):(.+)$/s;

/**
 * A menu's custom id is `2:position:`, followed by a button's custom id if the menu runs a command of its
 * own. The position is there because Discord requires every custom id in a message to be different.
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
