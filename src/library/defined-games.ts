import type { SomeGameCommand } from "../commands/command.js";
import type { Patterns } from "../kit/catalogue.js";
import type { Game } from "../kit/game.js";
import type { MorePatterns } from "../locales/index.js";

/** What a bot needs in order to offer a game: its slash command and its sentences. */
export interface GameParts {
  readonly rules: SomeGameCommand;
  readonly patterns: Patterns;
  readonly translations?: MorePatterns;
}

export interface DefinedParts extends GameParts {
  /**
   * The game as its author wrote it, without the lobbies and clocks that Parlour adds. `checkGame` calls it
   * directly.
   */
  readonly game: Game<unknown, unknown, unknown, unknown>;
}

const partsByGame = new WeakMap<object, DefinedParts>();

/** What `defineGame` returns. Its parts are hidden, so that they can change without breaking an author's code. */
export class DefinedGame {
  /** A private member stops TypeScript from accepting any other object that has a `name`. */
  declare private readonly isDefined: true;
  readonly name: string;

  constructor(parts: DefinedParts) {
    this.name = parts.game.name;
    partsByGame.set(this, parts);
  }
}

export function partsOfGame(game: DefinedGame): DefinedParts {
  const parts = partsByGame.get(game);
  if (parts) return parts;
  throw new Error("A game must be the name of one of Parlour's own, or come from this copy's `defineGame`.");
}
