import { describe, expect, it, onTestFinished } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import * as kit from "../../src/library/index.js";
import { createTestChannel } from "../../src/library/testing.js";
import { tallyDefinition } from "./tally.js";

async function open(options) {
  const channel = await createTestChannel(options);
  onTestFinished(() => channel.close());
  return channel;
}

describe("a test channel", () => {
  it("types, presses, and keeps a private answer from the others", async () => {
    const channel = await open({ games: ["pinch"] });
    const board = await channel.type("ann", "/pinch start 3 2 0 1");
    const moved = await channel.press("ann", "▲3");
    expect(moved.text).not.toBe(board.text);
    expect(await channel.type("ann", "/pinch hint")).toMatchObject({
      private: true,
      text: expect.stringMatching(/up|down/),
    });
    expect(channel.see("ben")).toEqual(moved);
  });

  it("answers once the computer has moved", async () => {
    const channel = await open({ games: ["connect4"] });
    await channel.type("ann", "/connect4 computer easy");
    const { text, buttons } = await channel.press("ann", "4");
    expect(text).toContain("@ann to move");
    expect(buttons).toContain("4");
  });

  it("plays the adventure", async () => {
    const channel = await open({ games: ["climb"] });
    const { buttons } = await channel.type("ann", "/climb start");
    expect(buttons).not.toEqual([]);
    expect((await channel.type("ann", "/climb look")).text).not.toBe("");
  });

  it("runs each deadline at its own time, however far the clock is moved at once", async () => {
    const channel = await open({ games: ["connect4"] });
    await channel.type("ann", "/connect4 challenge @ben");
    await channel.press("ben", "Accept");
    await channel.advance(10 * MINUTE - 1);
    expect(channel.see("cat").text).not.toContain("ran out of time");
    await channel.advance(1);
    expect(channel.see("cat").text).toContain("ran out of time");
  });

  it("deals the same puzzle for the same seed", async () => {
    const deal = async (seed) =>
      (await (await open({ games: ["pinch"], seed })).type("ann", "/pinch start")).text;
    expect(await deal(1)).toBe(await deal(1));
    expect(await deal(2)).not.toBe(await deal(1));
  });

  it("says what the player sees when a button is missing", async () => {
    const channel = await open({ games: [kit.defineGame(tallyDefinition())] });
    await channel.type("ann", "/tally start");
    await expect(channel.press("ann", "-")).rejects.toThrow(
      'ann has no enabled button "-". They see:\nThe count is 0.\n[+]',
    );
  });

  it("fails with the error of a game that throws", async () => {
    const step = () => {
      throw new Error("Out of beads");
    };
    const channel = await open({ games: [kit.defineGame({ ...tallyDefinition(), step })] });
    await channel.type("ann", "/tally start");
    await expect(channel.press("ann", "+")).rejects.toThrow("Out of beads");
  });
});
