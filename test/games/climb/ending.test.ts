import { describe, expect, it } from "vitest";
import { climb } from "../../../src/commands/climb.js";
import { inWords } from "../../../src/kit/in-words.js";
import { DAY } from "../../../src/kit/time.js";
import { Harness } from "../../support/climb/harness.js";
import { followHints } from "../../support/climb/players.js";
import { labelOf, markdown, spell } from "../../support/english.js";
import { playing } from "./playing.js";
import { game, PLAIN, WIN } from "./small-tree.js";

describe("the ending", () => {
  it("differs from tree to tree, in its story and its verdict", () => {
    const endings = [1, 2, 3, 4, 5].map((seed) => playing(game({}, { kind: "chance", seed }), WIN).said);
    for (const part of [/The tree wakes\n\n(.*)/, /\(par 2\)\. (.*)/])
      expect(new Set(endings.map((said) => part.exec(said)[1])).size).toBe(5);
    expect(playing(game({ ideas: ["bend", "owl"] }), WIN).said).toContain("goes to bed");
  });

  it("suggests a new tree, and a large one after a medium win", () => {
    const offered = playing(PLAIN, WIN).buttons.filter(({ suggested }) => suggested);
    expect(offered.slice(0, 2).map((each) => [labelOf(each), each.line])).toEqual([
      ["A new medium tree", "start medium"],
      ["A bigger tree", "start large"],
    ]);
  });

  it.each([WIN, "quit"])("replays a shortest win by its buttons, after %j", (ending) => {
    const { harness, buttons } = playing(PLAIN, ending);
    const over = harness.state;
    const pages = [];
    let next = buttons.find((each) => labelOf(each) === "Replay a shortest win");
    while (next) {
      const page = harness.type(next.line);
      pages.push(spell(page.text));
      next = page.buttons.flat().find((each) => labelOf(each) === "Next");
    }
    expect(pages).toEqual([
      expect.stringMatching(/as it began.*Bud at level 2, canopy at 3/s),
      expect.stringContaining("move 1 of 2"),
      expect.stringMatching(/move 2 of 2.*Bud at level 3, canopy at 2/s),
    ]);
    expect(harness.state).toEqual(over);
  });

  it("replays nothing of a game that is still going", () => {
    for (const line of ["replay", "replay 1 of 77"]) expect(playing(PLAIN, line).kind).toBe("refused");
  });

  it("counts undone deeds toward a best, which a hint or a chosen seed forfeits", () => {
    const resultOf = (...lines) => climb.game.results(playing(...lines).harness.state)[0];
    expect(resultOf(PLAIN, "left, bend left, undo", WIN)).toMatchObject({
      points: 2,
      best: { id: "deedsOverPar", value: 1 },
    });
    expect(resultOf(PLAIN, "hint", WIN)).toEqual({ player: "1", outcome: "won", points: 2 });
    expect(resultOf(game({}, { kind: "chosen", seed: 1 }), WIN)).toEqual({ player: "1", outcome: "won" });
  });
});

describe("the daily", () => {
  it.each([
    ["Thursday", 0, "The Owl on Top", "The owl (level"],
    ["Friday", 1, "The Cracked Limb", "cracked limb"],
    ["Saturday", 2, "The Moth in the Shade", "The moth (level"],
    ["Sunday", 3, "Twin Buds", "two buds"],
    ["Monday", 4, "The Level Crossing", "The squirrel (level"],
    ["Tuesday", 5, "The Shut Blossom", "The blossom (level"],
    ["Wednesday", 6, "The Heavy Side", "The bear cub leaves"],
  ])("has a twist on %s, and hints that win in par", (_, day, name, sign) => {
    const harness = new Harness();
    harness.now = (day + 7 * 3000) * DAY;
    expect(spell(harness.type("start daily").say)).toContain(` · ${name} · par `);
    expect(spell(climb.game.view(harness.state).text)).toContain(sign);
    expect(followHints(harness)).toContain(`Won in ${harness.state.par} moves`);
  });

  it("shares its deeds as emoji, the same wherever they were done", () => {
    const daily = { ...game({ items: { hazel: 7 } }, { kind: "daily", day: 0, player: "1" }), theme: "owl" };
    const boast = (...lines) => climb.game.boast(playing(daily, "take hazel", ...lines).harness.state);
    expect(markdown(boast(WIN))).toBe(
      "🌞 **The Sleeping Tree** · daily 1970-01-01 · The Owl on Top\nWon in 3 moves (par 3).\n🎒🌱🌀",
    );
    expect(spell(inWords(boast(WIN)))).toMatch(/\ntake, graft, bend$/);
    expect(boast("go to 2, graft", "quit")).toEqual(boast("go to 3, graft", "quit"));
  });
});
