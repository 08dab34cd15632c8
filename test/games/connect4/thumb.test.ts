import { describe, expect, it } from "vitest";
import { MINUTE } from "../../../src/kit/time.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";
import { duel, puzzle } from "./scripted.js";

const starts = (parlour) => parlour.type(ANN, "parlour help connect4");

describe("the starts", () => {
  it.each([
    ["Open challenge", "wants to play"],
    ["Daily puzzle", "daily"],
  ])("have the button %s", async (label, words) => {
    const parlour = await openParlour();
    expect((await parlour.press(ANN, await starts(parlour), label)).says).toContain(words);
  });

  it.each([2, 3, 4])("have a win in %i", async (depth) => {
    const parlour = await openParlour();
    const board = await parlour.pick(ANN, await starts(parlour), `Win in ${depth}`);
    expect(board.says).toContain(`with ${depth} more discs`);
  });

  it.each(["Easy", "Medium", "Hard", "Perfect"])("have %s, with either side first", async (level) => {
    const parlour = await openParlour();
    const first = await parlour.pick(ANN, await starts(parlour), `${level}, you move first`);
    expect(first.says).toMatch(new RegExp(`${level}.*<@${ANN}> to move`, "is"));
    const second = await parlour.pick(BEN, await starts(parlour), `${level}, the computer moves first`);
    expect(second.says).toMatch(new RegExp(`${level}.*is thinking`, "is"));
  });

  it("challenge a chosen person", async () => {
    const parlour = await openParlour();
    expect((await parlour.pick(ANN, await starts(parlour), { player: BEN })).ping).toMatchObject({
      player: BEN,
    });
  });

  it("lead to any size and pace, on a page that turns in place and saves nothing", async () => {
    const parlour = await openParlour();
    let page = await parlour.pick(ANN, await starts(parlour), "Other size or pace");
    page = await parlour.pick(ANN, page, "9 columns");
    page = await parlour.pick(ANN, await parlour.press(ANN, page, "Slow pace"), "4 rows");
    expect(page).toMatchObject({
      private: true,
      replaces: true,
      labels: ["Open challenge", "Back", "Live pace", "Blitz pace"],
    });
    expect(await parlour.rows()).toEqual({});
    expect((await parlour.pick(ANN, page, { player: BEN })).says).toContain(`9×4 · slow pace\n<@${BEN}>`);
    expect((await parlour.press(CAT, page, "Open challenge")).says).toContain("9×4 · slow pace");
  });
});

describe("an ending", () => {
  it.each([
    ["easy", 1, ["Play medium"]],
    ["hard", 1, ["Play perfect"]],
    ["perfect", 1, []],
    ["hard", 2, ["Play medium"]],
    ["easy", 2, []],
  ])("against %s, won by side %i, offers %j", async (level, winner, more) => {
    const { board, type } = await duel(winner === 1 ? "1212121" : "12", level);
    const over = winner === 1 ? board : await type("resign");
    expect(over.labels).toEqual(["Rematch", "Review", ...more]);
  });

  it("offers a deeper puzzle, while there is one", async () => {
    const solved = async (depth) => (await puzzle("1212121", { depth })).board;
    expect((await solved(2)).labels).toEqual(["Play again", "Win in 3"]);
    expect((await solved(4)).labels).toEqual(["Play again"]);
  });

  it("lets either side renew an expired challenge, and starts the game if both do", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 challenge <@${BEN}> 8x7`);
    await parlour.pass(10 * MINUTE);
    const expired = await parlour.type(ANN, "connect4 show");
    expect((await parlour.press(BEN, expired, "New challenge")).ping).toMatchObject({ player: ANN });
    expect((await parlour.press(ANN, expired, "New challenge")).says).toMatch(/8×7.*<@1001> to move/s);
  });

  it("lets a stranger renew an open challenge as their own, and no other", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 open");
    await parlour.type(BEN, "connect4 challenge <@1004>");
    await parlour.pass(10 * MINUTE);
    const [open, direct] = [
      await parlour.type(ANN, "connect4 show"),
      await parlour.type(BEN, "connect4 show"),
    ];
    expect((await parlour.press(CAT, direct, "New challenge")).says).toContain("aren't playing in that game");
    const renewed = await parlour.press(CAT, open, "New challenge");
    expect(renewed.says).toContain("wants to play");
    expect((await parlour.press(BEN, renewed, "Accept")).says).toContain(`<@${CAT}> to move`);
  });

  it("does not renew a challenge to an opponent who has been forgotten", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    await parlour.pass(10 * MINUTE);
    const expired = await parlour.type(ANN, "connect4 show");
    await parlour.press(BEN, await parlour.type(BEN, "parlour forget"), "Forget me");
    expect((await parlour.press(ANN, expired, "New challenge")).says).toContain("no longer available");
  });
});

describe("a refusal", () => {
  it.each([
    [`challenge <@${BEN}>`, "Accept", "open", "Open challenge", "wants to play"],
    [`challenge <@${BEN}> slow`, "Accept", "open slow", "Open challenge", "slow pace"],
    ["computer hard", "4", "computer hard", "Play hard", "hard"],
    ["puzzle 2", "Hint", "puzzle 2", "Win in 2", "win in 2"],
  ])("of a stranger's press on %s offers the like", async (start, label, line, offer, words) => {
    const parlour = await openParlour();
    const refusal = await parlour.press(CAT, await parlour.type(ANN, `connect4 ${start}`), label);
    expect(refusal.says).toContain(`\`/connect4 ${line}\``);
    const own = await parlour.press(CAT, refusal, offer);
    expect(own.says).toContain(words);
    expect(own.says).toContain(`<@${CAT}>`);
  });

  it("offers no open challenge where nobody could take it", async () => {
    const parlour = await openParlour();
    const room = { kind: "alone", self: "9", bots: [] };
    expect((await parlour.type(ANN, "connect4 4")).labels).toEqual(["Open challenge", "Play the computer"]);
    expect((await parlour.type(ANN, "connect4 4", { room })).labels).toEqual(["Play the computer"]);
  });
});

it("a puzzle counts as played from its player's first disc", async () => {
  expect((await (await puzzle("1212")).type("computer easy")).board).toBe(true);
  expect((await (await puzzle("12121")).type("computer easy")).labels).toContain("Keep playing");
});
