import { describe, expect, it } from "vitest";
import { linesOn } from "../../src/commands/controls.js";
import { guide, overview } from "../../src/commands/help.js";
import { games } from "../../src/commands/index.js";
import { labelOf } from "../support/english.js";

const copies = (count) =>
  Array.from({ length: count }, (_, index) => {
    const original = games[index % games.length];
    return { ...original, game: { ...original.game, name: `game${index}` } };
  });

describe("help", () => {
  it.each([1, 4, 5, 9, 25])("reaches each of %i games and its daily within five rows", (count) => {
    const offered = copies(count);
    const { buttons, menus } = overview(offered, {});
    expect(buttons.length + menus.length).toBeLessThanOrEqual(5);
    for (const each of offered) {
      const { game, help } = each;
      expect(linesOn({ buttons, menus })).toContain(`parlour help ${game.name}`);
      if (help.dailyLine) expect(linesOn(guide(each))).toContain(`${game.name} ${help.dailyLine}`);
    }
  });

  it("has a page for a game that lists no starts", () => {
    const [pinch] = games;
    const { buttons } = guide({ ...pinch, help: { ...pinch.help, starts: undefined } });
    expect(buttons.flat().map(labelOf)).toEqual(["Play Pinch", "Pinch daily", "Leaderboard", "All games"]);
  });
});
