import type { Help } from "../commands/command.js";
import { gameCommand } from "../commands/define.js";
import { readWith } from "../commands/reading.js";
import { standardGrammar } from "../commands/standard-grammar.js";
import { type HasPatterns, PATTERNS } from "../kit/catalogue.js";
import type { Game } from "../kit/game.js";
import type { Text } from "../kit/text.js";
import { languageId } from "../locales/language.js";
import { withIds } from "../locales/translation.js";
import type { Command, Modes, OptionRules } from "../modes/rules.js";
import { completions } from "../parser/complete.js";
import { alt } from "../parser/parser.js";
import type { Grammar, Word } from "../parser/words.js";
import { DefinedGame } from "./defined-games.js";

/** A game's rules, with its words, the grammar of its moves and the modes that it wants. */
export interface GameDefinition<State, Move, Options = undefined, Job = never>
  extends Game<State, Move, Options, Job> {
  /** Every sentence that it says. */
  readonly catalogue: HasPatterns;
  /** Its sentences in Parlour's other languages, such as `de` or `pt-BR`, by name. Any that is left out stays English. */
  readonly translations?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Its `summary` also describes the slash command, so it has 100 characters at most. */
  readonly help: Pick<Help, "emoji" | "summary" | "rules"> & Partial<Pick<Help, "examples" | "starts">>;
  /** Reads its moves. Parlour itself reads `start`, `open`, `challenge`, `show`, `quit` and the lines of its modes. */
  readonly grammar: Grammar<Move>;
  /** Its `grammar` reads what follows `start`, `open` and `challenge`. */
  readonly options?: OptionRules<Options> & { readonly grammar: Grammar<Options> };
  readonly modes?: Modes<Options>;
  /** What players read for each `mode` and `best` in its scores, by id. */
  readonly labels?: Readonly<Record<string, Text>>;
}

/** A stamped button has 30 characters for the name and the stamp. */
const NAME = /^[a-z][a-z\d]{0,11}$/;

/** Throws one sentence if a definition cannot be used. Authors who write JavaScript have no type checker to tell them. */
function requireUsable({
  name,
  players,
  setup,
  status,
  leave,
}: GameDefinition<unknown, unknown, unknown, unknown>): void {
  if (!NAME.test(name) || name === "parlour" || name === "all") {
    throw new Error(
      `A game cannot be named "${name}": use up to 12 small letters and digits, and neither "parlour" nor "all".`,
    );
  }
  if (![players, setup, status, leave].every(Boolean)) {
    throw new Error(
      `The game "${name}" needs \`players\`, \`setup\`, \`status\` and \`leave\`: CHANGELOG.md says how to upgrade a game written for Parlour 2.0.`,
    );
  }
  if (
    players !== "channel" &&
    !(players.min >= 1 && players.min <= players.max && players.max <= MOST_PLAYERS)
  )
    throw new Error(
      `The \`players\` of "${name}" must be "channel", or a \`min\` and a \`max\` from 1 to ${MOST_PLAYERS}.`,
    );
}

/** A lobby's message names them all. */
const MOST_PLAYERS = 20;

/** Makes a game for `createParlour`'s `games`. */
export function defineGame<State, Move, Options = undefined, Job = never>(
  definition: GameDefinition<State, Move, Options, Job>,
): DefinedGame {
  requireUsable(definition);
  const { players, modes, catalogue } = definition;
  const isSolo = players === "channel" || players.min === 1;
  const opening: Command<Move, Options> = isSolo
    ? { kind: "start" }
    : { kind: "open", terms: { pace: "live" }, opponents: [] };
  const grammar = alt<Word, Command<Move, Options>>(
    standardGrammar(definition, definition.options?.grammar),
    definition.grammar.map((move) => ({ kind: "move", move })),
  );
  const rules = gameCommand<State, Move, Options, Job, never>({
    ...definition,
    help: {
      examples: [],
      ...definition.help,
      quickStart: isSolo ? "start" : "open",
      quitLine: "quit",
      dailyLine: modes?.daily ? "daily" : undefined,
    },
    read: (line, _, typing) =>
      line === ""
        ? { kind: "read", command: { kind: "show", otherwise: opening } }
        : readWith(grammar, line, typing),
    suggest: (line, _, typing) => completions(grammar, line, typing),
  });
  const translations = Object.entries(definition.translations ?? {}).map(([tag, patterns]) => [
    languageId(tag),
    withIds(catalogue, patterns),
  ]);
  return new DefinedGame({
    rules,
    patterns: catalogue[PATTERNS],
    translations: Object.fromEntries(translations),
  });
}
