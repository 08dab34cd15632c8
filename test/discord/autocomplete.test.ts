import { setImmediate as nextPass } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { SuggestionQueue } from "../../src/discord/autocomplete.js";
import { SECOND } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { openParlour } from "./parlour.js";

describe("the choices", () => {
  async function offered(line) {
    const { ann } = await openParlour();
    await ann.type("/climb start small seed 1");
    const choices = await ann.suggestions(line);
    expect(choices.map(({ name }) => name)).toEqual(choices.map(({ value }) => value));
    return choices.map(({ value }) => value);
  }

  it("are the typed text first, and then its completions, once each", async () => {
    const values = await offered("/climb left");
    expect(values[0]).toBe("left");
    expect(values).toEqual([...new Set(values)]);
    expect(await offered("/climb le")).toEqual(expect.arrayContaining(["le", "left"]));
  });

  it("complete only the option that is being typed, whatever others are filled in", async () => {
    const values = await offered("/parlour settings solo:private digest:here timezone:toky");
    expect(values).toEqual(["toky", "Asia/Tokyo"]);
  });

  it("hold no blank", async () => {
    const values = await offered("/climb  ");
    expect(values.length).toBeGreaterThan(0);
    expect(values.filter((value) => value.trim() === "")).toEqual([]);
  });

  it("are 25 at most", async () => {
    expect(await offered("/parlour me timezone:a")).toHaveLength(25);
  });

  it("hold none past 100 characters", async () => {
    const [fits, tooLong] = ["look", "right"].map((word) => `${"look, ".repeat(15)}${word}, lef`);
    expect([fits.length, tooLong.length]).toEqual([99, 100]);
    expect(await offered(`/climb ${fits}`)).toContain(`${fits}t`);
    expect(await offered(`/climb ${tooLong}`)).toEqual([tooLong]);
  });

  it("hold nothing that Enter could swap for a text too long to offer", async () => {
    expect(await offered(`/climb ${"x".repeat(101)}`)).toEqual([]);
  });
});

describe("keystrokes, while the store is slow,", () => {
  /** The store is frozen. `arrived` waits until the bot has received all that was sent so far. */
  async function typing(count) {
    const parlour = await openParlour();
    const { cat, channel, discord } = parlour;
    const page = await cat.type("/parlour help").finally(parlour.quiet);
    const gate = parlour.freezeStore();
    const flood = Array.from(
      { length: count },
      (_, index) => discord.player(`typist${index}`, channel).keystroke("/climb le").exchange,
    );
    // An unreadable button is answered without the store.
    const arrived = () => cat.tapId(page, "?").answer();
    return { ...parlour, gate, flood, arrived };
  }

  it("ask little of it, are answered in time, and cost no request beyond what the queue holds", async () => {
    const { arrived, clock, discord, flood, gate } = await typing(600);
    await arrived();
    // Four suggestions are worked out at once, and each reads two rows.
    expect(gate.held).toBeLessThanOrEqual(8);
    clock.advance(2 * SECOND);
    const answered = () => flood.filter(({ choices }) => choices);
    await discord.until(() => answered().length >= 500);
    await arrived();
    // Up to four had left the queue for the store before it filled.
    expect(flood.filter(({ requests }) => requests > 0).length).toBeLessThanOrEqual(504);
    for (const { choices } of answered()) expect(choices).toEqual([{ name: "le", value: "le" }]);
  });

  it("take the place of the same player's older ones, and of nobody else's", async () => {
    const { ann, arrived, ben, discord, gate } = await typing(4);
    await discord.until(() => gate.held >= 8);
    const keys = [
      [ann, "l"],
      [ben, "r"],
      [ann, "le"],
      [ann, "lef"],
    ].map(([player, typed]) => player.keystroke(`/climb ${typed}`).exchange);
    await arrived();
    gate.release();
    await discord.until(() => keys[1].choices && keys[3].choices);
    expect(keys.map(({ choices }) => choices?.[0].value)).toEqual([undefined, "r", undefined, "lef"]);
  });
});

// A socket hides the passes of the event loop, so these tests use the queue directly.
describe("a flood of keystrokes", () => {
  function flood(players, cost = 0) {
    const clock = new StillClock();
    const asked = [];
    async function suggest({ line }) {
      asked.push(line);
      clock.advance(cost);
      return ["left"];
    }
    const queue = new SuggestionQueue({ suggest }, clock);
    const answers = Promise.all(
      Array.from({ length: players }, (_, player) => queue.ask({ player, line: "le" })),
    );
    return { clock, asked, answers };
  }

  it("lets other work go first, and is then served one keystroke to a pass of the event loop", async () => {
    const { asked, answers } = flood(20);
    for (const passes of [0, 1, 2, 3]) {
      expect(asked).toHaveLength(passes);
      await nextPass();
    }
    expect(await answers).toEqual(Array(20).fill(["left"]));
  });

  it("takes a third of the time, and those left waiting get no completions", async () => {
    const { clock, asked, answers } = flood(200, 10);
    for (const end = clock.now() + 1.5 * SECOND; clock.now() < end; clock.advance(5)) {
      await nextPass();
      await nextPass();
    }
    expect(asked.length).toBeGreaterThan(30);
    expect(asked.length).toBeLessThanOrEqual(50);
    expect((await answers).filter((lines) => lines.length === 0)).toHaveLength(200 - asked.length);
  });
});
