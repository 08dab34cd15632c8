import { describe, expect, it } from "vitest";
import { generateDaily } from "../../../src/games/climb/puzzle/generator.js";
import { inWords } from "../../../src/kit/in-words.js";
import { DAY } from "../../../src/kit/time.js";
import { openTable, playing, saidAfter } from "../../support/climb/table.js";
import { StillClock } from "../../support/discord/clock.js";
import { labelOf, spell } from "../../support/english.js";
import { ANN, BEN } from "../../support/parlour.js";
import { game, PLAIN, WIN } from "./small-tree.js";

describe("the ending", () => {
  it("differs from tree to tree, in its story and its verdict", async () => {
    const endings = await Promise.all(
      [1, 2, 3, 4, 5].map((seed) => saidAfter(game({}, { kind: "chance", seed }), WIN)),
    );
    for (const part of [/The tree wakes\n(.*)/, /\(par 2\)\. (.*)/])
      expect(new Set(endings.map((said) => part.exec(said)[1])).size).toBe(5);
    expect(await saidAfter(game({ ideas: ["bend", "owl"] }), WIN)).toContain("goes to bed");
  });

  it.each([
    [1, "A squirrel"],
    [4, "a detour or two"],
    [12, "A gardener's pace"],
    [13, "scenic route"],
  ])("praises a win that is %d over par with %j", async (undone, praise) => {
    expect(await saidAfter({ ...PLAIN, undone }, WIN)).toContain(praise);
  });

  it("names who took part, and the points that they earned", async () => {
    const table = await openTable(PLAIN);
    await table.type("left", BEN);
    expect((await table.type(WIN)).said).toContain(`Woken by ${BEN} and ${ANN}.\n+2 points`);
    expect(await table.ask("stats", BEN)).toContain("1 won");
  });

  it("suggests a new tree, and a large one after a medium win", async () => {
    const offered = (await playing(PLAIN, WIN)).controls.filter(({ suggested }) => suggested);
    expect(offered.slice(0, 2).map((each) => [labelOf(each), each.line])).toEqual([
      ["New tree", "climb start medium"],
      ["A bigger tree", "climb start large"],
    ]);
  });

  it.each([WIN, "quit"])("replays a shortest win by its buttons, after %j", async (ending) => {
    const over = await playing(PLAIN, ending);
    const { table } = over;
    let page = await table.press(over, "Shortest win");
    const pages = [page.said];
    while (page.labels.includes("Next")) {
      page = await table.press(page, "Next");
      pages.push(page.said);
    }
    expect(pages).toEqual([
      expect.stringMatching(/as it began.*Bud at level 2, canopy at 3/s),
      expect.stringContaining("move 1 of 2"),
      expect.stringMatching(/move 2 of 2.*Bud at level 3, canopy at 2/s),
    ]);
    expect((await table.board()).stamp).toEqual(over.stamp);
  });

  it("replays nothing of a game that is still going", async () => {
    for (const line of ["replay", "replay 1 of 77"])
      expect((await playing(PLAIN, line)).kind).toBe("refused");
  });

  it("counts undone deeds toward a best, which a hint or a chosen seed forfeits", async () => {
    const statsAfter = async (...lines) => (await playing(...lines)).table.ask("stats");
    expect(await statsAfter(PLAIN, "left, bend left, undo", WIN)).toMatch(
      /^(?=.*1 won)(?=.*2 points).*fewest deeds over par: 1/s,
    );
    expect(await statsAfter(PLAIN, "hint", WIN)).toMatch(/^(?=.*1 won)(?=.*2 points)(?!.*fewest)/s);
    expect(await statsAfter(game({}, { kind: "chosen", seed: 1 }), WIN)).toMatch(
      /^(?=.*1 won)(?!.*(fewest|[1-9] point))/s,
    );
  });
});

describe("the daily", () => {
  it.each([
    ["owl", "The Owl on Top", "The owl gives"],
    ["limb", "The Cracked Limb", "cracked limb"],
    ["moth", "The Moth in the Shade", "The moth must"],
    ["twins", "Twin Buds", "both golden buds"],
    ["squirrel", "The Level Crossing", "The squirrel gives"],
    ["blossom", "The Shut Blossom", "The blossom gives"],
    ["bear", "The Heavy Side", "The bear cub gets off"],
  ])("has the twist %s, and hints that win in par", async (lead, name, sign) => {
    let day = 21_000;
    while (generateDaily(day).lead !== lead) day++;
    const table = await openTable(undefined, { clock: new StillClock(day * DAY) });
    const { said } = await table.type("start daily now");
    expect(said).toContain(` · ${name} · daily `);
    expect((await table.board()).said).toContain(sign);
    expect((await table.followHints()).said).toContain(`Won in ${/par (\d+)/.exec(said)[1]} moves`);
  });

  it("shares its deeds as emoji, the same wherever they were done", async () => {
    const origin = { kind: "daily", day: Date.UTC(2030, 0, 15) / DAY, player: ANN };
    async function shared(hazel) {
      const { table } = await playing(
        { ...game({ items: { hazel } }, origin), theme: "owl" },
        "take hazel",
        WIN,
      );
      return table.parlour.type(ANN, "parlour share");
    }
    const won = await shared(7);
    expect(won.says).toContain(
      "### 🌳 The Sleeping Tree · daily 2030-01-15\nThe Owl on Top\n🌞 Won in 3 moves (par 3).\n🎒🌱🌀",
    );
    expect(spell(inWords(won.text))).toMatch(/^take, graft, bend$/m);
    expect((await shared(4)).says).toBe(won.says);
  });
});
