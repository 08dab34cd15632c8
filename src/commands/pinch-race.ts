import { type RaceCommand, raceAt } from "../contests/race.js";
import { isOver, type Race } from "../contests/race-state.js";
import { pinchPuzzle, type RaceLevel } from "../games/pinch/racing.js";
import type { PinchState } from "../games/pinch/state.js";
import { EMOJI } from "../games/pinch/view.js";
import type { Button } from "../kit/game.js";
import { say } from "../locales/en/pinch.js";
import { completions } from "../parser/complete.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { lobbyGrammar } from "./lobby.js";
import { readWith } from "./reading.js";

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
  read: (line, race) => readWith(alt(grammar, bare(race)), line),
  suggest: (line) => completions(grammar, line),
};
