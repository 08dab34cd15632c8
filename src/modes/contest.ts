import type { Activity, ActivityContext, ActivityOutcome } from "../kit/activity.js";
import type { BoutNews, Contest } from "../kit/contest.js";
import { type Moved, moved, shown, started } from "../kit/outcome.js";
import { gameOver, noGame } from "../kit/prompts.js";
import type { PlayerId } from "../kit/text.js";
import {
  closed,
  closesAt,
  isGathering,
  type Limits,
  type Lobby,
  type LobbyCommand,
  openLobby,
  participantsOf,
  stepLobby,
  whyNotHere,
} from "./lobby.js";
import type { SessionState } from "./rules.js";
import { scheduleFor, type When } from "./schedule.js";
import { checkSchedule } from "./scheduled-start.js";
import { pagesOfRows, type StandingsPage, showStandings } from "./standings.js";

// Races and tournaments are contests. A contest gathers entrants in a lobby, and then has the host run games for them.
// Each of those games is called a bout, and has a session of its own.

/** The latest saved state of one of the games in a race or tournament. */
export type News = BoutNews<SessionState<unknown, unknown>>;

export type ContestCommand<Terms> =
  | LobbyCommand
  | { readonly kind: "new"; readonly terms: Terms; readonly when?: When }
  | { readonly kind: "show" }
  | { readonly kind: "standings"; readonly page?: number }
  /** Opens the player's own private board. */
  | { readonly kind: "board" }
  // Players cannot type these two. The host sends them when a deadline passes, and when one of the contest's games
  // changes.
  | { readonly kind: "deadline" }
  | { readonly kind: "news"; readonly news: readonly News[] };

/** What differs between a race and a tournament. `Terms` is what the organiser chooses when opening one. */
export interface ContestRules<State, Terms>
  extends Pick<Activity<State, ContestCommand<Terms>>, "title" | "schema" | "upgrade" | "view" | "needs">,
    Omit<Contest<State, never>, "hear" | "expel" | "onlyReads"> {
  /** The name of the subcommand. Players' records also count their wins of such contests under this id. */
  readonly kind: "race" | "tournament";
  open(terms: Terms, lobby: Lobby): State;
  /**
   * The command text that opens another contest with the same settings or, with no state, with the default
   * settings.
   */
  lineFor(state?: State): string;
  limits(state: State): Limits;
  /** Updates the rest of the state after a lobby command. For example, it makes the first pairings after Start. */
  afterLobbyChange(
    state: State,
    change: Moved<Lobby>,
    command: LobbyCommand,
    context: ActivityContext,
  ): Moved<State>;
  /** The full standings, as `reader` sees them in private. They are undefined until the start. */
  standings(state: State, reader: PlayerId): readonly StandingsPage[] | undefined;
  openBoard?(state: State, player: PlayerId): ActivityOutcome<State>;
  /** The time at which the host should next call `atDeadline`, once the contest has started. */
  deadline(state: State): number | undefined;
  atDeadline(state: State, context: ActivityContext): ActivityOutcome<State>;
  /** Updates the contest from the latest states of its games. The host may report the same states more than once. */
  hear(state: State, news: readonly News[], now: number): ActivityOutcome<State>;
  isOver(state: State): boolean;
  /** The players whose records count this contest as a win. */
  champions(state: State): readonly PlayerId[];
}

/**
 * Builds the `Activity` that the host runs for a game's races or tournaments, adding the lobby commands that
 * both share.
 */
export function contestActivity<State extends { readonly lobby: Lobby }, Terms>(
  game: string,
  rules: ContestRules<State, Terms>,
): Activity<State, ContestCommand<Terms>> {
  const { kind, title, schema, upgrade, view, needs, bouts, wanted, departed, ownView } = rules;
  const name = `${game} ${kind}`;

  function open(terms: Terms, when: When | undefined, context: ActivityContext): ActivityOutcome<State> {
    const schedule = when && scheduleFor(when, context);
    if (schedule && "why" in schedule) return schedule;
    return started(rules.open(terms, { ...openLobby(context), schedule }));
  }

  function atDeadline(state: State, context: ActivityContext): ActivityOutcome<State> {
    const { schedule } = state.lobby;
    if (!isGathering(state.lobby)) return rules.atDeadline(state, context);
    if (schedule === undefined) return closed(state, "idle");
    return checkSchedule(state, schedule, rules.limits(state), context, (lobby) =>
      rules.afterLobbyChange(state, moved(lobby), { kind: "start" }, context),
    );
  }

  function step(
    state: State | undefined,
    command: ContestCommand<Terms>,
    context: ActivityContext,
  ): ActivityOutcome<State> {
    if (command.kind === "new") return whyNotHere(context) ?? open(command.terms, command.when, context);
    if (state === undefined) return noGame(title, name, rules.lineFor());
    if (command.kind === "show") return shown();
    if (command.kind === "standings") {
      const pages =
        rules.standings(state, context.player) ?? pagesOfRows(state.lobby.entrants, context.player);
      return showStandings(title, pages, context.player, command.page);
    }
    if (rules.isOver(state)) return gameOver(name, rules.lineFor(state));
    if (command.kind === "board") return rules.openBoard?.(state, context.player) ?? shown();
    if (command.kind === "news") return rules.hear(state, command.news, context.now);
    if (command.kind === "deadline") return atDeadline(state, context);

    const change = stepLobby(state.lobby, command, context, rules.limits(state));
    if (change.kind !== "moved") return change;
    // The bot may have lost its permission to post since the lobby was opened.
    const refusal = command.kind === "start" ? whyNotHere(context) : undefined;
    return refusal ?? rules.afterLobbyChange(state, change, command, context);
  }

  return {
    name,
    title,
    schema,
    upgrade,
    view,
    needs,
    step,
    standing: (state) => ({
      over: rules.isOver(state),
      seats: "anyone",
      participants: participantsOf(state.lobby),
      hold: "firm",
      scheduled: state.lobby.schedule && (isGathering(state.lobby) ? "upcoming" : "started"),
    }),
    results: (state) => rules.champions(state).map((player) => ({ player, outcome: "won", title: kind })),
    waiting(state) {
      const { lobby } = state;
      const until = isGathering(lobby) ? (lobby.schedule?.check ?? closesAt(lobby)) : rules.deadline(state);
      return until === undefined ? undefined : { until, command: { kind: "deadline" } };
    },
    forfeit: { kind: "forfeit" },
    // The message with the scores changes often, and its buttons mean the same on an outdated copy.
    allowedOnStaleBoard: () => true,
    contest: {
      bouts,
      wanted,
      departed,
      ownView,
      hear: (news: readonly News[]) => ({ kind: "news", news }),
      expel: { kind: "expel" },
      onlyReads: (command) => command.kind === "standings" || (command.kind === "board" && !!ownView),
    },
  };
}
