import type { SomeGameCommand } from "../commands/command.js";
import type { Patterns } from "../kit/catalogue.js";
import type { MorePatterns } from "../locales/index.js";

export interface GameParts {
  readonly rules: SomeGameCommand;
  readonly patterns: Patterns;
  readonly translations?: MorePatterns;
}

const parts = new WeakMap<object, GameParts>();

/** A game as its author holds it. What it is made of stays Parlour's, and so is no promise. */
export class DefinedGame {
  /** Keeps any other object with a name from passing for one. */
  declare private readonly isDefined: true;
  readonly name: string;

  constructor(made: GameParts) {
    this.name = made.rules.game.name;
    parts.set(this, made);
  }
}

export function partsOfGame(game: DefinedGame): GameParts {
  const made = parts.get(game);
  if (made) return made;
  throw new Error("A game must be the name of one of Parlour's own, or come from this copy's `defineGame`.");
}
