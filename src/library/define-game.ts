import type { Help } from "../commands/command.js";
import { gameCommand } from "../commands/define.js";
import { readWith } from "../commands/reading.js";
import { standardGrammar } from "../commands/standard-grammar.js";
import { type HasPatterns, PATTERNS } from "../kit/catalogue.js";
import { type Game, isFinished } from "../kit/game.js";
import { refused } from "../kit/outcome.js";
import { player, SOMEONE, type Text } from "../kit/text.js";
import { say } from "../locales/en/match.js";
import { languageId } from "../locales/language.js";
import { withIds } from "../locales/translation.js";
import { isPlayableAlone, playerRange } from "../modes/challenge-state.js";
import type { Command, Modes, OptionRules } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { alt } from "../parser/parser.js";
import type { Grammar, Word } from "../parser/words.js";
import { DefinedGame } from "./defined-games.js";

/** What an author passes to `defineGame`: the rules, the messages, the parser of moves and any optional features. */
export interface GameDefinition<State, Move, Options = undefined, Job = never>
  extends Game<State, Move, Options, Job> {
  /** Every sentence that the game shows, in English. */
  readonly catalogue: HasPatterns;
  /** The catalogue's sentences in other languages, by language tag and then by name. A missing one is shown in English. */
  readonly translations?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The game's help page. `summary` also describes the slash command, so Discord limits it to 100 characters. */
  readonly help: Pick<Help, "emoji" | "summary" | "rules"> & Partial<Pick<Help, "examples" | "starts">>;
  /** Parses the game's moves. Parlour itself parses `start`, `open`, `challenge`, `show`, `quit` and the modes' commands. */
  readonly grammar: Grammar<Move>;
  /** The choices that players make for `setup`. Their `grammar` parses what follows `start`, `open` or `challenge`. */
  readonly options?: OptionRules<Options> & { readonly grammar: Grammar<Options> };
  readonly modes?: Modes<Options>;
  /** The names that players read for each `mode` and `best` in the game's scores, by id. */
  readonly labels?: Readonly<Record<string, Text>>;
}

/** A button's id holds 100 characters: 70 for its line, and 30 for the game's name, session and revision. */
const NAME = /^[a-z][a-z\d]{0,11}$/;

/** The number of players is limited so that a lobby can name them all in one message. */
const MOST_PLAYERS = 20;

const REQUIRED = ["title", "catalogue", "help", "players", "grammar", "schema"] as const;
const METHODS = ["setup", "step", "view", "status", "leave"] as const;

/** Throws if a definition cannot be used. Authors who write JavaScript have no type checker to tell them. */
function requireUsable(definition: GameDefinition<unknown, unknown, unknown, unknown>): void {
  const { name, modes } = definition;
  if (!NAME.test(name ?? "") || name === "parlour" || name === "all")
    throw new Error(
      `A game cannot be named "${name}": use up to 12 small letters and digits, and neither "parlour" nor "all".`,
    );
  const missing = [...REQUIRED, ...METHODS].filter((member) => definition[member] === undefined);
  if (missing.length > 0)
    throw new Error(
      `The game "${name}" has no ${missing.join(", ")}. If it was written for Parlour 2.0, CHANGELOG.md says how to upgrade it.`,
    );
  const { min, max } = playerRange(definition);
  if (!(min >= 1 && min <= max && max <= MOST_PLAYERS))
    throw new Error(
      `The \`players\` of "${name}" must be "channel", or a \`min\` and a \`max\` from 1 to ${MOST_PLAYERS}.`,
    );
  if ((modes?.daily || modes?.race) && min > 1)
    throw new Error(`The game "${name}" cannot have a daily or a race, because one player cannot play it.`);
  if (modes?.tournament && (min > 2 || max < 2))
    throw new Error(`The game "${name}" cannot have a tournament, because two players cannot play it.`);
}

/** Refuses a move that is made out of turn, so that no author has to remember to. */
function inTurnOnly<State, Move, Options, Job>(
  game: Game<State, Move, Options, Job>,
): Game<State, Move, Options, Job>["step"] {
  return (state, move, context) => {
    const status = game.status(state);
    const toMove = isFinished(status) ? undefined : status.toMove;
    // A move from a deadline or a worker job has the placeholder player `SOMEONE`, and is allowed on anyone's turn.
    return toMove === undefined || context.player === toMove || context.player === SOMEONE
      ? game.step(state, move, context)
      : refused(say.notYourTurn({ player: player(toMove) }));
  };
}

/** Makes a game to list in the `games` of `createParlour`. It throws if the definition cannot be used. */
export function defineGame<State, Move, Options = undefined, Job = never>(
  definition: GameDefinition<State, Move, Options, Job>,
): DefinedGame {
  requireUsable(definition);
  const { modes, catalogue } = definition;
  const newGame: Command<Move, Options> = isPlayableAlone(definition)
    ? { kind: "start" }
    : { kind: "open", terms: { pace: "live" }, opponents: [] };
  const grammar = alt<Word, Command<Move, Options>>(
    standardGrammar(definition, definition.options?.grammar),
    definition.grammar.map((move) => ({ kind: "move", move })),
  );
  const rules = gameCommand<State, Move, Options, Job, never>({
    ...definition,
    step: inTurnOnly(definition),
    // Parlour looks for hidden information only if `view.length` is 2. An author's default value for `viewer` would
    // make it 1, so the function is wrapped.
    view: (state, viewer) => definition.view(state, viewer),
    help: {
      examples: [],
      ...definition.help,
      quickStart: isPlayableAlone(definition) ? "start" : "open",
      quitLine: "quit",
      dailyLine: modes?.daily ? "daily" : undefined,
    },
    read: (line, _, typing) =>
      line === ""
        ? { kind: "read", command: { kind: "show", otherwise: newGame } }
        : readWith(grammar, line, typing),
    suggest: (line, _, typing) => completions(grammar, line, typing),
  });
  const translations = Object.entries(definition.translations ?? {}).map(([tag, patterns]) => [
    languageId(tag),
    withIds(catalogue, patterns),
  ]);
  return new DefinedGame({
    game: definition,
    rules,
    patterns: catalogue[PATTERNS],
    translations: Object.fromEntries(translations),
  });
}
