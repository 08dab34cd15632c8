import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { DAY } from "../../../src/kit/time.js";
import { Harness } from "../../support/climb/harness.js";
import { spell } from "../../support/english.js";
import { playing } from "./playing.js";

describe("starting", () => {
  it("tells a newcomer the goal, the par and what to type", () => {
    const { said, harness } = playing(undefined, "start");
    for (const words of ["golden bud", "canopy", `par ${harness.state.par}`, "`/climb left`"])
      expect(said).toContain(words);
  });

  it("starts a game for a move, and plays it", () => {
    expect(playing(undefined, "left").said).toMatch(/par \d+.* · level 1\n/s);
    expect(playing(undefined, "start large seed 3 then right").said).toMatch(/large, seed 3.* · level 1\n/s);
  });

  it.each(["quit", "undo", "hint", "show", "don't cut it"])("starts none for %j", (line) => {
    const { kind, said, harness } = playing(undefined, line);
    expect([kind, harness.state]).toEqual(["refused", undefined]);
    expect(said).toBe("No game of The Sleeping Tree is going here. Start one with `/climb start`.");
    expect(playing(undefined, "start", "quit", line).said).toMatch(
      line === "show" ? /sleeps on/ : /^That game is over\./,
    );
  });

  it.each(["look", "map", "x tree", "score"])("shows a finished game for %j", (line) => {
    const { kind, said } = playing(undefined, "start", "quit", line);
    expect([kind, said]).toEqual(["shown", expect.stringContaining("The tree sleeps on")]);
  });

  it.each(["start over", "restart", "new game", "play again", "begin large", "classic"])(
    "asks before %j throws moves away",
    (line) => {
      const { kind, harness } = playing(undefined, "start small seed 8, right", line);
      expect([kind, harness.state.players]).toEqual(["aside", ["1"]]);
      expect(harness.type("yes").kind).toBe("started");
      expect(playing(undefined, "start small seed 8", line).kind).toBe("started");
    },
  );

  it("restarts on the same tree, and keeps the size for a new game", () => {
    const after = (...lines) => playing(undefined, "start small seed 8, right", ...lines).harness.state;
    expect(after("start over", "yes")).toMatchObject({ world: after().world, players: [] });
    expect(after("quit", "restart").world).toEqual(after().world);
    expect(after("new game", "yes")).toMatchObject({ size: "small", origin: { kind: "chance" } });
    expect(after("start medium")).toMatchObject({ size: "medium", players: [] });
    expect(playing(undefined, "start classic", "left", "restart").harness.state.path).toBe("");
  });

  it("titles a daily as the other games do", () => {
    expect(playing(undefined, "start daily").said).toMatch(
      /^The Sleeping Tree · daily 1970-01-01 · .+ · par/,
    );
  });

  it("asks for the same job whoever starts the daily", () => {
    const { command } = climb.read("start daily", undefined);
    const jobOf = (player, now) => climb.game.step(undefined, command, { player, now, seed: now }).job;
    expect(jobOf("1", 5 * DAY).kind).toBe("grow");
    expect(JSON.stringify(jobOf("1", 5 * DAY))).toBe(JSON.stringify(jobOf("2", 6 * DAY - 1)));
  });

  it("grows one daily tree for everyone, each playing alone", () => {
    const daily = (player, now) => {
      const harness = new Harness();
      harness.type("start daily", { player, now, seed: now });
      return harness.state;
    };
    expect(daily("1", 5 * DAY).world).toEqual(daily("2", 6 * DAY - 1).world);
    expect(daily("1", 5 * DAY).world).not.toEqual(daily("1", 6 * DAY).world);
    expect(climb.game.standing(daily("2", 5 * DAY))).toEqual({
      over: false,
      played: false,
      seats: ["2"],
      private: true,
      daily: 5,
    });
  });
});

describe("the first hint", () => {
  it("says that it is noted, and still ends with its command", () => {
    const { said, harness } = playing(undefined, "start small seed 8", "hint");
    expect(said).toMatch(/^Hints are noted.*\n.*`[\w ,]+`$/);
    expect(spell(harness.type("hint").text)).not.toContain("noted");
  });
});
