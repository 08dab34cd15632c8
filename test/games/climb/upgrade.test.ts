import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/kit/time.js";
import { movesOn, openTable } from "../../support/climb/table.js";
import { ANN, BEN } from "../../support/parlour.js";
import { game, PLAIN, WIN } from "./small-tree.js";

describe("an adventure that was saved before format 3", () => {
  it("takes the answer to its pending question, only from the player who was asked", async () => {
    const question = { before: "go to 3, graft", choices: [""], after: "", player: ANN };
    const table = await openTable({ ...PLAIN, question });
    await table.type("yes", BEN);
    expect(movesOn(await table.board())).toBe(0);
    expect(movesOn(await table.type("yes"))).toBe(1);
  });

  it("ends its meditation, and carries out the rest of that line", async () => {
    const rest = [{ verb: "go", count: 3 }, { verb: "graft" }];
    const table = await openTable({ ...PLAIN, meditation: { until: 0, seconds: 1, player: ANN, rest } });
    expect(movesOn(await table.board())).toBe(1);
  });

  it("is replaced without a question only if nobody has moved in it", async () => {
    expect((await (await openTable(PLAIN)).type("start classic")).kind).toBe("started");
    const played = await openTable({ ...PLAIN, players: [ANN] });
    expect((await played.type("start classic")).said).toContain("Are you sure?");
  });

  it("gives a win to everyone who has moved in it", async () => {
    const table = await openTable({ ...PLAIN, players: [BEN] });
    await table.type(WIN);
    for (const player of [ANN, BEN]) expect(await table.ask("stats", player)).toContain("1 won, 0 lost");
  });

  it("stays its player's private daily", async () => {
    const table = await openTable(game({}, { kind: "daily", day: Date.UTC(2030, 0, 15) / DAY, player: ANN }));
    expect(await table.board()).toMatchObject({
      private: true,
      said: expect.stringContaining("daily 2030-01-15"),
    });
    expect((await table.type("show", BEN)).kind).toBe("refused");
    expect((await table.type(WIN)).said).toContain("Daily streak: 1");
  });
});
