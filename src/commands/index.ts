import type { Definition, SomeGameCommand } from "./command.js";
import { connect4 } from "./connect4.js";
import { guess } from "./guess.js";
import { definitionsOf } from "./parlour.js";
import { pinch } from "./pinch.js";
import { climbWithErrands } from "./with-errands.js";

export const games: readonly SomeGameCommand[] = [pinch, connect4, climbWithErrands, guess];

export const definitions: readonly Definition[] = definitionsOf(games);

export const gameNamed = (name: string): SomeGameCommand | undefined =>
  games.find(({ game }) => game.name === name);
