import { once } from "node:events";
import { Client, Events } from "discord.js";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { dice } from "../../examples/dice.js";
import { Presence } from "../../src/host/time/presence.js";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { openParlour } from "../../src/library/open-parlour.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { AS_APP, TOKEN } from "./live-boards.js";
import { prepareParlour } from "./parlour.js";

const EVERYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };
const FACES = /<@(\d+)>: \d/g;

/** The players whose dice a message shows. */
const revealedBy = ({ content }) => [...content.matchAll(FACES)].map(([, id]) => id);

/** Liar's Dice for three on the real discord.js client. Each player has opened their own board, and Ann is to move. */
async function threePlayers(where = {}, terms = "") {
  const parlour = await prepareParlour();
  const { discord, store, clock, quiet } = parlour;
  const log = pino({ level: "silent" });
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  const presence = new Presence({ store, clock, log });
  const bot = await openParlour({ games: [dice] }, { store, clock, log, presence });
  onTestFinished(() => bot.close().then(() => client.destroy()));
  bot.attach(client);
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.application.commands.set(bot.commands.map((command) => ({ ...command, ...EVERYWHERE })));

  const channel = discord.channel(where);
  const players = [parlour.ann, parlour.ben, parlour.cat].map((each) => each.in(channel));
  const [ann, ben, cat] = players;
  /** Checks after every step that each message shows no dice but its own viewer's. */
  async function settled(answer) {
    const message = await answer;
    await quiet();
    for (const each of channel.messages.values())
      expect(revealedBy(each).filter((id) => id !== each.onlyFor)).toEqual([]);
    return message;
  }
  const say = (player, line) => settled(player.type(line));
  const tap = (player, message, label) => settled(player.press(message, label));
  const pass = (milliseconds) => settled(clock.advance(milliseconds));

  const board = await say(ann, `/dice open ${terms}`.trim());
  for (const player of [ben, cat]) await tap(player, board, "Join");
  await tap(ann, board, "Start");
  const own = [];
  for (const player of players) own.push(await tap(player, board, "Open my board"));
  const dan = discord.player("dan", channel);
  return { ...parlour, channel, players, ann, ben, cat, dan, board, own, say, tap, pass, settled };
}

const expectAllToSay = (messages, words) => {
  for (const { text } of messages) expect(text).toContain(words);
};

describe("a game with hidden dice", () => {
  it.each([{}, AS_APP])("redraws every board after a move from any of them (%o)", async (where) => {
    const { ann, ben, cat, players, board, own, say, tap, channel } = await threePlayers(where);
    expect(own.map(revealedBy)).toEqual(players.map(({ id }) => [id]));
    const messages = channel.messages.size;

    expect(await tap(ann, own[0], "1 × 2")).toBe(own[0]);
    expectAllToSay([board, ...own], `${ann} bids 1 × 2`);
    expect(await tap(ben, board, "1 × 5")).toBe(board);
    expectAllToSay([board, ...own], `${ben} bids 1 × 5`);
    expect(channel.messages.size).toBe(messages);

    const reposted = await say(cat, "/dice bid 99 6");
    expectAllToSay([reposted, ...own], `${cat} bids 99 × 6`);
    await tap(ann, own[0], "Liar!");
    expectAllToSay([reposted, ...own], `${cat} loses a die`);
    expect(own[2].text).toMatch(new RegExp(`${cat}: \\d \\d\n`));
  });

  it("costs one request for each board", async () => {
    const { ann, own, tap, discord } = await threePlayers();
    const total = () => Object.values(discord.requests).reduce((sum, count) => sum + count);
    const before = total();
    await tap(ann, own[0], "1 × 2");
    expect(total() - before).toBe(4);
  });

  it("starts the next clock after a move on a private board, and redraws every board when it runs out", async () => {
    const { ann, board, own, tap, pass, channel } = await threePlayers();
    await tap(ann, own[0], "1 × 2");
    const { pinged } = channel;
    await pass(MINUTE);
    expect(channel.pinged).toEqual(pinged);
    await pass(7 * MINUTE);
    await pass(2 * MINUTE);
    expectAllToSay([board, ...own], "ben ran out of time");
    expect([revealedBy(own[1]), own[1].components]).toEqual([[], []]);
  });

  it("keeps one private board for each player, and shows a watcher no dice", async () => {
    const { ann, dan, board, own, say, tap } = await threePlayers();
    const second = await tap(ann, board, "Open my board");
    expect(own[0]).toMatchObject({ components: [], text: expect.stringContaining("has moved") });
    const watching = await say(dan, "/dice show");
    await tap(dan, board, "Open my board");
    await tap(ann, second, "1 × 2");
    expectAllToSay([second, watching], `${ann} bids 1 × 2`);
    expect(dan.screen.flatMap(revealedBy)).toEqual([]);
  });

  it("makes no move from a private board whose token has expired, and brings that board back", async () => {
    const { ann, ben, board, own, tap, pass, rows } = await threePlayers({}, "slow");
    expect(own[1].text).toContain("Updates to this private board stop");
    await pass(16 * MINUTE);
    expect(await rows(TOKEN)).toEqual([]);
    await tap(ann, board, "1 × 2");
    expect(own[1].text).not.toContain("bids");
    await tap(ben, own[1], "1 × 4");
    expectAllToSay([board, own[1]], `${ann} bids 1 × 2`);
    await tap(ben, own[1], "1 × 4");
    expectAllToSay([board, own[1]], `${ben} bids 1 × 4`);
  });

  it("keeps the dice private when the replies are deferred", async () => {
    const { ann, ben, board, own, discord, clock, freezeStore, settled } = await threePlayers();
    for (const send of [
      () => ann.tap(own[0], "1 × 2"),
      () => ben.tap(board, "Open my board"),
      () => ben.send("/dice board"),
    ]) {
      const gate = freezeStore();
      const attempt = send();
      await discord.until(() => gate.held);
      clock.advance(2.9 * SECOND);
      await discord.until(() => attempt.exchange.callbackType);
      gate.release();
      await settled(attempt.answer());
      expect(revealedBy(attempt.exchange.shown.at(-1))).toHaveLength(1);
    }
    expectAllToSay([board, own[0], ben.screen.at(-1)], `${ann} bids 1 × 2`);
  });

  it("redraws a board that was still on its way when someone moved", async () => {
    const { ann, ben, board, discord, settled } = await threePlayers();
    const slow = discord.faults.hold("callback", 1);
    const opening = ben.tap(board, "Open my board");
    await discord.until(() => slow.held);
    await ann.press(board, "1 × 2");
    slow.release();
    expect((await settled(opening.answer())).text).toContain(`${ann} bids 1 × 2`);
  });

  it("sends a screen reader each move as a new private message that they can play from", async () => {
    const { ann, ben, board, say, tap } = await threePlayers();
    await say(ben, "/parlour me boards:words");
    const first = await tap(ben, board, "Open my board");
    await tap(ann, board, "1 × 2");
    const heard = ben.screen.at(-1);
    expect([revealedBy(heard), heard.edits, first.components]).toEqual([[ben.id], 0, []]);
    await tap(ben, heard, "1 × 4");
    expect(board.text).toContain(`${ben} bids 1 × 4`);
  });

  it("takes the buttons off every board when it is stopped", async () => {
    const { dan, board, own, say, tap, rows } = await threePlayers();
    dan.permissions |= PERMISSIONS.manageMessages;
    await tap(dan, await say(dan, "/parlour stop"), "Stop it");
    expect([board, ...own].flatMap(({ components }) => components)).toEqual([]);
    expect(await rows(TOKEN)).toEqual([]);
  });

  it("goes on without a forgotten player, whose id and token are gone", async () => {
    const { ann, cat, own, say, tap, rows } = await threePlayers();
    await tap(cat, await say(cat, "/parlour forget"), "Forget me");
    expect([await rows(cat.id), await rows(own[2].id)]).toEqual([[], []]);
    await tap(ann, own[0], "1 × 2");
    expect(own[1].text).toContain(`${ann} bids 1 × 2`);
  });
});
