import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { DAY } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { type Copy, type LiveBoard, liveBoardSchema, type Webhook } from "../api/board-messages.js";
import type { Press, Request } from "../api/request.js";
import type { Scope } from "./scope.js";
import { clearedAt, isPrivate, type Session } from "./session.js";

/** How often clean-up makes sure that a board's session is still there. One that is set aside leaves its board behind. */
const CHECKED_AFTER = 31 * DAY;

/** A later message has a higher id. */
const isLater = (id: string, other: string): boolean =>
  id.length === other.length ? id > other : id.length > other.length;

/**
 * Whether the live board stays so, now that another copy has been written. The one that everyone can see wins, or
 * else the later. A daily's follows its player to any other channel, as their typed moves do.
 */
export const outranks = (live: Copy, written: Copy): boolean =>
  live.channel === written.channel &&
  (live.private === written.private ? isLater(live.id, written.id) : written.private);

/** Each of these takes the key of the session. */
export const loadBoard = (rows: Rows, key: string): Promise<LiveBoard | undefined> =>
  rows.load(keys.board(key), liveBoardSchema);

export const peekBoard = (rows: Rows, key: string): Promise<LiveBoard | undefined> =>
  rows.peek(keys.board(key), liveBoardSchema);

/** Leaves out the tokens that have run out, and has clean-up come back when the next one does. */
export function saveBoard(rows: Rows, key: string, board: LiveBoard): void {
  const { now, wall } = rows.moment;
  const isGood = (webhook: Webhook | undefined): boolean => webhook !== undefined && webhook.until > wall;
  const copy = isGood(board.copy.webhook) ? board.copy : { ...board.copy, webhook: undefined };
  const readers = Object.fromEntries(Object.entries(board.readers).filter(([, webhook]) => isGood(webhook)));
  const lives = [copy.webhook, ...Object.values(readers)].flatMap((webhook) =>
    webhook ? webhook.until - wall : [],
  );
  rows.saveUntil(
    keys.board(key),
    { ...board, copy, readers },
    now + Math.ceil(Math.min(CHECKED_AFTER, ...lives)),
  );
}

/** Erases a board's dead tokens, or the whole row if its session has gone. */
export async function expireBoard(rows: Rows, key: string): Promise<void> {
  const [board, session] = await Promise.all([loadBoard(rows, key), rows.peek(key, z.unknown())]);
  if (board && session) saveBoard(rows, key, board);
  else rows.delete(keys.board(key));
}

/** Goes with the session. Unless that has only grown old, the board is left to lose its buttons. */
export async function deleteBoard({ rows, effects, now }: Scope, session: Session): Promise<void> {
  const board = clearedAt(session) > now ? await loadBoard(rows, session.key) : undefined;
  if (board) effects.abandoned.set(session.id, board.copy);
  rows.delete(keys.board(session.key));
}

/** A new session takes the message that was pressed, so the old one must neither fold it nor take its buttons. */
export async function handOver(
  { rows, effects }: Scope,
  { message }: Press,
  from: Session,
  to: Session,
): Promise<void> {
  if (message === undefined || isPrivate(from) !== isPrivate(to)) return;
  if (effects.abandoned.get(from.id)?.id === message) effects.abandoned.delete(from.id);
  else if ((await loadBoard(rows, from.key))?.copy.id === message) rows.delete(keys.board(from.key));
}

/** A board that is later than the saved one has only just been posted. */
export async function isOnLiveBoard(
  rows: Rows,
  { channel, press }: Request,
  { key }: Session,
): Promise<boolean> {
  const message = press?.message;
  if (message === undefined) return true;
  const board = await peekBoard(rows, key);
  return board === undefined || (board.copy.channel === channel && !isLater(board.copy.id, message));
}

/** Takes a player's id out of a board's row. The row goes if its session has gone. */
export async function leaveBoard(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const board = await loadBoard(rows, key);
  if (board === undefined) return;
  const { [player]: _forgotten, ...readers } = board.readers;
  saveBoard(rows, key, { ...board, readers, leftBehind: board.leftBehind.filter((each) => each !== player) });
  await expireBoard(rows, key);
}
