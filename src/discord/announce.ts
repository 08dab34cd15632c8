import type { Copy } from "../host/api/board-messages.js";
import type { AbandonedBoard } from "../host/api/front-end.js";
import type { Post, StampedPost } from "../host/api/post.js";
import type { Location } from "../host/api/request.js";
import { type Delivery, type Destination, deliver, edit } from "./delivery.js";
import { mayHavePosted } from "./history.js";
import { NO_CONTROLS, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";
import { show } from "./show.js";

/** With no row to be had, the last copy that this process wrote is the best guess. */
async function liveCopy({ boards, saved }: Screen, { stamp, of }: Post): Promise<Copy | undefined> {
  if (!stamp || !of) return undefined;
  const { session } = stamp;
  const board = await saved.read(of.key).catch(() => undefined);
  return board ? boards.withLatestToken(session, board.copy) : boards.lastShown(session)?.copy;
}

/** Where a new message about a post's session can go, with no interaction to answer. */
const waysIn = (
  { boards }: Screen,
  { stamp }: Post,
  channel: string,
  live: Copy | undefined,
): Destination => ({
  webhook: (stamp && boards.lastShown(stamp.session)?.webhook) ?? live?.webhook,
  channel,
});

/** Speaks unprompted, and resolves to whether the post got through. It never rejects. */
export async function announce(screen: Screen, { channel }: Location, post: StampedPost): Promise<boolean> {
  const { api, boards, log } = screen;
  const { session, revision } = post.stamp;
  if (post.board && revision < (boards.lastShown(session)?.revision ?? 0)) return true;
  async function send(rendered: Rendered): Promise<Delivery> {
    const live = await liveCopy(screen, post);
    return deliver(api, rendered, {
      ...waysIn(screen, post, channel, live),
      copy: post.replaces ? live : undefined,
    });
  }
  boards.open(channel);
  try {
    return await show(screen, post, { channel, send });
  } catch (error) {
    log.error({ err: error, channel }, "An announcement was not made");
    return false;
  } finally {
    boards.close(channel);
  }
}

/**
 * Shows a reply whose interaction could not be answered, or its player would make the move again. What was to go on
 * a `pressed` message is an edit. Anything else is a new message, where they are looking, or failing that an edit.
 */
export async function sendAnotherWay(
  screen: Screen,
  post: Post,
  rendered: Rendered,
  channel: string,
  pressed: Copy | undefined,
): Promise<Delivery> {
  const { api } = screen;
  const live = await liveCopy(screen, post);
  const ways = waysIn(screen, post, channel, live);
  if (pressed) return deliver(api, rendered, { ...ways, copy: live ?? pressed });
  const posted = await deliver(api, rendered, ways);
  return posted.fault ? deliver(api, rendered, { copy: live }) : posted;
}

/** Writes to a channel about no session. It never rejects. */
export async function postTo(
  screen: Screen,
  { channel }: Location,
  post: Post,
  nonce: string,
  triedAt?: number,
): Promise<"done" | "refused" | "failed"> {
  const body = payload(renderOn(screen, post), "new");
  const isRepeat = triedAt !== undefined && (await mayHavePosted(screen.api, channel, body, triedAt));
  if (isRepeat === undefined) return "failed";
  if (isRepeat) return "done";
  const { fault } = await screen.api.sendToChannel(channel, body, nonce);
  if (fault === "failed") return "failed";
  return fault === "closed" ? "refused" : "done";
}

/** Takes the buttons off the board of a session that has gone, and rewrites it if it was stopped. It never rejects. */
export async function abandon(
  screen: Screen,
  session: string,
  { becomes, ...copy }: AbandonedBoard,
): Promise<void> {
  const change = becomes ? payload(renderOn(screen, becomes), "edit") : NO_CONTROLS;
  await edit(screen.api, screen.boards.withLatestToken(session, copy), change);
}
