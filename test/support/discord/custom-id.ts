/** The line that a button or a menu option stands for, and the game and revision that it was made for, if any. */
export function readControl(customId: string) {
  const [, session, revision, line] = /^1:(\w*):(\d*):(.+)$/s.exec(customId) ?? [];
  return { line, stamp: session ? { session, revision: Number(revision) } : undefined };
}
