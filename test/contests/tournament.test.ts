import { describe, expect, it } from "vitest";
import { inWords } from "../../src/kit/in-words.js";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { longestForm } from "../support/longest.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../support/parlour.js";
import { stats } from "../support/playing.js";
import { DAN, hold, MODERATOR, postedAs } from "./holding.js";

describe("opening a tournament", () => {
  it.each([
    ["Knockout", "decider"],
    ["Arena", "For 20 minutes"],
  ])("takes one pick of %s on the help page, and is blitz", async (label, rule) => {
    const parlour = await openParlour();
    const help = await parlour.type(ANN, "parlour help connect4");
    const [lobby, again] = await Promise.all([1, 2].map(() => parlour.pick(ANN, help, label)));
    expect(lobby).toMatchObject({ private: false, labels: ["Join", "Leave", "Start", "Call off"] });
    expect(lobby.says).toContain(rule);
    expect(lobby.says).toContain("30 seconds a move");
    expect(again.stamp).toEqual(lobby.stamp);
  });

  it.each([
    ["arena live 5", "For 5 minutes"],
    ["arena 120 minutes live", "10 minutes a move"],
    ["format:arena pace:live minutes:45", "For 45 minutes"],
    ["knockout slow", "3 days a move"],
    ["", "Knockout"],
    ["arena slow", "too short for the slow pace"],
    ["arena 4", "from 5 to 120 minutes"],
    ["arena blitz 121", "from 5 to 120 minutes"],
    ["knockout 20", "Leave out the minutes"],
    ["knokout", "`knockout`"],
    ["join", "No game of Connect Four tournament"],
  ])("answers %j with %j", async (line, answer) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `connect4 tournament ${line}`)).says).toContain(answer);
  });

  it.each([
    [{ mayPost: false }, "cannot post"],
    [{ room: { kind: "keyboard", self: BOT, bots: [] } }, "server’s channel"],
  ])("is refused with %j", async (place, why) => {
    const parlour = await openParlour();
    expect(await parlour.type(ANN, "connect4 tournament arena", place)).toMatchObject({
      private: true,
      says: expect.stringContaining(why),
    });
  });

  it("suggests its own words", async () => {
    const parlour = await openParlour();
    expect(await parlour.suggest(ANN, "connect4 tournament k")).toEqual(["connect4 tournament knockout"]);
  });

  it("gives way to no other, and closes when idle", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 tournament arena");
    expect((await parlour.type(BEN, "connect4 tournament knockout")).says).toContain("already going here");
    await parlour.pass(HOUR);
    expect(parlour.announced.findLast(({ board }) => board).labels).toEqual(["Play again"]);
  });
});

describe.each(["knockout", "arena"])("either format: %s", (format) => {
  it("ends with no result when a moderator stops it", async () => {
    const { parlour, play, latest, boards } = await hold(format);
    const board = await play(ANN, "44");
    for (const line of ["connect4 tournament cancel confirm", "parlour stop"])
      expect((await parlour.type(BEN, line)).private).toBe(true);
    expect((await latest()).labels).toContain("Call off");
    await parlour.type(CAT, "parlour stop", { manager: true, scripted: true });
    await latest();
    expect((await parlour.press(ANN, board, "1")).says).toContain("no longer available");
    await parlour.pass(HOUR);
    await latest();
    expect(boards()).toHaveLength(1);
    expect(await stats(parlour, ANN)).not.toMatch(/Tournament titles|1 won|1 lost/);
  });

  it("forgets its organiser in mid-game, and goes on", async () => {
    const { parlour, play, win, latest, forget, tables } = await hold(format, [ANN, BEN, CAT, DAN]);
    await win(ANN);
    await parlour.pass(30 * SECOND);
    await latest();
    await play(CAT, "44");
    await play(ANN, "44");
    await latest();
    await forget(ANN);
    await latest();
    // A bracket keeps the match that she lost, without her name.
    expect(
      tables()
        .at(-1)
        .says.match(/(beat )?someone|<@1001>/g),
    ).toEqual(format === "arena" ? null : ["beat someone"]);
    expect(JSON.stringify(await parlour.rows())).not.toMatch(/\b1001\b/);
    for (let minute = 0; minute < 21; minute++) await parlour.pass(MINUTE);
    expect((await latest()).says).toMatch(format === "arena" ? /<@1002> wins the tournament$/m : /is over/);
  });

  it("links to its games and fits a message with 64 players, in words too", async () => {
    const id = (number) => `1844674407370955${1000 + number}`;
    const place = { channel: id(100), server: id(101) };
    const parlour = await openParlour();
    const { type } = parlour;
    parlour.type = (player, line, more) => type(player, line, { ...place, ...more });
    const players = Array.from({ length: 64 }, (_, number) => id(number));
    const { lobby, table, boards, pairs, latest, tables } = await hold(`${format} live`, players, parlour);
    let ended = 0;
    for (let round = 0; round < 80 && !tables().at(-1)?.ping; round++) {
      for (const { of } of boards().slice(ended)) await postedAs(parlour, of.key, id(200));
      if (round === 10) await parlour.pick(id(99), table, { player: players[63] }, MODERATOR);
      if (round === 16 && format === "arena") await parlour.pass(20 * MINUTE);
      // The first eight rounds fill the channel with games.
      for (const [first, second] of round < 8 ? [] : pairs().slice(ended, ended + 6)) {
        for (const player of [first, second]) await parlour.type(player, "connect4 drop 4");
        await parlour.type(second, "connect4 resign");
        ended++;
      }
      await latest();
    }
    expect(tables().at(-1).says).toMatch(/wins the tournament|share the title/);
    expect(tables().some(({ says }) => says.includes(`discord.com/channels/${place.server}`))).toBe(true);
    const lengths = [lobby, ...tables()].flatMap(({ text }) => [text, inWords(text)].map(longestForm));
    expect(Math.max(...lengths)).toBeLessThan(1900);
  }, 60_000);
});
