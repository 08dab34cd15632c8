import { type Contact, type Copy, withContact } from "../host/api/board-messages.js";
import { isPrivateBoard, type Post, type PrivateBoard, privately } from "../host/api/post.js";
import { faint, lines, paragraphs, wallTime } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import { edit } from "./delivery.js";
import { type Asker, RENEW_TOKEN_AFTER } from "./placing.js";
import { NO_CONTROLS, payload } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

// A private board is an ephemeral message, which only an interaction's token can edit, and only for 15 minutes.

/**
 * How many text-only boards are sent as follow-ups to one interaction. Discord allows five follow-ups when
 * the app is installed on a user's account, and one is left for a ping or a reminder.
 */
const MOST_FOLLOW_UPS = 4;

/**
 * Adds a line to a private board that says until when it will be updated, which is when its token expires. A
 * player's own board in a tournament needs none, because they are pinged after that.
 */
export function withExpiry<P extends Post>(post: P, until: number | undefined): P {
  if (!isPrivateBoard(post) || post.inWords || post.ownBoard || post.of.over || until === undefined)
    return post;
  return { ...post, text: lines(post.text, faint(say.updatedUntil({ time: wallTime(until) }))) };
}

/** The key under which the board's message is saved. */
const keyOf = ({ of, ownBoard }: PrivateBoard): string => ownBoard?.key ?? of.key;

const hasControls = ({ buttons, menus = [] }: Post): boolean => buttons.length + menus.length > 0;

/**
 * Updates the saved message and token of a player's private board. If the message has changed, the old one is
 * replaced with a note that the board has moved.
 */
async function updateContact(
  screen: Screen,
  post: PrivateBoard,
  change: (contact: Contact) => Contact,
): Promise<void> {
  const { viewer, audience } = post;
  const { before, after } = await screen.saved.update(keyOf(post), (messages) =>
    withContact(messages, viewer, change(messages.viewers[viewer] ?? {})),
  );
  const old = before.viewers[viewer]?.copy;
  if (old === undefined || old.id === after.viewers[viewer]?.copy?.id) return;
  const folded = renderOn(screen, { ...privately(faint(say.movedPrivately())), audience });
  await edit(screen.api, old, payload(folded, "edit"));
}

async function editTo(screen: Screen, post: PrivateBoard, copy: Copy): Promise<boolean> {
  const body = payload(renderOn(screen, withExpiry(post, copy.webhook?.until)), "edit");
  return !(await edit(screen.api, copy, body)).fault;
}

/** If a player's own board has just been given a finished game or no game, puts back any game that has begun since. */
async function catchUpWithContest(screen: Screen, post: PrivateBoard, copy: Copy): Promise<void> {
  const { ownBoard, of, viewer } = post;
  if (!ownBoard || (of.playedIn && !of.over)) return;
  const current = await screen.saved.currentGame(ownBoard.key, viewer);
  if (!current?.ownBoard || current.ownBoard.order <= ownBoard.order) return;
  await editTo(screen, current, copy);
  await catchUpWithGame(screen, current, copy);
}

/** Redraws a private board if a move was made that could not update it, as one made before its message was saved. */
async function catchUpWithGame(screen: Screen, post: PrivateBoard, copy: Copy): Promise<void> {
  const { api, boards, saved } = screen;
  const latest = await saved.since(post.of.key, post.stamp.revision);
  if (latest === "gone") await edit(api, copy, NO_CONTROLS);
  else if (latest !== "same" && !boards.isOvertaken(copy.channel, post)) {
    const own = latest.others?.filter(isPrivateBoard).find(({ viewer }) => viewer === post.viewer);
    if (own) await editTo(screen, own, copy);
  }
}

/**
 * Sends a text-only board as a new message, because a screen reader may ignore an edit. If Discord limits the
 * follow-ups, the last one says so, and later boards edit that message.
 */
async function sendInWords(screen: Screen, post: PrivateBoard, contact: Contact): Promise<boolean> {
  const { copy, webhook = copy?.webhook, followUps = 0 } = contact;
  const withNotice = { ...post, text: paragraphs(say.lastFollowUp(), post.text) };
  if (followUps >= MOST_FOLLOW_UPS) return copy !== undefined && editTo(screen, withNotice, copy);
  if (webhook === undefined) return false;

  const isLast = followUps === MOST_FOLLOW_UPS - 1;
  const sent = await screen.api.followUp(
    webhook,
    payload(renderOn(screen, isLast ? withNotice : post), "new"),
  );
  if (sent.fault || sent.message === undefined) return !sent.fault;
  // A message with no buttons is not saved, so it is never replaced and the player can read back through the
  // moves.
  const kept = isLast || hasControls(post) ? { ...sent.message, webhook } : undefined;
  if (!kept && !copy && !webhook.fewFollowUps) return true;
  await updateContact(screen, post, (current) => {
    const isCounted = webhook.fewFollowUps && current.webhook?.token === webhook.token;
    return {
      ...current,
      copy: kept,
      followUps: isCounted ? (current.followUps ?? 0) + 1 : current.followUps,
    };
  });
  return true;
}

/**
 * Brings a viewer's private board up to date. Resolves to false if it could not, as when its token has expired. It
 * rejects if the store fails.
 */
export async function redrawPrivateBoard(screen: Screen, post: PrivateBoard): Promise<boolean> {
  const { boards, saved } = screen;
  const { location } = post.of;
  const { after, release } = boards.enqueue(location.channel, post, renderOn(screen, post));
  try {
    await after;
    if (boards.isOvertaken(location.channel, post) && !post.inWords) return true;
    const contact = (await saved.read(keyOf(post))).viewers[post.viewer] ?? {};
    if (post.inWords) return await sendInWords(screen, post, contact);
    if (!contact.copy || !(await editTo(screen, post, contact.copy))) return false;
    await catchUpWithContest(screen, post, contact.copy);
    return true;
  } finally {
    release?.();
  }
}

/** All of a tournament's own boards are saved in one row, so a press on one does not save its token every time. */
async function isSavedAlready({ saved }: Screen, post: PrivateBoard, copy: Copy): Promise<boolean> {
  if (!post.ownBoard || post.inWords) return false;
  const known = (await saved.read(keyOf(post))).viewers[post.viewer]?.copy;
  return (
    known?.id === copy.id && (copy.webhook?.until ?? 0) - (known.webhook?.until ?? 0) < RENEW_TOKEN_AFTER
  );
}

/** Saves a reply as the player's private board, together with the interaction token that can edit it. */
export async function placePrivateBoard(
  screen: Screen,
  post: PrivateBoard,
  copy: Copy,
  { webhook }: Asker,
): Promise<void> {
  const kept = post.inWords && !hasControls(post) ? undefined : copy;
  if (!(await isSavedAlready(screen, post, copy)))
    await updateContact(screen, post, ({ ping }) => ({ copy: kept, webhook, ping }));
  await catchUpWithGame(screen, post, copy);
  await catchUpWithContest(screen, post, copy);
}
