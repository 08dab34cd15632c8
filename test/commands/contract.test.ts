import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { climbGame } from "../../src/games/climb/game.js";
import { connect4Game } from "../../src/games/connect4/game.js";
import { guessGame } from "../../src/games/guess/game.js";
import { pinchGame } from "../../src/games/pinch/game.js";
import { CHECKS } from "../../src/library/contract/checks.js";
import { Trial } from "../../src/library/contract/trial.js";
import { inlineWorkers } from "../support/parlour.js";

const GAMES = [pinchGame, connect4Game, climbGame, guessGame];

describe.each(games.map((rules) => [rules.game.name, rules]))("%s", (_, rules) => {
  it.each(Object.entries(CHECKS))("%s", async (title, check) => {
    const trial = new Trial(
      { game: GAMES.find(({ name }) => name === rules.game.name), rules, patterns: {} },
      inlineWorkers,
    );
    await trial.run(check);
    if (title.endsWith("wherever play leads"))
      expect([...trial.kinds]).toEqual(expect.arrayContaining(["started", "moved", "shown", "refused"]));
  });
});
