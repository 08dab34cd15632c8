import type { PlayerId } from "../kit/text.js";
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
    description: "Which game",
    type: "text",
    choices: games.map((each) => each.game.name),
  } as const;
  return {
    name: "parlour",
    description: "Help, records and housekeeping",
    subcommands: [
      { name: "help", description: "See the games and how to play them", options: [game] },
      {
        name: "stats",
        description: "Results, bests and streaks in this server",
        options: [{ name: "player", description: "Whose, if not yours", type: "player" }],
      },
      { name: "top", description: "This server's leaderboard", options: [{ ...game, required: true }] },
      { name: "stop", description: "End every game in this channel (needs Manage Messages)" },
      { name: "forget", description: "Delete everything stored about you, in every server" },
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
