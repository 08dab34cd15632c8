import type { GameCommand, Help, Reading } from "../commands/command.js";
import { readWith } from "../commands/reading.js";
import { type HasPatterns, PATTERNS } from "../kit/catalogue.js";
import type { Context, Game, Result, Standing, Wait } from "../kit/game.js";
import {
  type Aside,
  type Asking,
  type Moved,
  type Refused,
  type Shown,
  type Started,
  shown,
  type Thinking,
} from "../kit/outcome.js";
import { noGame } from "../kit/prompts.js";
import { isAdmitted } from "../kit/seats.js";
import { type PlayerId, SOMEONE } from "../kit/text.js";
import { common } from "../locales/en/common.js";
import { languageId } from "../locales/language.js";
import { withIds } from "../locales/translation.js";
import { completions } from "../parser/complete.js";
import { alt } from "../parser/parser.js";
import { type Grammar, match, type Word } from "../parser/words.js";
import { DefinedGame } from "./defined-games.js";

export type GameContext = Pick<Context, "player" | "now" | "seed" | "mayControl" | "reachableSince" | "room">;

export type GameStanding = Omit<Standing, "daily">;

export type Outcome<State, Job = never> =
  Started<State> | Moved<State> | Shown<State> | Aside<State> | Thinking<Job> | Asking | Refused;

/** Every method is pure, and states, commands and jobs are plain JSON. */
export interface GameDefinition<State, Command, Job = never>
  extends Pick<
    Game<State, Command, Job>,
    "title" | "schema" | "view" | "rated" | "labels" | "worker" | "forfeit" | "commutes"
  > {
  /** Of its slash command: up to 12 small letters and digits. */
  readonly name: string;
  /** Every sentence that it says. */
  readonly catalogue: HasPatterns;
  /** Its sentences in Parlour's other languages, such as `de` or `pt-BR`, by name. Any that is left out stays English. */
  readonly translations?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Its `summary` also describes the slash command, so it has 100 characters at most. */
  readonly help: Omit<Help, "dailyLine">;
  /** Reads what follows the command's name. Parlour itself answers `show`, and an empty line. */
  readonly grammar: Grammar<Command>;
  /** `state` is that of the pressed board, or else of the game that the player last had here, which may be over. */
  step(state: State | undefined, command: Command, context: GameContext): Outcome<State, Job>;
  standing(state: State): GameStanding;
  /** What goes into the records. It is asked once, when the game ends. */
  results(state: State): readonly Result[];
  /** What a live game is waiting for, besides its players. */
  waiting?(state: State): Wait<Command, Job> | undefined;
}

/** A stamped button has 30 characters for the name and the stamp. */
const NAME = /^[a-z][a-z\d]{0,11}$/;
const SHOW = Symbol("show");

function rulesOf<State, Command, Job>(
  definition: GameDefinition<State, Command, Job>,
): GameCommand<State, Command | typeof SHOW, Job> {
  const { name, title, help } = definition;
  const grammar = alt<Word, Command | typeof SHOW>(match("show").as(SHOW), definition.grammar);
  const isLive = (state: State | undefined): boolean =>
    state !== undefined && !definition.standing(state).over;
  /** An onlooker's typed line leads to the channel's match, which they may see and not touch. */
  function ownState(state: State | undefined, player: PlayerId): State | undefined {
    if (state === undefined || player === SOMEONE) return state;
    return isAdmitted(definition.standing(state), player) ? state : undefined;
  }
  return {
    game: {
      ...definition,
      step(state, command, context) {
        if (command !== SHOW) return definition.step(ownState(state, context.player), command, context);
        return state === undefined ? noGame(title, name, help.quickStart) : shown();
      },
      commutes: (command) => command !== SHOW && definition.commutes?.(command) === true,
    },
    definition: {
      name,
      description: help.summary,
      options: [{ name: "line", description: common.optionLine(), type: "text" }],
    },
    help,
    read: (line, state, typing): Reading<Command | typeof SHOW> =>
      readWith(grammar, line || (isLive(state) ? "show" : help.quickStart), typing),
    suggest: (line, _, typing) => completions(grammar, line, typing),
  };
}

/** Makes a game for `createParlour`'s `games`. It throws one sentence if the name is no use. */
export function defineGame<State, Command, Job = never>(
  definition: GameDefinition<State, Command, Job>,
): DefinedGame {
  const { name, catalogue } = definition;
  if (!NAME.test(name) || name === "parlour" || name === "all") {
    throw new Error(
      `A game cannot be named "${name}": use up to 12 small letters and digits, and neither "parlour" nor "all".`,
    );
  }
  const translations = Object.fromEntries(
    Object.entries(definition.translations ?? {}).map(([tag, patterns]) => [
      languageId(tag),
      withIds(catalogue, patterns),
    ]),
  );
  return new DefinedGame({ rules: rulesOf(definition), patterns: catalogue[PATTERNS], translations });
}
