import { type RaceCommand, raceAt } from "../contests/race.js";
import { isOver, type Progress, type Puzzle, type Race } from "../contests/race-state.js";
import { isFlat } from "../games/pinch/board.js";
import { generated, type Level } from "../games/pinch/levels.js";
import { parOf } from "../games/pinch/solution.js";
import { fresh, type PinchState, stateSchema } from "../games/pinch/state.js";
import { EMOJI } from "../games/pinch/view.js";
import type { Button } from "../kit/game.js";
import { SOMEONE } from "../kit/text.js";
import { say } from "../locales/en/pinch.js";
import { completions } from "../parser/complete.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { lobbyGrammar } from "./lobby.js";
import { readWith } from "./reading.js";

type RaceLevel = Exclude<Level, "daily">;

/** Discord lets a private board be edited for 15 minutes, and the deadline must still reach it. */
const MINUTES: Readonly<Record<RaceLevel, number>> = { easy: 3, medium: 5, hard: 10 };

function statusOf({ cells, quit, race }: PinchState): Progress["status"] {
  if (isFlat(cells)) return "solved";
  if (quit) return "gave up";
  return race?.outOfTime ? "out of time" : "playing";
}

const pinchPuzzle: Puzzle<RaceLevel, PinchState> = {
  name: "pinch race",
  title: say.raceTitle(),
  levels: ["easy", "medium", "hard"],
  usualLevel: "medium",
  boardSchema: stateSchema,
  levelName: (level) => say.level({ level }),
  minutes: (level) => MINUTES[level],
  deal: (level, seed, ends) => ({ ...fresh(SOMEONE, generated(level, seed)), level, race: { ends } }),
  copyFor: (board, player) => ({ ...board, player }),
  progress: (board) => ({ status: statusOf(board), moves: board.moves }),
  par: ({ start }) => parOf(start),
};

type State = Race<RaceLevel, PinchState>;
type Command = RaceCommand<RaceLevel, PinchState>;

const { levels, usualLevel } = pinchPuzzle;

const grammar = alt<Word, Command>(
  oneOf(levels).map((level) => ({ kind: "new", level })),
  match("board").as({ kind: "board" }),
  lobbyGrammar,
);

/** The bare name shows the race that is on, or opens one. */
const bare = (race: State | undefined): Grammar<Command> =>
  end<Word>().as(race === undefined || isOver(race) ? { kind: "new", level: usualLevel } : { kind: "show" });

export const RACE_BUTTONS: readonly Button[] = levels.map((level) => ({
  label: say.raceButton({ level }),
  line: `race ${level}`,
  style: "primary",
}));

export const pinchRace: GameCommand<State, Command> = {
  game: raceAt(pinchPuzzle),
  definition: {
    name: "race",
    description: say.commandRace(),
    options: [{ name: "level", description: say.optionRaceLevel(), type: "text" }],
  },
  help: {
    emoji: EMOJI,
    summary: say.commandRace(),
    rules: say.rules(),
    examples: [["/pinch race", say.exampleRace()]],
    quickStart: usualLevel,
    quitLine: "cancel",
  },
  read: (line, race, typing) => readWith(alt(grammar, bare(race)), line, typing),
  suggest: (line, _, typing) => completions(grammar, line, typing),
};
