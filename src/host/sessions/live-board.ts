import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { DAY } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import {
  type BoardMessages,
  boardMessagesSchema,
  type Contact,
  isLater,
  NO_MESSAGES,
  type SentPing,
  type Webhook,
} from "../api/board-messages.js";
import type { Press, Request } from "../api/request.js";
import type { Scope } from "./scope.js";
import { clearedAt, isPrivate, type Session } from "./session.js";

// Each game has a `board:` row, which says which Discord messages show it. Every `key` below is the game's own key.

/** How often clean-up checks that a `board:` row's game still exists, since removing a corrupt game leaves this row. */
const CHECKED_AFTER = 31 * DAY;

export const loadBoard = (rows: Rows, key: string): Promise<BoardMessages | undefined> =>
  rows.load(keys.board(key), boardMessagesSchema);

const peekBoard = (rows: Rows, key: string): Promise<BoardMessages | undefined> =>
  rows.peek(keys.board(key), boardMessagesSchema);

/**
 * The id of the game's public Discord message, if any. It is read outside the transaction, so it causes no conflict.
 */
export async function publicMessageId(rows: Rows, key: string): Promise<string | undefined> {
  const copy = (await peekBoard(rows, key))?.main?.copy;
  return copy?.private ? undefined : copy?.id;
}

/** Applies `change` to each viewer's saved message and token, and drops any viewer for whom nothing is left. */
export function mapContacts(
  messages: BoardMessages,
  change: (contact: Contact, viewer: PlayerId) => Contact,
): BoardMessages {
  const viewers = Object.entries(messages.viewers)
    .map(([viewer, contact]) => [viewer, change(contact, viewer)] as const)
    .filter(([, { copy, webhook, needsLink, ping }]) => copy || webhook || needsLink || ping);
  return { ...messages, viewers: Object.fromEntries(viewers) };
}

/** Saves a game's messages without their expired interaction tokens, and schedules clean-up for the next expiry. */
export function saveBoard(rows: Rows, key: string, messages: BoardMessages): void {
  const { now, wall } = rows.moment;
  const unexpired = (webhook?: Webhook): Webhook | undefined =>
    webhook && webhook.until > wall ? webhook : undefined;
  function ifDeletable(ping?: SentPing): SentPing | undefined {
    if (ping === undefined || unexpired(ping.copy.webhook)) return ping;
    // Once the token has expired, only the bot itself can delete the message, and it is absent from a user install.
    const { webhook, ...copy } = ping.copy;
    return copy.private || webhook?.fewFollowUps ? undefined : { ...ping, copy };
  }
  const { main, viewers } = mapContacts(messages, (contact) => ({
    ...contact,
    copy: unexpired(contact.copy?.webhook) && contact.copy,
    webhook: unexpired(contact.webhook),
    ping: ifDeletable(contact.ping),
  }));
  const mainToken = unexpired(main?.copy.webhook);
  const tokens = [
    mainToken,
    ...Object.values(viewers).flatMap(({ copy, webhook, ping }) => [
      copy?.webhook,
      webhook,
      ping?.copy.webhook,
    ]),
  ];
  const lifetimes = tokens.flatMap((token) => (token ? token.until - wall : []));
  rows.saveUntil(
    keys.board(key),
    { main: main && { ...main, copy: { ...main.copy, webhook: mainToken } }, viewers },
    now + Math.ceil(Math.min(CHECKED_AFTER, ...lifetimes)),
  );
}

/** Erases the expired interaction tokens from a game's `board:` row, or the whole row if the game has been deleted. */
export async function expireBoard(rows: Rows, key: string): Promise<void> {
  const [messages, session] = await Promise.all([loadBoard(rows, key), rows.peek(key, z.unknown())]);
  if (messages && session) saveBoard(rows, key, messages);
  else rows.delete(keys.board(key));
}

/** Deletes a game's `board:` row, and queues the removal of its messages' buttons unless the game merely expired. */
export async function deleteBoard({ rows, effects, now }: Scope, session: Session): Promise<void> {
  const { main, viewers } = (clearedAt(session) > now && (await loadBoard(rows, session.key))) || NO_MESSAGES;
  const copies = [main, ...Object.values(viewers)].flatMap((each) => each?.copy ?? []);
  if (copies.length > 0) effects.abandoned.set(session.id, { copies });
  rows.delete(keys.board(session.key));
}

/** Gives the pressed message to the new game `to`, so that closing the old game `from` does not edit that message. */
export async function handOver(
  { rows, effects }: Scope,
  { message }: Press,
  from: Session,
  to: Session,
): Promise<void> {
  if (message === undefined || isPrivate(from) !== isPrivate(to)) return;
  const abandoned = effects.abandoned.get(from.id);
  if (abandoned) {
    effects.abandoned.set(from.id, { copies: abandoned.copies.filter(({ id }) => id !== message) });
    return;
  }
  const messages = await loadBoard(rows, from.key);
  if (messages?.main?.copy.id === message) saveBoard(rows, from.key, { viewers: messages.viewers });
}

/** Whether the pressed message is the game's current one. A message newer than the saved one has just been posted. */
export async function isOnLiveBoard(
  rows: Rows,
  { channel, player, press }: Request,
  { key }: Session,
): Promise<boolean> {
  const message = press?.message;
  if (message === undefined) return true;
  const { main, viewers } = (await peekBoard(rows, key)) ?? NO_MESSAGES;
  if (main === undefined || viewers[player]?.copy?.id === message) return true;
  return main.copy.channel === channel && !isLater(main.copy.id, message);
}

/** Removes a player's id and interaction tokens from a game's `board:` row, for `/parlour forget`. */
export async function leaveBoard(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const messages = await loadBoard(rows, key);
  if (messages === undefined) return;
  saveBoard(
    rows,
    key,
    mapContacts(messages, (contact, viewer) => (viewer === player ? {} : contact)),
  );
  await expireBoard(rows, key);
}
