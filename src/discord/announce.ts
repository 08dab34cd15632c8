import type { Copy } from "../host/api/board-messages.js";
import type { AbandonedBoard, Delivered } from "../host/api/front-end.js";
import { isBoard, isPrivateBoard, type Post, type StampedPost } from "../host/api/post.js";
import type { Location } from "../host/api/request.js";
import { type Delivery, type Destination, deliver, edit } from "./delivery.js";
import { mayHavePosted } from "./history.js";
import { isPinging, sendPing } from "./pings.js";
import { redrawPrivateBoard } from "./private-boards.js";
import { showPrivateGame } from "./private-games.js";
import { NO_CONTROLS, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";
import { show } from "./show.js";

/**
 * Finds the Discord message that shows a session's main board. If the store has none or cannot be read, the
 * result is the last board message that this process wrote.
 */
async function liveCopy({ boards, saved }: Screen, { stamp, of }: Post): Promise<Copy | undefined> {
  if (!stamp || !of) return undefined;
  const { session } = stamp;
  const main = (await saved.read(of.key).catch(() => undefined))?.main;
  return main ? boards.withLatestToken(session, main.copy) : boards.lastShown(session)?.copy;
}

/** The interaction token and the channel to use for a message about a session that answers no interaction. */
const destinationFor = (
  { boards }: Screen,
  { stamp }: Post,
  channel: string,
  live: Copy | undefined,
): Destination => ({
  webhook: (stamp && boards.lastShown(stamp.session)?.webhook) ?? live?.webhook,
  channel,
});

/**
 * Sends a post that no player asked for, such as the board after a timeout, and resolves to whether Discord
 * accepted it. It never rejects.
 */
export async function announce(screen: Screen, { channel }: Location, post: StampedPost): Promise<Delivered> {
  const { api, boards, log } = screen;
  const { session, revision } = post.stamp;
  if (post.board && revision < (boards.lastShown(session)?.revision ?? 0)) return true;
  async function send(rendered: Rendered): Promise<Delivery> {
    const live = await liveCopy(screen, post);
    return deliver(api, rendered, {
      ...destinationFor(screen, post, channel, live),
      copy: post.replaces ? live : undefined,
    });
  }
  boards.open(channel);
  try {
    if (!post.board && isPinging(post)) {
      const live = await liveCopy(screen, post);
      const destination = destinationFor(screen, post, channel, live);
      return !(await sendPing(screen, post, live, destination)).fault;
    }
    if (isPrivateBoard(post)) return await redrawPrivateBoard(screen, post);
    if (isBoard(post) && post.of.playedIn) return await showPrivateGame(screen, post, post.of.playedIn);
    const isShown = await show(screen, post, { channel, send });
    await redrawOthers(screen, post);
    return isShown;
  } catch (error) {
    log.error({ err: error, channel }, "An announcement was not made");
    return false;
  } finally {
    boards.close(channel);
  }
}

/**
 * Updates the session's other board messages after a post, such as each player's private board. `onShown` is
 * called for each main board that Discord accepts. Call `boards.open` for the channel first. It never
 * rejects.
 */
export async function redrawOthers(
  screen: Screen,
  { others = [] }: Post,
  onShown?: (board: Post, byPing: boolean) => void,
): Promise<void> {
  await Promise.all(
    others
      .filter(({ opens }) => !opens)
      .map(async (board) => {
        const delivered = await announce(screen, board.of.location, board);
        if (delivered && board.board) onShown?.(board, delivered === "by ping");
      }),
  );
}

/**
 * Delivers a reply after Discord has failed to take the response to its interaction, so that the player does
 * not repeat a move that was saved. A reply to a button edits the board message. Any other reply is posted as
 * a new message or, if that fails, edits the board message.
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
  const destination = destinationFor(screen, post, channel, live);
  if (pressed) return deliver(api, rendered, { ...destination, copy: live ?? pressed });
  const posted = await deliver(api, rendered, destination);
  return posted.fault ? deliver(api, rendered, { copy: live }) : posted;
}

/**
 * Posts a message that belongs to no game, such as the daily results. `triedAt` is the time of an earlier try
 * that may have succeeded, in which case the channel is checked for a duplicate first. It never rejects.
 */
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

/**
 * Removes the buttons from the board messages of a deleted game. If the game was stopped, their text is also
 * replaced with `becomes`. It never rejects.
 */
export async function abandon(
  screen: Screen,
  session: string,
  { copies, becomes }: AbandonedBoard,
): Promise<void> {
  const change = becomes ? payload(renderOn(screen, becomes), "edit") : NO_CONTROLS;
  await Promise.all(
    copies.map((copy) => edit(screen.api, screen.boards.withLatestToken(session, copy), change)),
  );
}
