import type { Copy, Webhook } from "../host/api/board-messages.js";
import { type BoardPost, publicly } from "../host/api/post.js";
import { faint, link, type PlayerId, player, type Text } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import { deliver, edit } from "./delivery.js";
import type { Placed, Written } from "./placing.js";
import { NO_CONTROLS, type Payload, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

const linkTo = ({ channel, id }: Copy, { of }: BoardPost): Text =>
  link({ server: of.location.server, channel, id });

/** What an old copy becomes. No link leads to a private message. */
function folded(screen: Screen, { post, asker }: Written, old: Copy, live: Copy): Partial<Payload> {
  // The answer to a press has written over that part of the story.
  if (post.of.story)
    return { ...NO_CONTROLS, content: old.id === asker?.pressed?.id ? asker.pressed.content : undefined };
  const pointer = live.private ? say.movedPrivately() : say.moved({ link: linkTo(live, post) });
  return payload(
    renderOn(screen, { ...publicly(faint(pointer)), private: old.private, audience: post.audience }),
    "edit",
  );
}

function whereToPlay(screen: Screen, post: BoardPost, live: Copy, who: PlayerId): Rendered {
  const sentence = who === post.of.toMove ? say.toMoveThere : say.playThere;
  const text = sentence({ player: player(who), link: linkTo(live, post) });
  return renderOn(screen, {
    ...publicly(text),
    audience: post.audience,
    ping: { player: who, text, direct: true },
  });
}

/**
 * Folds the old copies. Where that cannot be done, a player may go on watching it and wait for ever,
 * so each is told once where the board is, when their turn comes.
 */
export async function fold(
  screen: Screen,
  written: Written,
  placed: Placed,
  webhook: Webhook | undefined,
): Promise<void> {
  const { api, saved } = screen;
  const { post, asker } = written;
  const { key, seats, toMove } = post.of;
  const { live, old } = placed;
  const sent = await Promise.all(old.map((copy) => edit(api, copy, folded(screen, written, copy, live))));
  const isStuck = sent.some(({ fault }) => fault !== undefined && fault !== "gone");
  const behind = isStuck ? seats.filter((each) => each !== asker?.player) : placed.leftBehind;
  if (behind.length === 0 || live.private) return;

  const isDue = (who: PlayerId): boolean => toMove === undefined || who === toMove;
  await saved.update(key, (board) => board && { ...board, leftBehind: behind.filter((who) => !isDue(who)) });
  for (const who of behind.filter(isDue))
    await deliver(api, whereToPlay(screen, post, live, who), { webhook, channel: live.channel });
}
