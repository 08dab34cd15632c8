import { common } from "../kit/common.js";
import type { Text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { activityOf } from "../modes/activity.js";
import { openButton } from "../modes/match-buttons.js";
import type { Command, Event, Rules, SessionState } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import type { Typing } from "../parser/vocabulary.js";
import type { Definition, GameCommand, Help, Reading, SomeGameCommand } from "./command.js";
import { pastDaily } from "./past-daily.js";
import { raceCommand } from "./race.js";
import { readWith } from "./reading.js";
import { tournamentCommand } from "./tournament.js";

/**
 * A game's rules together with its help and its command parser. Both the built-in games and those written with the
 * library are described this way.
 */
export interface GameSpec<State, Move, Options = undefined, Job = never, Query = never>
  extends Rules<State, Move, Options, Job, Query> {
  readonly help: Help;
  /** The slash command to register with Discord. The default has a single free-text option. */
  readonly definition?: Definition;
  /**
   * Parses the text after the command's name. `state` is the game that the command is sent to, which may already be
   * over.
   */
  read(line: string, state: State | undefined, typing?: Typing): Reading<Command<Move, Options, Query>>;
  suggest(line: string, state: State | undefined, typing?: Typing): readonly string[];
  /**
   * The button that starts a game like `state`. It is offered to someone who presses a button of another player's solo
   * game. The default is `help.quickStart`.
   */
  startLike?(state: State): Button | undefined;
}

const oneLine = (name: string, description: Text): Definition => ({
  name,
  description,
  options: [{ name: "line", description: common.optionLine(), type: "text" }],
});

const stateOf = <State>(session: SessionState<State, unknown> | undefined): State | undefined =>
  session?.kind === "table" ? session.state : undefined;

type Parsing<State, Move, Options, Query> = Pick<
  GameSpec<State, Move, Options, never, Query>,
  "read" | "suggest"
>;

/** Adds `daily yesterday` and `daily 2027-02-03` to the parser of a game that has a daily. */
function withPastDailies<State, Move, Options, Query>(
  own: Parsing<State, Move, Options, Query>,
  dailyLine: string,
): Parsing<State, Move, Options, Query> {
  const grammar = pastDaily(dailyLine);
  return {
    read(line, state, typing) {
      const date = readWith(grammar, line, typing);
      if (date.kind === "refused") return own.read(line, state, typing);
      const start = own.read(dailyLine, undefined);
      if (start.kind === "refused") return start;
      return { kind: "read", command: { kind: "past daily", date: date.command, start: start.command } };
    },
    suggest: (line, state, typing) => [
      ...own.suggest(line, state, typing),
      ...completions(grammar, line, typing),
    ],
  };
}

export function gameCommand<State, Move, Options, Job, Query>(
  spec: GameSpec<State, Move, Options, Job, Query>,
): GameCommand<SessionState<State, Options>, Command<Move, Options, Query> | Event, Job> {
  const { name, help, definition = oneLine(name, help.summary), modes } = spec;
  const contests: SomeGameCommand[] = [
    ...(modes?.tournament ? [tournamentCommand(spec)] : []),
    ...(modes?.race ? [raceCommand(spec)] : []),
  ];
  const subcommands = definition.subcommands?.concat(contests.map((contest) => contest.definition));
  const parser = help.dailyLine === undefined ? spec : withPastDailies(spec, help.dailyLine);
  return {
    game: activityOf(spec),
    definition: { ...definition, subcommands },
    help: { ...help, examples: [...help.examples, ...contests.flatMap((contest) => contest.help.examples)] },
    contests,
    read: (line, session, typing) => parser.read(line, stateOf(session), typing),
    suggest: (line, session, typing) => parser.suggest(line, stateOf(session), typing),
    startLike(session) {
      if (session.terms) return openButton(spec, session.terms);
      return session.kind === "table" ? spec.startLike?.(session.state) : undefined;
    },
  };
}
