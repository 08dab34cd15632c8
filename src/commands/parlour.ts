import type { PlayerId } from "../kit/text.js";
import { say } from "../locales/en/parlour.js";
import { completions } from "../parser/complete.js";
import { alt, optional } from "../parser/parser.js";
import { type Grammar, match, oneOf, skipping, type Word } from "../parser/words.js";
import type { Definition, Reading, SomeGameCommand } from "./command.js";
import { playerName, readWith } from "./reading.js";

export type ParlourCommand =
  | { readonly kind: "help"; readonly about?: SomeGameCommand }
  | { readonly kind: "stats"; readonly player?: PlayerId }
  | { readonly kind: "top"; readonly of: SomeGameCommand }
  | { readonly kind: "forget"; readonly confirmed: boolean }
  | { readonly kind: "stop" | "share" };

export interface Parlour {
  readonly definition: Definition;
  read(line: string): Reading<ParlourCommand>;
  suggest(line: string): readonly string[];
}

function grammarFor(games: readonly SomeGameCommand[]): Grammar<ParlourCommand> {
  const game = skipping("/").andThen(alt(...games.map((each) => match(each.game.name).as(each))));
  return alt<Word, ParlourCommand>(
    match("help")
      .andThen(optional(game))
      .map((about) => ({ kind: "help", about })),
    match("stats")
      .andThen(optional(playerName))
      .map((player) => ({ kind: "stats", player })),
    match("top")
      .andThen(game)
      .map((of) => ({ kind: "top", of })),
    match("forget")
      .andThen(optional(match("confirm").hidden()))
      .map((word) => ({ kind: "forget", confirmed: word !== undefined })),
    oneOf(["stop", "share"]).map((kind) => ({ kind })),
  );
}

function definitionFor(games: readonly SomeGameCommand[]): Definition {
  const game = {
    name: "game",
    description: say.optionGame(),
    type: "text",
    choices: games.map((each) => each.game.name),
  } as const;
  return {
    name: "parlour",
    description: say.command(),
    subcommands: [
      { name: "help", description: say.commandHelp(), options: [game] },
      {
        name: "stats",
        description: say.commandStats(),
        options: [{ name: "player", description: say.optionPlayer(), type: "player" }],
      },
      { name: "top", description: say.commandTop(), options: [{ ...game, required: true }] },
      { name: "stop", description: say.commandStop() },
      { name: "forget", description: say.commandForget() },
    ],
  };
}

export function parlourFor(games: readonly SomeGameCommand[]): Parlour {
  const grammar = grammarFor(games);
  return {
    definition: definitionFor(games),
    read: (line) => readWith(grammar, line),
    suggest: (line) => completions(grammar, line),
  };
}
