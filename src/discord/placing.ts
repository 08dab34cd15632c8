import {
  type BoardMessages,
  type Copy,
  isLater,
  type Webhook,
  withContact,
} from "../host/api/board-messages.js";
import type { BoardPost } from "../host/api/post.js";
import type { PlayerId } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";
import { isOpen } from "./api.js";
import { edit } from "./delivery.js";
import { NO_CONTROLS, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

// Several messages may have shown a session's main board. This file decides which one is kept up to date.

/** Where only a token can edit the board, a press saves its token if the saved token is this much older. */
const RENEW_TOKEN_AFTER = MINUTE;

/** The player whose interaction a post answers. */
export interface Asker {
  readonly player: PlayerId;
  /** The interaction's token. It is closed if Discord refused the reply. */
  readonly webhook: Webhook;
  /** The message that the player pressed, with the text that it had before the reply. */
  readonly pressed?: { readonly id: string; readonly content: string };
}

/** A main board that Discord has accepted, and the message that shows it. */
export interface Written {
  readonly post: BoardPost;
  readonly rendered: Rendered;
  readonly copy: Copy;
  readonly asker?: Asker;
}

export interface Placed extends Pick<BoardMessages, "viewers"> {
  /** The message that is kept up to date from now on. */
  readonly live: Copy;
  /** The other messages, which the caller must fold. */
  readonly old: readonly Copy[];
}

/**
 * Whether the saved message stays the main board, now that another has been written. A message in the session's
 * current channel wins, since a daily follows its player. Then a public message wins, and then the later one.
 */
function outranks(live: Copy, written: Copy, channel: string | undefined): boolean {
  if (live.channel !== written.channel) return live.channel === channel;
  return live.private === written.private ? isLater(live.id, written.id) : written.private;
}

/** A token is saved only if the bot has no other way to edit the message. */
const toSave = (copy: Copy): Copy =>
  copy.private || copy.webhook?.onlyWayIn ? copy : { channel: copy.channel, id: copy.id, private: false };

function withMain(messages: BoardMessages, { copy, post }: Written): BoardMessages {
  const [before, saved] = [messages.main?.copy, toSave(copy)];
  const fresherBy = (saved.webhook?.until ?? 0) - (before?.webhook?.until ?? 0);
  if (before?.id === copy.id && fresherBy < RENEW_TOKEN_AFTER) return messages;
  return { ...messages, main: { copy: saved, revision: post.stamp.revision } };
}

/** The asker has found the main board, so they need no link. Their new token sends their next boards in words. */
function withAsker(messages: BoardMessages, { post, asker }: Written): BoardMessages {
  if (asker === undefined) return messages;
  const { player, webhook } = asker;
  const { needsLink, ...contact } = messages.viewers[player] ?? {};
  const readsWords = post.others?.some(({ viewer, inWords }) => viewer === player && inWords);
  if (!readsWords && !contact.webhook && !needsLink) return messages;
  return withContact(messages, player, isOpen(webhook) ? { copy: contact.copy, webhook } : contact);
}

/** Copies a board to the main message from one of lower rank. Resolves to false if the main message cannot be edited. */
async function passOn({ api }: Screen, written: Written, live: Copy, revision: number): Promise<boolean> {
  const { post, rendered, copy, asker } = written;
  // Two new messages were posted at once, and the main one already shows this revision.
  if (!copy.private && copy.id !== asker?.pressed?.id && revision >= post.stamp.revision) return true;
  return !(await edit(api, live, payload(rendered, "edit"))).fault;
}

/**
 * Redraws a new message if another request moved or deleted the game before the message was saved. That request saves
 * the session and then reads the messages, and this one does the reverse, so one of them always sees the other.
 */
async function catchUp(screen: Screen, post: BoardPost, live: Copy, revision: number): Promise<void> {
  const { api, boards, saved } = screen;
  const { key, location, story } = post.of;
  const latest = await saved.since(key, revision);
  if (latest === "gone") await edit(api, live, NO_CONTROLS);
  else if (latest !== "same" && !boards.isOvertaken(location.channel, post)) {
    const body = payload(renderOn(screen, latest), "edit");
    const { fault } = await edit(api, live, story ? { ...body, content: undefined } : body);
    if (!fault) await catchUp(screen, post, live, latest.stamp.revision);
  }
}

/** Decides which message is the main board, now that one has been written. For a press on the main board, that is one read. */
export async function place(screen: Screen, written: Written): Promise<Placed> {
  const { boards, saved } = screen;
  const { post, copy, asker } = written;
  const { stamp, of } = post;
  function next(messages: BoardMessages, channel: string | undefined): BoardMessages {
    const stays = messages.main && outranks(messages.main.copy, copy, channel);
    return withAsker(stays ? messages : withMain(messages, written), written);
  }

  const found = await saved.read(of.key);
  const { before, after } =
    next(found, copy.channel) === found ? { before: found, after: found } : await saved.update(of.key, next);
  const { viewers } = after;
  if (asker && before.main?.copy.id === copy.id) {
    // This process keeps its own edits in order, but another process may have drawn a newer board first.
    if (screen.sharesChannels) await catchUp(screen, post, copy, stamp.revision);
    return { live: copy, old: [], viewers };
  }

  const other = before.main && boards.withLatestToken(stamp.session, before.main.copy);
  let best = copy;
  if (other && after.main && after.main.copy.id !== copy.id) {
    if (await passOn(screen, written, other, after.main.revision)) best = other;
    else await saved.update(of.key, (messages) => withMain(messages, written));
  }
  await catchUp(screen, post, best, stamp.revision);

  // A still newer board may have folded this message, and the edits above may then have put its buttons back.
  const latest = (await saved.read(of.key)).main?.copy ?? best;
  const live = latest.id === best.id ? best : boards.withLatestToken(stamp.session, latest);
  const copies = other && other.id !== copy.id ? [copy, other] : [copy];
  return { live, old: copies.filter(({ id }) => id !== live.id), viewers };
}
