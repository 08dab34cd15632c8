import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { AS_APP, openIn } from "./live-boards.js";
import { movesOn, play, startMatch } from "./parlour.js";

const ALWAYS = { times: Number.POSITIVE_INFINITY };
const LONGEST_RETRY_PAUSE = 400;
const WAYS_TO_SHOW = ["callback", "edit", "followUp", "post", "channelEdit"] as const;

/** A match between Ann and Ben in which those columns have been played. */
async function inMatch(pace, moves = "44", where = {}) {
  const parlour = await openIn(where);
  const { ann, ben, clock, discord, logged, pausing, quiet } = parlour;
  const board = await startMatch(ann, ben, ` pace:${pace}`);
  await play(board, moves, ann, ben);
  await quiet();
  return {
    ...parlour,
    board,
    failEveryRequest(fault) {
      for (const route of WAYS_TO_SHOW) discord.faults.fail(route, fault, ALWAYS);
    },
    /** Lets time pass a second at a time, and lets the short pauses between a request's retries pass too. */
    async passFailing(seconds) {
      await pausing(LONGEST_RETRY_PAUSE, quiet());
      for (let second = 0; second < seconds; second++) {
        clock.advance(SECOND);
        await pausing(LONGEST_RETRY_PAUSE, quiet());
      }
    },
    async loseGateway() {
      discord.gateway.refusing = 4000;
      discord.gateway.drop();
      await discord.until(() => logged.includes("Lost the gateway"));
    },
    async regainGateway() {
      discord.gateway.refusing = undefined;
      await discord.until(() => logged.includes("The gateway is back"));
    },
  };
}

const liveBoard = (player) => player.screen.findLast(({ text }) => text.includes("Moves:"));

describe("a blitz move that Discord's 503s hide", () => {
  it.each([6, 45])("for %i seconds leaves the opponent a whole turn once it is shown", async (seconds) => {
    const { ann, ben, board, clock, discord, failEveryRequest, pass, passFailing, saved } =
      await inMatch("blitz");
    failEveryRequest("unavailable");
    ann.tap(board, "1");
    await saved(/"moves":"441"/);
    await passFailing(seconds);
    expect(movesOn(liveBoard(ben))).toBe("44");

    discord.faults.clear();
    const recovered = clock.now();
    while (movesOn(liveBoard(ben)) !== "441" && clock.now() < recovered + MINUTE) await passFailing(1);
    await pass(29 * SECOND);
    expect(liveBoard(ben).text).toContain(`${ben} to move`);
    expect(movesOn(await ben.press(liveBoard(ben), "2"))).toBe("4412");
  });
});

describe("a challenger whose blitz offer is accepted at once", () => {
  it("is pinged, and has a minute to arrive", async () => {
    const { ann, ben, board, channel, pass } = await inMatch("blitz", "");
    expect(channel.screen().at(-1)).toMatchObject({
      pinged: [ann.id],
      text: expect.stringContaining("has started"),
    });
    await pass(MINUTE - 1);
    expect((await ann.press(board, "4")).text).toContain(`${ben} to move`);
  });

  it("loses no rating by never arriving", async () => {
    const { ann, board, pass } = await inMatch("blitz", "");
    await pass(MINUTE);
    expect(board.text).toContain(`${ann} ran out of time`);
    expect(board.text).toContain("Unrated");
  });
});

describe("the slow pace", () => {
  it.each([
    ["in a user install", AS_APP, {}],
    ["in a channel that the bot may not write to", {}, { access: "denied" }],
    ["in a private thread that the bot is not in", {}, { privateThread: { botIsMember: false } }],
  ])("is refused %s, where a live match still works", async (_, where, restriction) => {
    const { ann, ben, channel, games, say } = await openIn(where);
    Object.assign(channel, restriction);
    for (const line of [`/connect4 challenge ${ben} pace:slow`, "/connect4 open pace:slow"])
      expect(await say(ann, line)).toMatchObject({
        private: true,
        text: expect.stringContaining("Choose a faster pace"),
      });
    expect(await games()).toEqual([]);
    expect(movesOn(await ann.press(await startMatch(ann, ben), "4"))).toBe("4");
  });
});

describe("a gateway outage", () => {
  it("pauses a match for longer than its turn, and the player is then shown the turn again", async () => {
    const { ann, board, channel, loseGateway, pass, regainGateway } = await inMatch("blitz");
    await loseGateway();
    for (const stretch of [30 * SECOND, MINUTE, HOUR]) await pass(stretch);
    expect(board.text).toContain(`${ann} to move`);

    await regainGateway();
    await pass(10 * SECOND);
    expect(board.text).toContain("I added time to the clock");
    expect(channel.screen().at(-1).pinged).toEqual([ann.id]);
    await pass(MINUTE - 1);
    expect(movesOn(await ann.press(board, "1"))).toBe("441");
  });
});

describe("a turn that can never be shown", () => {
  it("ends at the clean-up with no result", async () => {
    const { ann, ben, board, discord, failEveryRequest, games, pass, quiet, saved, say } =
      await inMatch("live");
    failEveryRequest("autoMod");
    ann.tap(board, "1");
    await saved(/"moves":"441"/).then(quiet);
    for (const stretch of [MINUTE, HOUR, 29 * DAY]) await pass(stretch);
    expect(await games()).toHaveLength(1);

    await pass(DAY);
    expect(await games()).toEqual([]);
    discord.faults.clear();
    for (const player of [ann, ben])
      expect((await say(player, "/parlour stats")).text).not.toMatch(/[1-9] (won|lost|drawn)/);
    expect((await say(ann, "/connect4 show")).text).toContain("aren't in a game");
  });
});

describe("a player cannot stall", () => {
  it("by asking for the board again, offering a draw or making a refused move", async () => {
    const { ann, pass, say } = await inMatch("blitz", "11111122222233");
    for (const line of ["show", "draw", "show", "drop 1", "hint", "show"]) {
      await say(ann, `/connect4 ${line}`);
      expect(liveBoard(ann).text).toContain(`${ann} to move`);
      await pass(5 * SECOND);
    }
    expect(liveBoard(ann).text).toContain(`${ann} ran out of time`);
  });

  it("by having their pings blocked, since the board shows the turn too", async () => {
    const { ann, board, discord, pass, restart } = await inMatch("blitz");
    await pass(5 * SECOND);
    await restart();
    discord.faults.fail("followUp", "autoMod", ALWAYS);
    discord.faults.fail("post", "autoMod", ALWAYS);
    await pass(25 * SECOND);
    expect(board.text).toContain("I added time to the clock");
    await pass(MINUTE);
    expect(board.text).toContain(`${ann} ran out of time`);
  });

  it("by closing the channel to the bot, since the opponent's `show` starts the clock", async () => {
    const { ann, ben, channel, pass, restart, say } = await inMatch("slow");
    await pass(HOUR);
    await restart();
    channel.access = "denied";
    for (const stretch of [3 * DAY, DAY]) await pass(stretch);
    const board = await say(ben, "/connect4 show");
    expect(board.text).toContain(`${ann} to move`);
    await pass(MINUTE);
    expect(board.text).toContain(`${ann} ran out of time`);
  });
});
