import { say } from "../locales/en/race.js";
import { type RaceCommand, raceOf } from "../modes/race/race.js";
import { isOver, type Race, raceRulesOf } from "../modes/race/state.js";
import type { AnyRules } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { alt, end } from "../parser/parser.js";
import { type Grammar, oneOf, type Word } from "../parser/words.js";
import type { GameCommand } from "./command.js";
import { lobbyGrammar } from "./lobby.js";
import { readWith } from "./reading.js";

export function raceCommand(rules: AnyRules): GameCommand<Race, RaceCommand> {
  const { levels, usualLevel } = raceRulesOf(rules);
  const grammar = alt<Word, RaceCommand>(
    oneOf(Object.keys(levels)).map((level) => ({ kind: "new", terms: level })),
    lobbyGrammar,
  );
  const bare = (race: Race | undefined): Grammar<RaceCommand> =>
    end<Word>().as(
      race === undefined || isOver(race) ? { kind: "new", terms: usualLevel } : { kind: "show" },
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
