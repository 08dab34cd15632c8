import type { Activity } from "../kit/activity.js";
import type { Refused } from "../kit/outcome.js";
import type { Text } from "../kit/text.js";
import type { Button, Controls } from "../kit/view.js";
import type { Typing } from "../parser/vocabulary.js";

/**
 * A slash command's definition. The line to parse is the command's name, followed by its options' values in this order.
 */
export interface Definition {
  readonly name: string;
  readonly description: Text;
  readonly options?: readonly Option[];
  readonly subcommands?: readonly Definition[];
}

export interface Option {
  readonly name: string;
  readonly description: Text;
  /** A text option has autocomplete, unless it has choices. */
  readonly type: "text" | "integer" | "player";
  readonly required?: boolean;
  readonly choices?: readonly string[];
  /**
   * Puts the option's name before its value in the line. Use it if the value could be mistaken for another option's.
   */
  readonly named?: boolean;
}

export interface Help {
  readonly emoji: string;
  /** One short sentence, for the list of games. */
  readonly summary: Text;
  readonly rules: Text;
  /** Full commands that a player can copy, each with a phrase that says what it does. */
  readonly examples: readonly (readonly [line: string, does: Text])[];
  /** The line, without the command's name, that starts a game suitable for a newcomer. */
  readonly quickStart: string;
  /** Buttons and menus for every way to start the game, in at most four rows. Their lines omit the command's name. */
  readonly starts?: Controls;
  /** The line, without the command's name, that starts or resumes the game's daily, if it has one. */
  readonly dailyLine?: string;
  /** The line, without the command's name, that ends a game. Refusals quote it when a running game is in the way. */
  readonly quitLine: string;
}

export type Reading<Command> = { readonly kind: "read"; readonly command: Command } | Refused;

/** A game together with its slash command: the definition, the help and the parser. */
export interface GameCommand<State, Command, Job = never> {
  readonly game: Activity<State, Command, Job>;
  readonly definition: Definition;
  readonly help: Help;
  /** Reads what follows the command's name. `state` is the one that `step` will be given. */
  read(line: string, state: State | undefined, typing?: Typing): Reading<Command>;
  /** Whole lines, without the command's name, that `line` could become. */
  suggest(line: string, state: State | undefined, typing?: Typing): readonly string[];
  /**
   * The button to offer someone who presses a board of a game that they are not in. By default it is the quick start.
   */
  startLike?(state: State): Button | undefined;
  /** The game's tournaments and races. Each handles the lines that start with its own subcommand, such as `race`. */
  readonly contests?: readonly SomeGameCommand[];
}

/**
 * Any game, with its types hidden. That is safe because its states and commands are only ever passed back to the same
 * game.
 */
export type SomeGameCommand = GameCommand<unknown, unknown, unknown>;

export const withContests = (games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.flatMap((rules) => [rules, ...(rules.contests ?? [])]);

/** The game that a tournament or race belongs to. An ordinary game is returned unchanged. */
export const gameBehind = (games: readonly SomeGameCommand[], rules: SomeGameCommand): SomeGameCommand =>
  games.find(({ contests }) => contests?.includes(rules)) ?? rules;
