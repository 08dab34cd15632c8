import { isBoard, isPrivateBoard, type Post } from "../host/api/post.js";
import { isOpen, ORIGINAL } from "./api.js";
import type { Delivery } from "./delivery.js";
import { fold } from "./folding.js";
import { isPinging, sendPing } from "./pings.js";
import { type Asker, place } from "./placing.js";
import { placePrivateBoard, withExpiry } from "./private-boards.js";
import { makesPing, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

interface Route {
  readonly channel: string;
  readonly asker?: Asker;
  /** Called if the post has to wait until an older board has been written. */
  onWait?(): void;
  send(rendered: Rendered): Promise<Delivery>;
}

/**
 * Sends a post after any older revisions of the same board, saves which message shows it, and replaces the
 * outdated board message with a pointer. Resolves to whether Discord accepted the post. Call `boards.open`
 * for the channel first.
 */
export async function show(
  screen: Screen,
  given: Post,
  { channel, asker, onWait, send }: Route,
): Promise<boolean> {
  const { boards, images, log } = screen;
  const logged = (err: unknown): undefined =>
    void log.error({ err, channel }, "Could not keep track of a board");

  const dated = withExpiry(given, asker?.webhook.until);
  const { post, rendered, after, release } = boards.enqueue(channel, dated, renderOn(screen, dated));
  if (after) {
    onWait?.();
    await after;
  }
  // The image is made before the reply is sent, so that a slow drawing leads to a deferral and not to a late response.
  if (rendered.illustrated && asker && !asker.webhook.noFiles) await images.png(rendered.illustrated.svg);
  const delivery = await send(rendered);
  const copy = delivery.fault ? undefined : delivery.copy;
  const written = copy && copy.id !== ORIGINAL && isBoard(post) ? { post, rendered, copy, asker } : undefined;
  const placed = written && (await place(screen, written).catch(logged));
  if (copy && asker && isPrivateBoard(post)) await placePrivateBoard(screen, post, copy, asker).catch(logged);
  const answered = asker && isOpen(asker.webhook) ? asker.webhook : undefined;
  const { stamp } = post;
  // The token of an interaction that only opened a private board is not kept for sending pings, because it
  // may belong to a spectator for whom Discord makes every reply ephemeral.
  const onlyOpened = isPrivateBoard(post) && post.others === undefined;
  if (stamp && !delivery.fault && !onlyOpened)
    boards.note(stamp, written && (placed?.live ?? copy), answered);
  release?.();

  const webhook = answered ?? (stamp && boards.lastShown(stamp.session)?.webhook) ?? copy?.webhook;
  const needsPing = !delivery.fault && !(delivery.as === "new" && makesPing(rendered));
  await Promise.all([
    needsPing &&
      isPinging(given) &&
      sendPing(screen, given, placed?.live ?? written?.copy, { webhook, channel }, asker?.player),
    written && placed && fold(screen, written, placed, webhook).catch(logged),
  ]);
  return !delivery.fault;
}
