import { type Refused, refused } from "../kit/outcome.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/tournament.js";
import type { AnyRules } from "../modes/rules.js";
import type { When } from "../modes/schedule.js";
import { ARENA_MINUTES, FORMATS, type Format, isOver, type Tournament } from "../modes/tournament/state.js";
import { type TournamentCommand, tournamentOf } from "../modes/tournament/tournament.js";
import { PACES, type Pace } from "../modes/turn-clock.js";
import { completions } from "../parser/complete.js";
import { number } from "../parser/numbers.js";
import { alt, end, optional } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, skipping, type Word } from "../parser/words.js";
import type { GameCommand, Reading } from "./command.js";
import { lobbyGrammar } from "./lobby.js";
import { readWith } from "./reading.js";
import { SCHEDULE_OPTIONS, whenGrammar } from "./schedule.js";

type Command = TournamentCommand;

const read = (command: Command): Reading<Command> => ({ kind: "read", command });

function opening(format: Format, pace: Pace = "blitz", minutes?: number): Reading<Command> {
  if (format !== "arena")
    return minutes === undefined
      ? read({ kind: "new", terms: { format, pace } })
      : refused(say.onlyArenasAreTimed());
  if (pace === "slow") return refused(say.slowArena());
  return read({ kind: "new", terms: { format, pace, minutes: minutes ?? ARENA_MINUTES.usual } });
}

const { fewest, most } = ARENA_MINUTES;
const length = number
  .check((value) =>
    value >= fewest && value <= most ? undefined : (typed) => say.noSuchLength({ typed, fewest, most }),
  )
  .label(say.someMinutes())
  .skip(skipping("minutes", "mins", "min"));

const formatName: Grammar<Format> = alt(
  oneOf(FORMATS),
  match("round").andThen(match("robin")).atomic().hidden().as("round-robin"),
);

const terms: Grammar<Reading<Command>> = formatName.bind((format) =>
  alt(
    length.bind((minutes) => optional(oneOf(PACES)).map((pace) => opening(format, pace, minutes))),
    optional(oneOf(PACES)).bind((pace) => optional(length).map((minutes) => opening(format, pace, minutes))),
  ),
);

function scheduled(reading: Reading<Command>, when: When | Refused | undefined): Reading<Command> {
  if (when === undefined || reading.kind === "refused" || reading.command.kind !== "new") return reading;
  return "why" in when ? when : read({ ...reading.command, when });
}

function readLine(line: string, tournament: Tournament | undefined, typing?: Typing): Reading<Command> {
  const bare = tournament === undefined || isOver(tournament) ? opening("knockout") : read({ kind: "show" });
  const opens = terms.bind((opened) => whenGrammar(typing).map((when) => scheduled(opened, when)));
  const reading = readWith(alt(opens, lobbyGrammar.map(read), end<Word>().as(bare)), line, typing);
  return reading.kind === "read" ? reading.command : reading;
}

export const TOURNAMENT_BUTTONS: readonly Button[] = FORMATS.map((format) => ({
  label: say.format({ format }),
  line: `tournament ${format}`,
}));

export const tournamentCommand = (rules: AnyRules): GameCommand<Tournament, Command> => ({
  game: tournamentOf(rules),
  definition: {
    name: "tournament",
    description: say.command(),
    options: [
      { name: "format", description: say.optionFormat(), type: "text", required: true },
      { name: "pace", description: say.optionPace(), type: "text", choices: PACES },
      { name: "minutes", description: say.optionMinutes(ARENA_MINUTES), type: "integer" },
      ...SCHEDULE_OPTIONS,
    ],
  },
  help: {
    emoji: rules.help.emoji,
    summary: say.command(),
    rules: say.knockoutRules(),
    examples: [[`/${rules.name} tournament knockout`, say.example()]],
    quickStart: "knockout",
    quitLine: "cancel",
  },
  read: readLine,
  // Autocomplete covers only the slash command's `format` option. The pace and the minutes are not suggested, because
  // each has an option of its own.
  suggest: (line, _, typing) => completions(alt<Word, unknown>(oneOf(FORMATS), lobbyGrammar), line, typing),
});
