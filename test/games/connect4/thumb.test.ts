import { describe, expect, it } from "vitest";
import { connect4 } from "../../../src/commands/connect4.js";
import { addressed } from "../../../src/commands/controls.js";
import { SOMEONE } from "../../../src/kit/text.js";
import { MINUTE } from "../../../src/kit/time.js";
import { labelOf } from "../../support/english.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";
import { duel, puzzle } from "./states.js";

const starts = addressed("connect4", connect4.help.starts);
const labelsOn = (state) => connect4.game.view(state).buttons.flat().map(labelOf);

describe("the starts", () => {
  it.each([
    ["Open challenge", "will play anyone"],
    ["Daily puzzle", "daily"],
    ["Win in 2", "with 2 more discs"],
    ["Win in 3", "with 3 more discs"],
    ["Win in 4", "with 4 more discs"],
  ])("have the button %s", async (label, words) => {
    const parlour = await openParlour();
    expect((await parlour.press(ANN, starts, label)).says).toContain(words);
  });

  it.each(["Easy", "Medium", "Hard", "Perfect"])("have %s, with either side first", async (level) => {
    const parlour = await openParlour();
    const first = await parlour.pick(ANN, starts, `${level}, you move first`);
    expect(first.says).toMatch(new RegExp(`${level}.*<@${ANN}> to move`, "is"));
    const second = await parlour.pick(BEN, starts, `${level}, the computer moves first`);
    expect(second.says).toMatch(new RegExp(`${level}.*is thinking`, "is"));
  });

  it("challenge a chosen person", async () => {
    const parlour = await openParlour();
    expect((await parlour.pick(ANN, starts, { player: BEN })).ping).toMatchObject({ player: BEN });
  });

  it("lead to any size and pace, on a page that turns in place and saves nothing", async () => {
    const parlour = await openParlour();
    let page = await parlour.press(ANN, starts, "Other size or pace");
    page = await parlour.pick(ANN, page, "9 columns");
    page = await parlour.pick(ANN, await parlour.press(ANN, page, "Slow pace"), "4 rows");
    expect(page).toMatchObject({
      private: true,
      replaces: true,
      labels: ["Open challenge", "Live pace", "Blitz pace", "Back"],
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
  ])("against %s, won by side %i, offers %j", (level, winner, more) => {
    const over = duel("1212121", { level, ending: { how: "resigned", winner } });
    expect(labelsOn(over)).toEqual(["Rematch", "Review", ...more]);
  });

  it("offers a deeper puzzle, while there is one", () => {
    const solved = (depth) => puzzle("1212121", { depth, ending: { how: "four", winner: 1 } });
    expect(labelsOn(solved(2))).toEqual(["Play again", "Win in 3"]);
    expect(labelsOn(solved(4))).toEqual(["Play again"]);
  });

  it("lets either side renew an expired challenge, and starts the game if both do", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 challenge <@${BEN}> 8x7`);
    await parlour.pass(10 * MINUTE);
    const expired = await parlour.type(ANN, "connect4 show");
    expect((await parlour.press(BEN, expired, "New challenge")).ping).toMatchObject({ player: ANN });
    expect((await parlour.press(ANN, expired, "New challenge")).says).toMatch(/8×7.*<@1001> to move/s);
  });

  it("renews a challenge as an open one for a stranger, or if its opponent has been forgotten", () => {
    const closed = { kind: "challenge", from: ANN, side: 2, columns: 7, rows: 6, closed: "expired" };
    const renewed = (to, player) =>
      connect4.game.step({ ...closed, to }, { kind: "rematch" }, { player, live: [] }).state;
    for (const state of [renewed(BEN, CAT), renewed(SOMEONE, ANN)]) {
      expect([state.to, state.side, state.closed]).toEqual([undefined, 1, undefined]);
    }
  });
});

describe("a refusal", () => {
  it.each([
    [`challenge <@${BEN}>`, "Accept", "open", "Open challenge", "will play anyone"],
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

it("a puzzle counts as played from its player's first disc", () => {
  expect(connect4.game.standing(puzzle("1212")).played).toBe(false);
  expect(connect4.game.standing(puzzle("12121")).played).toBe(true);
});
