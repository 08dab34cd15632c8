import { describe, expect, it } from "vitest";
import { longestForm } from "../../support/longest.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../../support/parlour.js";
import { openForTest } from "../../support/stores.js";

const DAN = "1004";

/** Does what a front end does once it has posted a board. */
const notePosted = (parlour, { of }, id, isPrivate = false) =>
  parlour.host.boards.update(of.key, () => ({
    main: { copy: { channel: of.location.channel, id, private: isPrivate }, revision: 0 },
    viewers: {},
  }));

describe("the list of games", () => {
  it("has this channel's live matches and nothing else, the asker's first", async () => {
    const parlour = await openParlour();
    await parlour.match("1212121");
    await notePosted(parlour, await parlour.match("4"), "881");
    await notePosted(parlour, await parlour.match("44", { players: [CAT, DAN] }), "882", true);
    await parlour.match("", { players: ["1005", "1006"], channel: "501" });
    await parlour.type("1007", "connect4 open");
    await parlour.type("1008", "connect4 computer easy");
    const list = await parlour.type(DAN, "connect4 games");
    expect(list).toMatchObject({ private: true, board: false, labels: ["Refresh"] });
    expect(list.says.split("\n")).toEqual([
      "### 2 games of Connect Four here",
      `<@${CAT}> v <@${DAN}>`,
      `-# 2 moves, <@${CAT}> to move`,
      `<@${ANN}> v <@${BEN}>`,
      `-# 1 move, <@${BEN}> to move https://discord.com/channels/70/500/881`,
    ]);
    expect((await parlour.pick(DAN, list, { player: BEN })).says).toContain("Moves: 4\n");
  });

  it("is reached from help, and offers a game when there is none", async () => {
    const parlour = await openParlour();
    const list = await parlour.pick(ANN, await parlour.type(ANN, "parlour help connect4"), "Games here");
    expect(list.says).toContain("Nobody is playing a match of Connect Four");
    expect((await parlour.press(ANN, list, "Open challenge")).says).toContain("wants to play");
  });

  it("fits a full channel into pages that turn in place", async () => {
    const parlour = await openParlour();
    const long = (number) => String(10n ** 19n + BigInt(number));
    const place = { channel: long(0), server: long(1) };
    for (let game = 1; game <= 50; game++) {
      const board = await parlour.match("", { players: [long(2 * game), long(2 * game + 1)], ...place });
      await notePosted(parlour, board, long(game));
    }
    const pages = [await parlour.type(CAT, "connect4 games", place)];
    while (pages.length < 10) pages.push(await parlour.press(CAT, pages.at(-1), "Next", place));
    expect(pages.map(({ replaces }) => replaces)).toEqual([false, ...Array(9).fill(true)]);
    expect(new Set(pages.flatMap(({ says }) => says.match(/https:\S+/g))).size).toBe(50);
    for (const { text } of pages) expect(longestForm(text)).toBeLessThanOrEqual(1800);
    expect((await parlour.press(CAT, pages[1], "Previous", place)).says).toBe(pages[0].says);
    expect((await parlour.type(CAT, "connect4 games 99", place)).says).toContain("Page 10 of 10");
    expect((await parlour.type(CAT, "connect4 games 0", place)).says).toContain("Page 1 of 10");
  });
});

describe("watching a player", () => {
  it("is private, and follows their game to its end and into the next", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("121212");
    await parlour.match("7", { players: [CAT, DAN] });
    const page = await parlour.type(CAT, `connect4 show <@${BEN}>`);
    expect(page).toMatchObject({ private: true, board: false, labels: ["Refresh", "Games here"] });
    expect(page.says).toContain("Moves: 121212");
    await parlour.press(ANN, board, "1");
    expect(await parlour.press(CAT, page, "Refresh")).toMatchObject({
      replaces: true,
      says: expect.stringContaining(`<@${ANN}> wins`),
    });
    await parlour.match("5");
    expect((await parlour.press(CAT, page, "Refresh")).says).toContain("Moves: 5\n");
    expect(await parlour.type(CAT, "connect4 show")).toMatchObject({
      private: false,
      says: expect.stringContaining("Moves: 7\n"),
    });
  });

  it("shows no daily, solo game, challenge or game elsewhere", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 puzzle daily");
    await parlour.type(BEN, "connect4 computer easy");
    await parlour.type(DAN, "connect4 open");
    await parlour.match("4", { channel: "501" });
    for (const who of [ANN, BEN, DAN, BOT])
      expect(await parlour.type(CAT, `connect4 show <@${who}>`)).toMatchObject({
        private: true,
        says: `<@${who}> isn't playing a match of Connect Four here.`,
      });
  });

  it("is in words for those who ask", async () => {
    const parlour = await openParlour();
    await parlour.match("45");
    await parlour.type(CAT, "parlour me words");
    const { says } = await parlour.type(CAT, `connect4 show <@${ANN}>`);
    expect(says).toContain("Column 4: red.");
    expect(says).not.toMatch(/\p{Extended_Pictographic}/u);
  });

  it("writes nothing, and holds no row that a move writes", async () => {
    const store = await openForTest("sqlite://:memory:");
    const parlour = await openParlour({ store });
    await notePosted(parlour, await parlour.match("45"), "881");
    const before = await parlour.rows();
    const held = [];
    const transact = store.transact.bind(store);
    store.transact = (body) =>
      transact((transaction) =>
        body({
          get: (key) => held.push(key) && transaction.get(key),
          set: transaction.set.bind(transaction),
          delete: transaction.delete.bind(transaction),
        }),
      );
    for (const line of ["games", `show <@${ANN}>`])
      expect((await parlour.type(CAT, `connect4 ${line}`)).says).toContain("/881");
    expect(held).toContain(`player:${CAT}`);
    expect(held.filter((key) => key in before)).toEqual([]);
    expect(await parlour.rows()).toEqual(before);
  });
});
