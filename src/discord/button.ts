import type { Stamp } from "../host/request.js";

/** What a button says when it is pressed. */
interface ButtonData {
  readonly line: string;
  readonly stamp?: Stamp;
}

/**
 * `1:session:revision:line`, or `1:::line` with no stamp. Buttons stay in channels for years, so this form
 * must always be read: a new one takes a new leading number.
 */
const FIRST_FORM = /^1:(?:([0-9a-z]+):(\d{1,15})|:):(.+)$/s;

export function writeCustomId({ line, stamp }: ButtonData): string {
  return stamp ? `1:${stamp.session}:${stamp.revision}:${line}` : `1:::${line}`;
}

export function readCustomId(customId: string): ButtonData | undefined {
  const [, session, revision, line] = FIRST_FORM.exec(customId) ?? [];
  if (line === undefined) return undefined;
  return session === undefined ? { line } : { line, stamp: { session, revision: Number(revision) } };
}
