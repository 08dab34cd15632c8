import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../../src/kit/time.js";
import { EASY_LASTS, startRace } from "../../contests/racing.js";
import { ANN, BEN } from "../../support/parlour.js";
import { cellsOn } from "../../support/playing.js";
import { channelWith } from "../../support/test-channel.js";

describe("a race board", () => {
  it("has no hints, counts every move, and says what giving up or restarting costs", async () => {
    const channel = await channelWith("pinch");
    await channel.type("ann", "/pinch race easy");
    await channel.press("ben", "Join");
    await channel.press("ann", "Start");
    const board = await channel.press("ann", "Open my board");
    expect(board.text).toContain("Every move counts");
    expect(board.buttons).not.toContain("Hint");
    expect((await channel.type("ann", "/pinch hint")).text).toBe("There are no hints in a race.");
    await channel.press("ann", "▲1");
    await channel.press("ann", "▲2");
    expect((await channel.press("ann", "Undo")).text).toMatch(/\b2 moves.*Every move counts/s);
    expect((await channel.press("ann", "Restart")).text).toContain(
      "In a race, your moves so far still count.",
    );
    expect((await channel.press("ann", "Give up")).text).toContain("Give up the race?");
  });

  it("cannot be replayed or copied for hints while an outage has extended the race", async () => {
    const { parlour, open, solve } = await startRace();
    const cells = cellsOn(await open(BEN));
    await solve(ANN);
    parlour.reachableSince = parlour.clock.uptime() + EASY_LASTS + 5 * SECOND;
    for (const wait of [EASY_LASTS, 10 * SECOND, 30 * SECOND]) await parlour.pass(wait);
    expect((await parlour.type(BEN, "pinch up 1")).says).toContain("1 move");

    expect((await parlour.type(ANN, "pinch restart")).says).toContain("only one attempt in a race");
    await parlour.type(ANN, `pinch start ${cells.join(" ")}`);
    expect((await parlour.type(ANN, "pinch hint")).says).toContain("too close to your race board");
    await parlour.pass(MINUTE);
    expect((await parlour.type(ANN, "pinch hint")).says).toContain("You can finish in");
  });
});
