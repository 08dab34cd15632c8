import { say } from "../locales/en/race.js";
import { type RaceCommand, raceOf } from "../modes/race.js";
import { isOver, type Race, raceRulesOf } from "../modes/race-state.js";
import type { Rules } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, match, oneOf, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { lobbyGrammar } from "./lobby.js";
import { readWith } from "./reading.js";

/** `/<game> race`, for a solo game that asks for races. */
export function raceCommand<State, Options>(
  rules: Rules<State, unknown, Options, unknown, unknown>,
): GameCommand<Race<Options>, RaceCommand<State, Options>> {
  const { levels, usualLevel } = raceRulesOf(rules);
  const grammar = alt<Word, RaceCommand<State, Options>>(
    oneOf(Object.keys(levels)).map((level) => ({ kind: "new", level })),
    match("board").as({ kind: "board" }),
    lobbyGrammar,
  );
  /** The bare name shows the race that is on, or opens one. */
  const bare = (race: Race<Options> | undefined): Grammar<RaceCommand<State, Options>> =>
    end<Word>().as(
      race === undefined || isOver(race) ? { kind: "new", level: usualLevel } : { kind: "show" },
    );
  return {
    game: raceOf(rules),
    definition: {
      name: "race",
      description: say.command(),
      options: [{ name: "level", description: say.optionLevel(), type: "text" }],
    },
    help: {
      emoji: rules.help.emoji,
      summary: say.command(),
      rules: say.scoring(),
      examples: [[`/${rules.name} race`, say.example()]],
      quickStart: usualLevel,
      quitLine: "cancel",
    },
    read: (line, race, typing) => readWith(alt(grammar, bare(race)), line, typing),
    suggest: (line, _, typing) => completions(grammar, line, typing),
  };
}
