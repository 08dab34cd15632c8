import type { PlayerId } from "../kit/text.js";
import { say } from "../locales/en/parlour.js";
import { completions } from "../parser/complete.js";
import { alt, optional } from "../parser/parser.js";
import { type Grammar, match, oneOf, skipping, type Word } from "../parser/words.js";
import type { Definition, Reading, SomeGameCommand } from "./command.js";
import { playerName, readWith } from "./reading.js";

export const BOARD_STYLES = ["emoji", "words"] as const;

export const SOLO_STYLES = ["public", "private"] as const;

export interface Preferences {
  readonly timezone?: string;
  readonly boards?: (typeof BOARD_STYLES)[number];
}

export type ParlourCommand =
  | { readonly kind: "help"; readonly about?: SomeGameCommand }
  | { readonly kind: "stats"; readonly player?: PlayerId }
  | { readonly kind: "top"; readonly of: SomeGameCommand }
  | { readonly kind: "me"; readonly changes: Preferences }
  /** A game's line again, with leave to end the session that was in its way. */
  | { readonly kind: "replace"; readonly session: string; readonly line: string }
  | { readonly kind: "forget" }
  | { readonly kind: "forget confirmed" }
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
      .map((word) => ({ kind: word ? "forget confirmed" : "forget" })),
    match("me")
      .andThen(optional(skipping("boards", "board", "in", ":").andThen(oneOf(BOARD_STYLES))))
      .map((boards) => ({ kind: "me", changes: boards ? { boards } : {} })),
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
      {
        name: "me",
        description: say.commandMe(),
        options: [{ name: "boards", description: say.optionBoards(), type: "text", choices: BOARD_STYLES }],
      },
      { name: "stop", description: say.commandStop() },
      { name: "forget", description: say.commandForget() },
    ],
  };
}

export function parlourFor(games: readonly SomeGameCommand[]): Parlour {
  const grammar = grammarFor(games);
  return {
    definition: definitionFor(games),
    read(line: string): Reading<ParlourCommand> {
      const [, session, rest] = /^replace ([0-9a-z]+) (.+)$/s.exec(line) ?? [];
      return session && rest
        ? { kind: "read", command: { kind: "replace", session, line: rest } }
        : readWith(grammar, line);
    },
    suggest: (line) => completions(grammar, line),
  };
}
