import { type Contact, type Copy, withContact } from "../host/api/board-messages.js";
import { isPrivateBoard, type Post, type PrivateBoard, privately } from "../host/api/post.js";
import { faint, lines, paragraphs, wallTime } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import { edit } from "./delivery.js";
import type { Asker } from "./placing.js";
import { NO_CONTROLS, payload } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

// A private board is an ephemeral message, which only an interaction's token can edit, and only for 15 minutes.

/**
 * How many text-only boards are sent as follow-ups to one interaction. Discord allows five follow-ups when
 * the app is installed on a user's account, and one is left for a ping or a reminder.
 */
const MOST_FOLLOW_UPS = 4;

/**
 * Adds a line to a private board that says until when it will be updated, which is when its token expires.
 */
export function withExpiry<P extends Post>(post: P, until: number | undefined): P {
  if (!isPrivateBoard(post) || post.inWords || post.of.over || until === undefined) return post;
  return { ...post, text: lines(post.text, faint(say.updatedUntil({ time: wallTime(until) }))) };
}

const hasControls = ({ buttons, menus = [] }: Post): boolean => buttons.length + menus.length > 0;

/**
 * Updates the saved message and token of a player's private board. If the message has changed, the old one is
 * replaced with a note that the board has moved.
 */
async function updateContact(
  screen: Screen,
  { of, viewer, audience }: PrivateBoard,
  change: (contact: Contact) => Contact,
): Promise<void> {
  const { before, after } = await screen.saved.update(of.key, (messages) =>
    withContact(messages, viewer, change(messages.viewers[viewer] ?? {})),
  );
  const old = before.viewers[viewer]?.copy;
  if (old === undefined || old.id === after.viewers[viewer]?.copy?.id) return;
  const folded = renderOn(screen, { ...privately(faint(say.movedPrivately())), audience });
  await edit(screen.api, old, payload(folded, "edit"));
}

async function editTo(screen: Screen, post: PrivateBoard, copy: Copy): Promise<void> {
  await edit(screen.api, copy, payload(renderOn(screen, withExpiry(post, copy.webhook?.until)), "edit"));
}

/**
 * Sends a text-only board as a new message, because a screen reader may ignore an edit. If Discord limits the
 * follow-ups, the last one says so, and later boards edit that message.
 */
async function sendInWords(screen: Screen, post: PrivateBoard, contact: Contact): Promise<void> {
  const { copy, webhook, followUps = 0 } = contact;
  const withNotice = { ...post, text: paragraphs(say.lastFollowUp(), post.text) };
  if (followUps >= MOST_FOLLOW_UPS) return copy && editTo(screen, withNotice, copy);
  if (webhook === undefined) return;

  const isLast = followUps === MOST_FOLLOW_UPS - 1;
  const sent = await screen.api.followUp(
    webhook,
    payload(renderOn(screen, isLast ? withNotice : post), "new"),
  );
  if (sent.fault || sent.message === undefined) return;
  // A message with no buttons is not saved, so it is never replaced and the player can read back through the
  // moves.
  const kept = isLast || hasControls(post) ? { ...sent.message, webhook } : undefined;
  if (!kept && !copy && !webhook.fewFollowUps) return;
  await updateContact(screen, post, (current) => {
    const isCounted = webhook.fewFollowUps && current.webhook?.token === webhook.token;
    return {
      ...current,
      copy: kept,
      followUps: isCounted ? (current.followUps ?? 0) + 1 : current.followUps,
    };
  });
}

/** Brings a viewer's private board up to date, unless its token has expired. It rejects if the store fails. */
export async function redrawPrivateBoard(screen: Screen, given: PrivateBoard): Promise<void> {
  const { boards, saved } = screen;
  const { key, location } = given.of;
  const { after, release } = boards.enqueue(location.channel, given, renderOn(screen, given));
  try {
    await after;
    if (boards.isOvertaken(location.channel, given) && !given.inWords) return;
    const contact = (await saved.read(key)).viewers[given.viewer] ?? {};
    if (given.inWords) await sendInWords(screen, given, contact);
    else if (contact.copy) await editTo(screen, given, contact.copy);
  } finally {
    release?.();
  }
}

/** Saves a reply as the player's private board, together with the interaction token that can edit it. */
export async function placePrivateBoard(
  screen: Screen,
  post: PrivateBoard,
  copy: Copy,
  { webhook }: Asker,
): Promise<void> {
  const { api, boards, saved } = screen;
  const kept = post.inWords && !hasControls(post) ? undefined : copy;
  await updateContact(screen, post, ({ ping }) => ({ copy: kept, webhook, ping }));

  // A move made before this message was saved could not update it, so the game is checked for such a move
  // now.
  const latest = await saved.since(post.of.key, post.stamp.revision);
  if (latest === "gone") await edit(api, copy, NO_CONTROLS);
  else if (latest !== "same" && !boards.isOvertaken(copy.channel, post)) {
    const own = latest.others?.filter(isPrivateBoard).find(({ viewer }) => viewer === post.viewer);
    if (own) await editTo(screen, own, copy);
  }
}
