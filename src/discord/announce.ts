import type { StampedPost } from "../host/post.js";
import type { Location } from "../host/request.js";
import type { Language } from "../locales/language.js";
import type { Log } from "../log.js";
import type { Api } from "./api.js";
import type { Boards } from "./boards.js";
import { deliver, deliverPing } from "./delivery.js";
import type { CommandIds } from "./markdown.js";
import { render } from "./render.js";

interface AnnounceParts {
  readonly api: Api;
  readonly boards: Boards;
  readonly language: Language;
  readonly commandIds?: CommandIds;
  readonly log: Log;
}

/** Speaks unprompted, and resolves to whether the post and its ping got through. It never rejects. */
export async function announce(
  { api, boards, language, commandIds, log }: AnnounceParts,
  { channel }: Location,
  post: StampedPost,
): Promise<boolean> {
  const { session, revision } = post.stamp;
  if (post.board && revision < (boards.lastShown(session)?.revision ?? 0)) return !post.ping;
  boards.open(channel);
  try {
    const write = boards.enqueue(channel, render(post, language, commandIds));
    await write.after;
    const { editable, webhook } = boards.lastShown(session) ?? {};
    const destination = { editable: post.replaces ? editable : undefined, webhook, channel };
    const delivery = await deliver(api, write.rendered, destination);
    boards.written(write, delivery);
    return await deliverPing(api, write.rendered, delivery, {
      webhook: boards.lastShown(session)?.webhook,
      channel,
    });
  } catch (error) {
    log.error({ err: error, channel }, "An announcement was not made");
    return false;
  } finally {
    boards.close(channel);
  }
}
