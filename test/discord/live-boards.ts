import { expect } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { openParlour } from "./parlour.js";

export const AS_APP = { install: "user" } as const;
/** The bot saves that a board was shown a few seconds later. Until then, a restart makes it send the board again. */
export const CLOCK_STARTS_WITHIN = 5 * SECOND;
export const TOKEN = /aW50ZXJhY3Rpb246/;

export const withControls = (player) => player.screen.filter(({ components }) => components.length > 0);

export function expectFolded(old, { id, channel }) {
  const link = `https://discord.com/channels/${channel.server ?? "@me"}/${channel.id}/${id}`;
  expect(old).toMatchObject({ content: `-# This board has moved to ${link}`, components: [] });
}

/** Three players in a new channel of that kind. `say` and `tap` wait for all that follows from them. */
export async function openIn(where = {}) {
  const parlour = await openParlour();
  const channel = parlour.discord.channel(where);
  const [ann, ben, cat] = [parlour.ann, parlour.ben, parlour.cat].map((each) => each.in(channel));
  const settled = (answer) => answer.then((message) => parlour.quiet().then(() => message));
  return {
    ...parlour,
    ...{ channel, ann, ben, cat },
    say: (player, line) => settled(player.type(line)),
    tap: (player, message, label) => settled(player.press(message, label)),
    async pass(milliseconds) {
      parlour.clock.advance(milliseconds);
      await parlour.quiet();
    },
  };
}

/**
 * A match whose clock outlasts a token. Parlour refuses a slow challenge where it cannot post, so for a user install
 * it is in the server until the challenge has been made.
 */
export async function inSlowMatch(where = {}) {
  const parlour = await openIn(where);
  const { ann, ben, channel, say, tap } = parlour;
  const { install } = channel;
  if (where.kind !== "group") channel.install = "server";
  const challenge = await say(
    ann,
    `/connect4 challenge ${ben} pace:${where.kind === "group" ? "live" : "slow"}`,
  );
  channel.install = install;
  const board = await tap(ben, challenge, "Accept");
  await parlour.pass(CLOCK_STARTS_WITHIN);
  const pointers = () => parlour.channel.screen().filter(({ text }) => text.includes("board is now at"));
  return { ...parlour, board, pointers };
}
