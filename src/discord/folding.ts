import { type Copy, type Webhook, withContact } from "../host/api/board-messages.js";
import { type BoardPost, publicly } from "../host/api/post.js";
import { faint, link, type PlayerId, player, type Text } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import { deliver, edit } from "./delivery.js";
import type { Placed, Written } from "./placing.js";
import { NO_CONTROLS, type Payload, payload, type Rendered } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

export const linkTo = ({ channel, id }: Copy, { of }: BoardPost): Text =>
  link({ server: of.location.server, channel, id });

/**
 * Builds the edit that folds an outdated board message, which means replacing it with a one-line pointer to
 * the current board. The pointer is a link, unless the current board is ephemeral.
 */
function folded(screen: Screen, { post, asker }: Written, old: Copy, live: Copy): Partial<Payload> {
  if (post.of.story) {
    // In a story game, an old message loses only its buttons. If the player pressed this message, the reply has
    // overwritten it, so its text is put back. An image cannot be put back, so a message that had one keeps the
    // reply's text, which matches the reply's image.
    const pressed = asker?.pressed;
    const canRestore = pressed?.id === old.id && !pressed.attachments?.length;
    return canRestore ? { ...NO_CONTROLS, content: pressed.content, attachments: [] } : NO_CONTROLS;
  }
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
 * Replaces outdated board messages with a pointer to the current one. If one cannot be edited, a player could
 * go on watching it and never see their turn, so each player is sent a link to the current board when their
 * turn comes.
 */
export async function fold(
  screen: Screen,
  written: Written,
  { live, old, viewers }: Placed,
  webhook: Webhook | undefined,
): Promise<void> {
  const { api, saved } = screen;
  const { post, asker } = written;
  const { key, seats, toMove } = post.of;
  const sent = await Promise.all(old.map((copy) => edit(api, copy, folded(screen, written, copy, live))));
  const isStuck = sent.some(({ fault }) => fault !== undefined && fault !== "gone");
  const owed = seats.filter((who) => (isStuck ? who !== asker?.player : viewers[who]?.needsLink));
  if (owed.length === 0 || live.private) return;

  const isDue = (who: PlayerId): boolean => toMove === undefined || who === toMove;
  await saved.update(key, (messages) =>
    owed.reduce(
      (all, who) => withContact(all, who, { ...all.viewers[who], needsLink: !isDue(who) }),
      messages,
    ),
  );
  for (const who of owed.filter(isDue))
    await deliver(api, whereToPlay(screen, post, live, who), { webhook, channel: live.channel });
}
