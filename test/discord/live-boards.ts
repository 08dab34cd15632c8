import { expect } from "vitest";
import { openParlour, startMatch } from "./parlour.js";

export const AS_APP = { install: "user" } as const;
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

/** At a pace whose clock outlasts a token. */
export async function inSlowMatch(where = {}) {
  const parlour = await openIn(where);
  const board = await startMatch(parlour.ann, parlour.ben, " pace:slow");
  await parlour.quiet();
  const pointers = () => parlour.channel.screen().filter(({ text }) => text.includes("board is now at"));
  return { ...parlour, board, pointers };
}
