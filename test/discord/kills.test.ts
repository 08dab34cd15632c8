import { expect, it } from "vitest";
import { killUnderLoad } from "../support/load/killing.js";
import { describeStores } from "../support/stores.js";

describeStores("kill -9 under load", (stores) => {
  it("loses no move that was shown", async () => {
    const kills = stores.kind === "sqlite" ? 3 : 1;
    const tally = await killUnderLoad({ kills, games: 50, storeUrl: await stores.freshUrl() });
    expect(tally).toMatchObject({ kills, lost: [] });
    expect(tally.shown).toBeGreaterThanOrEqual(50);
  });
});

it("the kill script finds the moves that a store in memory loses", async () => {
  const tally = await killUnderLoad({ kills: 1, games: 10, storeUrl: "sqlite://:memory:" });
  expect(tally.lost).toHaveLength(10);
});
