import { gameNamed } from "../../src/commands/index.js";

/** What a game's grammar reads in a line, whether that is a move, a query or another command. */
export function meaningOf(game, line, typing) {
  const { command } = gameNamed(game).read(line, undefined, typing);
  return command?.move ?? command?.query ?? command;
}
