import type { Activity } from "../kit/activity.js";
import type { Refused } from "../kit/outcome.js";
import type { Text } from "../kit/text.js";
import type { Button, Controls } from "../kit/view.js";
import type { Typing } from "../parser/vocabulary.js";

/** A slash command. Its options' values, joined in this order after its name, make the line to parse. */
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
  /** Its name goes into the line before its value, which could be taken for another option's. */
  readonly named?: boolean;
}

export interface Help {
  readonly emoji: string;
  /** One short sentence, for the list of games. */
  readonly summary: Text;
  readonly rules: Text;
  /** Whole lines to copy, each with what it does. */
  readonly examples: readonly (readonly [line: string, does: Text])[];
  /** The line, without the command's name, that gets a newcomer playing in one press. */
  readonly quickStart: string;
  /** Every way to begin it, in four rows at most. Their lines leave out the command's name. */
  readonly starts?: Controls;
  /** The line, without the command's name, that begins or resumes its daily, if it has one. */
  readonly dailyLine?: string;
  /** The line, without the command's name, that ends a game. A refusal quotes it. */
  readonly quitLine: string;
}

export type Reading<Command> = { readonly kind: "read"; readonly command: Command } | Refused;

/** Everything that stands between a typed line and a game. */
export interface GameCommand<State, Command, Job = never> {
  readonly game: Activity<State, Command, Job>;
  readonly definition: Definition;
  readonly help: Help;
  /** Reads what follows the command's name. `state` is the one that `step` will be given. */
  read(line: string, state: State | undefined, typing?: Typing): Reading<Command>;
  /** Whole lines, without the command's name, that `line` could become. */
  suggest(line: string, state: State | undefined, typing?: Typing): readonly string[];
  /** What to offer someone who presses a game in which they have no seat. By default it is the quick start. */
  startLike?(state: State): Button | undefined;
  /** Its tournaments and races. Each takes the lines that begin with its definition's name, which is a subcommand's. */
  readonly contests?: readonly SomeGameCommand[];
}

/** A game whose types are its own business. Its states and commands only ever go back to it. */
export type SomeGameCommand = GameCommand<unknown, unknown, unknown>;

export const withContests = (games: readonly SomeGameCommand[]): SomeGameCommand[] =>
  games.flatMap((rules) => [rules, ...(rules.contests ?? [])]);

/** The game that a contest belongs to. Any other is its own. */
export const gameBehind = (games: readonly SomeGameCommand[], rules: SomeGameCommand): SomeGameCommand =>
  games.find(({ contests }) => contests?.includes(rules)) ?? rules;
