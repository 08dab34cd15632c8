import { describe, expect, it, vi } from "vitest";
import { SECOND } from "../../../src/kit/time.js";
import { ANN, BEN, openParlour } from "../../support/parlour.js";

describe("a meditation in the channel's game", () => {
  it("lets another player begin a daily, and still ends on time", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "climb start small seed 8");
    await parlour.type(ANN, "climb meditate for three seconds");
    expect((await parlour.type(BEN, "climb start daily now")).says).toContain("· daily 20");
    parlour.host.start();
    await vi.waitFor(() => expect(parlour.clock.dueWithin(3 * SECOND)).toBeGreaterThan(0), 10_000);
    parlour.clock.advance(3 * SECOND);
    await vi.waitFor(
      () =>
        expect(parlour.announced).toMatchObject([{ says: expect.stringContaining("You open your eyes.") }]),
      10_000,
    );
  });
});

it("refuses a 101st climber, who could not be credited with a win", async () => {
  const parlour = await openParlour();
  await parlour.type("2000", "climb start small seed 1");
  for (let climber = 0; climber < 100; climber++)
    await parlour.type(String(2000 + climber), climber % 2 ? "climb down" : "climb left");
  expect((await parlour.type("3000", "climb left")).says).toContain("already has 100 climbers");
  expect((await parlour.type("2000", "climb left")).board).toBe(true);
});
