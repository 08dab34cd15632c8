import { describe, expect, it } from "vitest";
import { linesOn } from "../../src/commands/controls.js";
import { guide } from "../../src/commands/guide.js";
import { overview } from "../../src/commands/help.js";
import { games } from "../../src/commands/index.js";
import { labelOf } from "../support/english.js";

const copies = (count) =>
  Array.from({ length: count }, (_, index) => {
    const original = games[index % games.length];
    return { ...original, game: { ...original.game, name: `game${index}` } };
  });

describe("help", () => {
  it.each([1, 4, 5, 8])(
    "reaches each of %i games, the dailies and the settings within five rows",
    (count) => {
      const offered = copies(count);
      const { buttons, menus } = overview(offered, {});
      expect(buttons.length + menus.length).toBeLessThanOrEqual(5);
      const pages = offered.flatMap(({ game, help }) => [
        `parlour help ${game.name}`,
        `${game.name} ${help.quickStart}`,
      ]);
      expect(linesOn({ buttons, menus })).toEqual(
        expect.arrayContaining([...pages, "parlour today", "parlour me", "parlour help all tournaments"]),
      );
    },
  );

  it("has a page for a game that lists no starts", () => {
    const [pinch] = games;
    const { buttons } = guide({ ...pinch, help: { ...pinch.help, starts: undefined } });
    expect(buttons.flat().map(labelOf)).toEqual([
      "Play",
      "Daily puzzle",
      "Rules",
      "Leaderboard",
      "All games",
    ]);
  });
});
