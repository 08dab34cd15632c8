import type { Copy, LiveBoard, Webhook } from "../host/api/board-messages.js";
import type { BoardPost } from "../host/api/post.js";
import { outranks } from "../host/sessions/live-board.js";
import type { PlayerId } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";
import { isOpen } from "./api.js";
import { edit } from "./delivery.js";
import { NO_CONTROLS, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

/** Where only a token can edit the board, a press saves its own if the saved one is this much older. */
const RENEW_TOKEN_AFTER = MINUTE;

/** The player whom a post answers. */
export interface Asker {
  readonly player: PlayerId;
  /** Of no use if their interaction could not be answered. */
  readonly webhook: Webhook;
  /** The message that they pressed, and what it said. */
  readonly pressed?: { readonly id: string; readonly content: string };
}

/** A board that has reached the screen. */
export interface Written {
  readonly post: BoardPost;
  readonly rendered: Rendered;
  readonly copy: Copy;
  readonly asker?: Asker;
}

export interface Placed extends Pick<LiveBoard, "leftBehind" | "readers"> {
  readonly live: Copy;
  /** The other copies, which have yet to be folded. */
  readonly old: readonly Copy[];
}

/** A token is saved only if nothing else can edit the message. */
const toSave = (copy: Copy): Copy =>
  copy.private || copy.webhook?.onlyWayIn ? copy : { channel: copy.channel, id: copy.id, private: false };

function movedTo(board: LiveBoard | undefined, { copy, post }: Written): LiveBoard {
  const saved = toSave(copy);
  const fresherBy = (saved.webhook?.until ?? 0) - (board?.copy.webhook?.until ?? 0);
  if (board?.copy.id === copy.id && fresherBy < RENEW_TOKEN_AFTER) return board;
  return { leftBehind: [], readers: {}, ...board, copy: saved, revision: post.stamp.revision };
}

/** Whoever is answered has found the live board, and a reader can be reached by their new token. A former reader's goes. */
function seenBy(board: LiveBoard, { post, asker }: Written): LiveBoard {
  if (asker === undefined) return board;
  const { player, webhook } = asker;
  const reads = post.described?.readers.includes(player);
  if (!reads && !board.leftBehind.includes(player) && !(player in board.readers)) return board;
  const { [player]: earlier, ...others } = board.readers;
  const latest = isOpen(webhook) ? { ...webhook, language: post.audience?.player } : earlier;
  return {
    ...board,
    leftBehind: board.leftBehind.filter((each) => each !== player),
    readers: post.of.readers.includes(player) && latest ? { ...others, [player]: latest } : others,
  };
}

/** Gives the live board what was written to a lesser copy. Resolves to false if it cannot serve any more. */
async function passOn({ api }: Screen, written: Written, live: Copy, revision: number): Promise<boolean> {
  const { post, rendered, copy, asker } = written;
  // Two new messages crossed on their way, and the later is not behind.
  if (!copy.private && copy.id !== asker?.pressed?.id && revision >= post.stamp.revision) return true;
  return !(await edit(api, live, payload(rendered, "edit"))).fault;
}

/**
 * Another request may have moved or ended the game while the board was on its way, and have found the old copy.
 * Each side saves first and looks second, so one of the two always sees the other.
 */
async function catchUp(screen: Screen, post: BoardPost, live: Copy, revision: number): Promise<void> {
  const { api, boards, saved } = screen;
  const { key, location, story } = post.of;
  const latest = await saved.since(key, revision);
  if (latest === "gone") {
    await saved.update(key, () => undefined);
    await edit(api, live, NO_CONTROLS);
  } else if (latest !== "same" && !boards.isOvertaken(location.channel, post.stamp)) {
    const body = payload(renderOn(screen, latest), "edit");
    const { fault } = await edit(api, live, story ? { ...body, content: undefined } : body);
    if (!fault) await catchUp(screen, post, live, latest.stamp.revision);
  }
}

/** Settles which copy is the live board, now that one has been written. For a press on it, that is one read. */
export async function place(screen: Screen, written: Written): Promise<Placed> {
  const { boards, saved } = screen;
  const { post, copy, asker } = written;
  const { stamp, of } = post;
  const next = (board: LiveBoard | undefined): LiveBoard =>
    seenBy(board && outranks(board.copy, copy) ? board : movedTo(board, written), written);

  const found = await saved.read(of.key);
  const before = next(found) === found ? found : await saved.update(of.key, next);
  const { leftBehind, readers } = next(before);
  if (asker && before?.copy.id === copy.id) {
    // This process orders its own writes, but not another's.
    if (screen.sharesChannels) await catchUp(screen, post, copy, stamp.revision);
    return { live: copy, old: [], leftBehind, readers };
  }

  const other = before && boards.withLatestToken(stamp.session, before.copy);
  let best = copy;
  if (before && other && outranks(other, copy)) {
    if (await passOn(screen, written, other, before.revision)) best = other;
    else await saved.update(of.key, (board) => movedTo(board, written));
  }
  await catchUp(screen, post, best, stamp.revision);

  // Those edits may have put the buttons back on a copy that a still newer one had folded.
  const latest = (await saved.read(of.key))?.copy ?? best;
  const live = latest.id === best.id ? best : boards.withLatestToken(stamp.session, latest);
  const copies = other && other.id !== copy.id ? [copy, other] : [copy];
  return { live, old: copies.filter(({ id }) => id !== live.id), leftBehind, readers };
}
