import type { Activity } from "../kit/activity.js";
import type { Refused } from "../kit/outcome.js";
import type { Text } from "../kit/text.js";
import type { Button, Controls } from "../kit/view.js";
import type { Typing } from "../parser/vocabulary.js";

/**
 * A slash command as it is registered with Discord. To parse a use of the command, Parlour joins its name and its
 * options' values, in this order, into one string of command text.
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
  /** The option's type in Discord. A "text" option gets autocomplete, unless it has a fixed list of `choices`. */
  readonly type: "text" | "integer" | "player" | "role";
  readonly required?: boolean;
  readonly choices?: readonly string[];
  /**
   * Whether the parser is given "timezone Paris" instead of just "Paris". Set it if the value alone could be mistaken
   * for another option's value.
   */
  readonly named?: boolean;
}

export interface Help {
  readonly emoji: string;
  /** One short sentence about the game, which `/parlour help` shows in its list of games. */
  readonly summary: Text;
  readonly rules: Text;
  /** The game's page of commands. Each is a full slash command, with a phrase that says what it does. */
  readonly examples: readonly (readonly [line: string, does: Text])[];
  /** The command text that starts a game suitable for a newcomer, such as "start easy" for `/pinch start easy`. */
  readonly quickStart: string;
  /**
   * The buttons and menus on the game's help page that start a game, in at most four rows, with the most common
   * first. Their command text omits the game's name.
   */
  readonly starts?: Controls;
  /**
   * The command text that starts or resumes the game's daily puzzle, such as "start daily" for `/pinch start daily`.
   */
  readonly dailyLine?: string;
  /** How the tables word a solved daily's `overPar`, if it does not count moves. */
  readonly dailyOverPar?: (over: number) => Text;
  /**
   * The command text that ends a game, such as "resign". It is quoted to a player who must end one game before starting
   * another.
   */
  readonly quitLine: string;
}

export type Reading<Command> = { readonly kind: "read"; readonly command: Command } | Refused;

/** A game together with its slash command: the definition, the help and the parser. */
export interface GameCommand<State, Command, Job = never> {
  readonly game: Activity<State, Command, Job>;
  readonly definition: Definition;
  readonly help: Help;
  /**
   * Parses the text after the command's name. `state` is the saved game that the parsed command will be applied to, if
   * there is one.
   */
  read(line: string, state: State | undefined, typing?: Typing): Reading<Command>;
  suggest(line: string, state: State | undefined, typing?: Typing): readonly string[];
  /**
   * The button that starts a game like `state`. It is offered to someone who presses a button of a game that they are
   * not in. The default is `help.quickStart`.
   */
  startLike?(state: State): Button | undefined;
  /** The game's tournament and race commands. Each handles one subcommand, such as `/pinch race`. */
  readonly contests?: readonly SomeGameCommand[];
}

/**
 * A `GameCommand` with its type arguments erased, so that different games fit in one list. This is safe because a
 * game's states and commands are only passed back to that game.
 */
export type SomeGameCommand = GameCommand<unknown, unknown, unknown>;

export const withContests = (games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.flatMap((rules) => [rules, ...(rules.contests ?? [])]);

/** Given a tournament or race command, returns the game that is played in it. Given a game, returns that game. */
export const gameBehind = (games: readonly SomeGameCommand[], rules: SomeGameCommand): SomeGameCommand =>
  games.find(({ contests }) => contests?.includes(rules)) ?? rules;
