import type { PlayerId } from "../kit/text.js";
import { say as bans } from "../locales/en/bans.js";
import { say as myGames } from "../locales/en/my-games.js";
import { say } from "../locales/en/parlour.js";
import { completions } from "../parser/complete.js";
import { number } from "../parser/numbers.js";
import { alt, optional } from "../parser/parser.js";
import type { Typing } from "../parser/vocabulary.js";
import { type Grammar, match, oneOf, skipping, type Word } from "../parser/words.js";
import {
  BOARD_STYLES,
  CHALLENGE_CHOICES,
  DIGEST_CHOICES,
  HOUR_CHOICES,
  LANGUAGE_CHOICES,
  type PlayerChoices,
  playerChoices,
  type ServerChoices,
  SOLO_STYLES,
  serverChoices,
  zoneCompletions,
} from "./choices.js";
import type { Definition, Reading, SomeGameCommand } from "./command.js";
import { GAME_OPTION } from "./names.js";
import { pageNumber, playerName, readWith } from "./reading.js";

export const EVERY_GAME = "all";

export interface Reset {
  readonly kind: "reset";
  /** The game whose records are to be reset. If it is absent, every game's records are reset. */
  readonly of?: SomeGameCommand;
  readonly player?: PlayerId;
  /**
   * How many resets the server had had when the confirmation button was shown. Only that button sets it. If another
   * reset has happened since, the numbers differ and the button does nothing.
   */
  readonly confirmed?: number;
}

/** `/parlour stop`, which asks which running games to end, or the press of a button that answers that question. */
export interface Stop {
  readonly kind: "stop";
  readonly answer?:
    | { readonly choice: "game"; readonly session: string }
    | { readonly choice: "all" | "none"; readonly question: string }
    | { readonly choice: "page"; readonly question: string; readonly page: number };
}

export type BanCommand =
  | { readonly kind: "ban" | "unban"; readonly player: PlayerId }
  | { readonly kind: "bans"; readonly page?: number };

const HELP_TOPICS = ["rules", "commands", "tournaments"] as const;

export interface HelpRequest {
  readonly kind: "help";
  readonly about?: SomeGameCommand;
  readonly topic?: (typeof HELP_TOPICS)[number];
  /** Which page of the topic to show, counted from 1. */
  readonly page?: number;
}

export type ParlourCommand =
  | HelpRequest
  | { readonly kind: "stats"; readonly player?: PlayerId; readonly page?: number }
  | { readonly kind: "today"; readonly page?: number }
  | { readonly kind: "top"; readonly of: SomeGameCommand; readonly page?: number }
  | { readonly kind: "games"; readonly page?: number }
  | { readonly kind: "me"; readonly choices: PlayerChoices }
  | { readonly kind: "settings"; readonly choices: ServerChoices }
  | Reset
  | BanCommand
  | Stop
  /**
   * Runs the command `line` again after the player has said yes to a question about `session`: whether a new game may
   * end it, or whether to take a hint in it.
   */
  | { readonly kind: "replace"; readonly session: string; readonly line: string }
  /** Runs the command `line` in the saved game `session`, even if typing that command would reach a different game. */
  | { readonly kind: "resume"; readonly session: string; readonly line: string }
  | { readonly kind: "forget" }
  | { readonly kind: "forget confirmed" }
  | { readonly kind: "week" | "privacy" | "share" | "menu" };

export interface ParlourGrammar {
  readonly definition: Definition;
  read(line: string, typing?: Typing): Reading<ParlourCommand>;
  suggest(line: string): readonly string[];
}

function grammarFor(games: readonly SomeGameCommand[]): Grammar<ParlourCommand> {
  const game = skipping("/").andThen(alt(...games.map((each) => match(each.game.name).as(each))));
  const topic = oneOf(HELP_TOPICS).bind((topic) => optional(number).map((page) => ({ topic, page })));
  return alt<Word, ParlourCommand>(
    match("help")
      .andThen(optional(alt(game, match(EVERY_GAME).hidden().as(undefined))))
      .bind((about) => optional(topic.hidden()).map((chosen) => ({ kind: "help", about, ...chosen }))),
    match("stats")
      .andThen(optional(playerName))
      .bind((player) => pageNumber.map((page) => ({ kind: "stats", player, page }))),
    match("today")
      .andThen(pageNumber)
      .map((page) => ({ kind: "today", page })),
    match("top")
      .andThen(game)
      .bind((of) => pageNumber.map((page) => ({ kind: "top", of, page }))),
    oneOf(["ban", "unban"]).bind((kind) => playerName.map((player) => ({ kind, player }))),
    match("bans")
      .andThen(pageNumber)
      .map((page) => ({ kind: "bans", page })),
    match("forget")
      .andThen(optional(match("confirm").hidden()))
      .map((word) => ({ kind: word ? "forget confirmed" : "forget" })),
    match("games")
      .andThen(optional(number.hidden()))
      .map((page) => ({ kind: "games", page })),
    match("me")
      .andThen(playerChoices)
      .map((choices) => ({ kind: "me", choices })),
    match("settings")
      .andThen(serverChoices)
      .map((choices) => ({ kind: "settings", choices })),
    match("reset")
      .andThen(alt(game, match(EVERY_GAME).as(undefined)))
      .bind((of) =>
        optional(playerName).bind((player) =>
          optional(match("confirm").hidden().andThen(number)).map((confirmed) => ({
            kind: "reset",
            of,
            player,
            confirmed,
          })),
        ),
      ),
    oneOf(["week", "privacy", "stop", "share", "menu"]).map((kind) => ({ kind })),
  );
}

export function definitionFor(games: readonly SomeGameCommand[]): Definition {
  const game = {
    name: GAME_OPTION,
    description: say.optionGame(),
    type: "text",
    choices: games.map((each) => each.game.name),
  } as const;
  const timezone = {
    name: "timezone",
    description: say.optionTimezone(),
    type: "text",
    named: true,
  } as const;
  const player = { name: "player", type: "player", required: true } as const;
  const language = { name: "language", type: "text", named: true, choices: LANGUAGE_CHOICES } as const;
  return {
    name: "parlour",
    description: say.command(),
    subcommands: [
      {
        name: "help",
        description: say.commandHelp(),
        options: [
          game,
          { name: "topic", description: say.optionTopic(), type: "text", choices: HELP_TOPICS },
        ],
      },
      { name: "games", description: myGames.command() },
      { name: "today", description: say.commandToday() },
      { name: "week", description: say.commandWeek() },
      {
        name: "stats",
        description: say.commandStats(),
        options: [{ name: "player", description: say.optionPlayer(), type: "player" }],
      },
      {
        name: "top",
        description: say.commandTop(),
        options: [
          { ...game, required: true },
          { name: "page", description: say.optionPage(), type: "integer", named: true },
        ],
      },
      {
        name: "me",
        description: say.commandMe(),
        options: [
          timezone,
          { ...language, description: say.optionOwnLanguage() },
          { name: "boards", description: say.optionBoards(), type: "text", choices: BOARD_STYLES },
          {
            name: "challenges",
            description: say.optionChallenges(),
            type: "text",
            named: true,
            choices: CHALLENGE_CHOICES,
          },
        ],
      },
      {
        name: "settings",
        description: say.commandSettings(),
        options: [
          { name: "digest", description: say.optionDigest(), type: "text", choices: DIGEST_CHOICES },
          timezone,
          { ...language, description: say.optionServerLanguage() },
          { name: "solo", description: say.optionSolo(), type: "text", choices: SOLO_STYLES },
          {
            name: "hour",
            description: say.optionHour(),
            type: "integer",
            named: true,
            choices: HOUR_CHOICES,
          },
          { name: "ping", description: say.optionPing(), type: "role", named: true },
        ],
      },
      {
        name: "reset",
        description: say.commandReset(),
        options: [
          { ...game, required: true, choices: [...game.choices, EVERY_GAME] },
          { name: "player", description: say.optionResetPlayer(), type: "player" },
        ],
      },
      {
        name: "ban",
        description: bans.commandBan(),
        options: [{ ...player, description: bans.optionBan() }],
      },
      {
        name: "unban",
        description: bans.commandUnban(),
        options: [{ ...player, description: bans.optionUnban() }],
      },
      { name: "bans", description: bans.commandBans() },
      { name: "stop", description: say.commandStop() },
      { name: "menu", description: say.commandMenu() },
      { name: "privacy", description: say.commandPrivacy() },
      { name: "forget", description: say.commandForget() },
    ],
  };
}

/**
 * Parses the `replace`, `resume` and `stop` commands that buttons and menus send. They contain session ids, which the
 * usual grammar could misread as numbers or keywords, so regular expressions are used.
 */
function pressedCommand(line: string): ParlourCommand | undefined {
  const [, kind, session, rest] = /^(replace|resume) ([0-9a-z]+) (.+)$/s.exec(line) ?? [];
  if ((kind === "replace" || kind === "resume") && session && rest) return { kind, session, line: rest };
  const [, choice, id = "", page = "0"] = /^stop (\w+) ([0-9a-z]+)(?: (\d{1,3}))?$/.exec(line) ?? [];
  if (choice === "game") return { kind: "stop", answer: { choice, session: id } };
  if (choice === "page") return { kind: "stop", answer: { choice, question: id, page: Number(page) } };
  return choice === "all" || choice === "none"
    ? { kind: "stop", answer: { choice, question: id } }
    : undefined;
}

export function parlourFor(games: readonly SomeGameCommand[]): ParlourGrammar {
  const grammar = grammarFor(games);
  return {
    definition: definitionFor(games),
    read(line: string, typing?: Typing): Reading<ParlourCommand> {
      const command = pressedCommand(line);
      return command ? { kind: "read", command } : readWith(grammar, line, typing);
    },
    suggest: (line) => zoneCompletions(line) ?? completions(grammar, line),
  };
}

export const definitionsOf = (games: readonly SomeGameCommand[]): Definition[] => [
  ...games.map(({ definition }) => definition),
  definitionFor(games),
];
