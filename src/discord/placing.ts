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

// A game's board may have been posted several times, for example by the `show` command. This file decides
// which of those messages is the main board, the one that is kept up to date.

/**
 * How often a newer interaction token is saved for a board message that only such a token can edit. Saving
 * the token of every press would cost an extra write to the store on each move.
 */
export const RENEW_TOKEN_AFTER = MINUTE;

/** The player whose interaction a post answers. */
export interface Asker {
  readonly player: PlayerId;
  readonly webhook: Webhook;
  /** The message that the player pressed, as it was before the reply. */
  readonly pressed?: {
    readonly id: string;
    readonly content: string;
    readonly attachments?: readonly unknown[];
  };
}

/** A game's main board that Discord has just accepted. `copy` identifies the message that shows it. */
export interface Written {
  readonly post: BoardPost;
  readonly rendered: Rendered;
  readonly copy: Copy;
  readonly asker?: Asker;
}

export interface Placed extends Pick<BoardMessages, "viewers"> {
  /** The board message that is kept up to date from now on. */
  readonly live: Copy;
  /** The outdated board messages, which the caller replaces with a pointer to the current one. */
  readonly old: readonly Copy[];
}

/**
 * Whether the message `live` stays the main board, now that the message `written` also shows the game. A
 * message in the game's current channel wins, since a daily puzzle follows its player between channels. Next
 * a public message beats an ephemeral one, and then the later message wins.
 */
function outranks(live: Copy, written: Copy, channel: string | undefined): boolean {
  if (live.channel !== written.channel) return live.channel === channel;
  return live.private === written.private ? isLater(live.id, written.id) : written.private;
}

/**
 * What to save about a message. Its interaction token is left out if the bot's own token can edit it.
 */
export const toSave = (copy: Copy): Copy =>
  copy.private || copy.webhook?.onlyWayIn ? copy : { channel: copy.channel, id: copy.id, private: false };

function withMain(messages: BoardMessages, { copy, post }: Written): BoardMessages {
  const [before, saved] = [messages.main?.copy, toSave(copy)];
  const fresherBy = (saved.webhook?.until ?? 0) - (before?.webhook?.until ?? 0);
  if (before?.id === copy.id && fresherBy < RENEW_TOKEN_AFTER) return messages;
  return { ...messages, main: { copy: saved, revision: post.stamp.revision } };
}

/**
 * Updates what is saved about the player who was just answered. They have seen the current board, so they
 * need no link to it. If they use a screen reader, their new token is kept for sending their next text-only
 * boards.
 */
function withAsker(messages: BoardMessages, { post, asker }: Written): BoardMessages {
  if (asker === undefined) return messages;
  const { player, webhook } = asker;
  const { needsLink, ...contact } = messages.viewers[player] ?? {};
  const readsWords = post.others?.some(({ viewer, inWords }) => viewer === player && inWords);
  if (!readsWords && !contact.webhook && !needsLink) return messages;
  return withContact(
    messages,
    player,
    isOpen(webhook) ? { ...contact, webhook, followUps: undefined } : contact,
  );
}

/**
 * Copies a board that was just written to some other message into the main board's message, `live`. Resolves
 * to false if `live` cannot be edited.
 */
async function passOn({ api }: Screen, written: Written, live: Copy, revision: number): Promise<boolean> {
  const { post, rendered, copy, asker } = written;
  // No edit is needed if two new board messages were posted at once, and the main one already shows this
  // revision.
  if (!copy.private && copy.id !== asker?.pressed?.id && revision >= post.stamp.revision) return true;
  return !(await edit(api, live, payload(rendered, "edit"))).fault;
}

/**
 * Redraws a board message if another request moved or deleted the game while the message was being posted.
 * That request saves the game and then reads the message ids, and this one saves the id and then reads the
 * game, so at least one of them sees the other's change.
 */
async function catchUp(screen: Screen, post: BoardPost, live: Copy, revision: number): Promise<void> {
  const { api, boards, saved } = screen;
  const { key, location, story } = post.of;
  const latest = await saved.since(key, revision);
  if (latest === "gone") await edit(api, live, NO_CONTROLS);
  else if (latest !== "same" && !boards.isOvertaken(location.channel, post)) {
    const body = payload(renderOn(screen, latest), "edit");
    const { fault } = await edit(api, live, story ? { ...NO_CONTROLS, components: body.components } : body);
    if (!fault) await catchUp(screen, post, live, latest.stamp.revision);
  }
}

/**
 * Decides which message is the game's main board after a board was sent, and saves the choice. The usual
 * case, a press on the main board, costs one read from the store.
 */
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

  // Another request may have posted a newer main board meanwhile, and the edits above may have put buttons
  // back on a message that it had replaced. So the main board is read again, and every other message is
  // returned as old.
  const latest = (await saved.read(of.key)).main?.copy ?? best;
  const live = latest.id === best.id ? best : boards.withLatestToken(stamp.session, latest);
  const copies = other && other.id !== copy.id ? [copy, other] : [copy];
  return { live, old: copies.filter(({ id }) => id !== live.id), viewers };
}
