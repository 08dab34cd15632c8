import { say } from "../locales/en/match.js";
import { isPlayableAlone, limitsOf } from "../modes/challenge-state.js";
import type { Command, Rules } from "../modes/rules.js";
import { FIRST_MOVERS, type Terms } from "../modes/table-state.js";
import { PACES } from "../modes/turn-clock.js";
import { number } from "../parser/numbers.js";
import { alt, empty, many, optional } from "../parser/parser.js";
import { type Grammar, match, oneOf, skipping, type Word } from "../parser/words.js";
import type { Option } from "./command.js";
import { pageNumber, playerName } from "./reading.js";

type NoMove<Options> = Command<never, Options>;
type MatchCommand<Options> = Exclude<
  NoMove<Options>,
  { kind: "move" | "query" | "start" | "daily" | "past daily" | "show" }
>;

const optionsAndPace = <Options>(options: Grammar<Options>): Grammar<Terms<Options>> =>
  alt(
    oneOf(PACES).bind((pace) => optional(options).map((chosen) => ({ options: chosen, pace }))),
    optional(options).bind((chosen) =>
      optional(oneOf(PACES)).map((pace = "live") => ({ options: chosen, pace })),
    ),
  );

type Clause = Pick<Terms<never>, "first" | "rated">;

const firstMover = oneOf(FIRST_MOVERS).map((first): Clause => ({ first }));
const isRated = alt<Word, Clause>(
  match("yes", "true").as({ rated: true }),
  match("no", "false").as({ rated: false }),
);
const labelled = alt<Word, Clause>(
  match("first").andThen(skipping(":")).andThen(firstMover),
  match("rated")
    .andThen(skipping(":"))
    .andThen(optional(isRated))
    .map((clause = { rated: true }) => clause),
  match("unrated").as({ rated: false }),
);
/** The values may also be typed without their labels, as in `me no`. */
const unlabelled = alt(firstMover.skip(skipping("first")), isRated).hidden();

/** Parses a game's own options, the pace, `first` and `rated`. The game's options get the first try at a bare word. */
export const termsGrammar = <Options>(options: Grammar<Options>): Grammar<Terms<Options>> =>
  many(labelled).bind((before) =>
    optionsAndPace(options).bind((terms) =>
      many(alt(labelled, unlabelled)).map((after) => Object.assign({}, terms, ...before, ...after)),
    ),
  );

/** The slash options for `first` and `rated`. They go after a game's own options and the pace. */
export const CHALLENGE_OPTIONS: readonly Option[] = [
  { name: "first", description: say.optionFirst(), type: "text", named: true, choices: FIRST_MOVERS },
  { name: "rated", description: say.optionRated(), type: "text", named: true, choices: ["yes", "no"] },
];

const opponents = playerName.bind((first) => many(playerName).map((others) => [first, ...others]));

/**
 * Parses `resign` or `quit`. Buttons send `resign ask`, which asks for confirmation, because a button is easy to press
 * by accident.
 */
export const leaving: Grammar<NoMove<never>> = match("resign", "quit")
  .andThen(optional(match("ask").hidden()))
  .map((ask) => ({ kind: ask ? "ask to leave" : "leave" }));

/** Parses `history [player]`, for a game whose results have a `history`. */
export const historyGrammar: Grammar<NoMove<never>> = match("history")
  .andThen(optional(playerName))
  .bind((player) => pageNumber.map((page = 1) => ({ kind: "history", player, page })));

export function matchGrammar<Options>(terms: Grammar<Terms<Options>>): Grammar<MatchCommand<Options>> {
  return alt<Word, MatchCommand<Options>>(
    match("challenge").andThen(
      alt(
        opponents.bind((named) =>
          terms.map((chosen) => ({ kind: "open", terms: chosen, opponents: named }) as const),
        ),
        // The other order, as in "challenge 8x7 @ann". Discord's user menu sends this, because the chosen player is
        // appended to the menu's command text.
        terms
          .hidden()
          .bind((chosen) =>
            opponents.map((named) => ({ kind: "open", terms: chosen, opponents: named }) as const),
          ),
      ),
    ),
    match("open")
      .andThen(terms)
      .map((chosen) => ({ kind: "open", terms: chosen, opponents: [] })),
    match("games")
      .andThen(optional(number.hidden()))
      .map((page = 1) => ({ kind: "games", page })),
    match("show")
      .andThen(playerName)
      .atomic()
      .map((player) => ({ kind: "watch", player })),
    match("rematch").as({ kind: "rematch" }),
    oneOf(["accept", "join"]).hidden().as({ kind: "join" }),
    oneOf(["decline", "cancel", "begin", "leave"])
      .hidden()
      .map((kind) => ({ kind })),
    match("board").hidden().as({ kind: "own board" }),
  );
}

/**
 * Parses the commands that Parlour provides for every game, such as `start`, `show` and `quit`. Which are included
 * depends on the game's number of players and its modes. A game's own grammar adds the moves.
 */
export function standardGrammar<Options>(
  rules: Pick<Rules<unknown, unknown, Options>, "players" | "modes">,
  options: Grammar<Options> = empty(),
): Grammar<NoMove<Options>> {
  const { modes } = rules;
  const terms = termsGrammar(options);
  const start = match("start", "new");
  const solo = optional(options).map((chosen): NoMove<Options> => ({ kind: "start", options: chosen }));
  const daily: Grammar<NoMove<Options>> = modes?.daily ? match("daily").as({ kind: "daily" }) : empty();
  return alt<Word, NoMove<Options>>(
    // A game that needs opponents accepts `start` for its lobby, but suggests only `open` and `challenge`.
    isPlayableAlone(rules) ? start.andThen(alt(daily, solo)) : start.hidden().as({ kind: "begin" }),
    daily,
    limitsOf(rules).most > 1 ? matchGrammar(terms) : empty(),
    // Races and tournaments have their own parsers. Their names are here for error messages and autocomplete.
    oneOf((["race", "tournament"] as const).filter((mode) => modes?.[mode])).andThen(empty()),
    match("show").as({ kind: "show" }),
    leaving,
  );
}
