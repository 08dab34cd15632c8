import { expect } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { solveOnPar } from "../support/playing.js";

export const DAN = "1004";
const OPEN = "Open my board";
export const EASY_LASTS = 3 * MINUTE;

/** A race that has just started, opened by the first of those players. */
export async function startRace(players = [ANN, BEN], level = "easy") {
  const parlour = await openParlour();
  const lobby = await parlour.type(players[0], `pinch race ${level}`);
  for (const player of players.slice(1)) await parlour.press(player, lobby, "Join");
  const table = await parlour.press(players[0], lobby, "Start");
  const open = (player) => parlour.press(player, table, OPEN);
  const tables = () => parlour.announced.filter((post) => post.of.game === "pinch race");
  return {
    parlour,
    table,
    open,
    tables,
    solve: async (player, how) => solveOnPar(parlour, player, await open(player), how),
    /** The table as last announced, once the news is in. */
    async latest() {
      for (let round = 0; round < 2; round++) await parlour.pass(2 * SECOND);
      expect(parlour.logged).toEqual([]);
      return tables().at(-1);
    },
    forget: async (player) =>
      parlour.press(player, await parlour.type(player, "parlour forget"), "Forget me"),
  };
}
