import type { Activity, ActivityContext, ActivityOutcome } from "../kit/activity.js";
import type { BoutNews, Contest } from "../kit/contest.js";
import { type Moved, shown, started } from "../kit/outcome.js";
import { gameOver, noGame } from "../kit/prompts.js";
import type { PlayerId } from "../kit/text.js";
import {
  idleWait,
  type Limits,
  type Lobby,
  type LobbyCommand,
  openLobby,
  participantsOf,
  stepLobby,
  whyNotHere,
} from "./lobby.js";
import type { Sitting } from "./rules.js";

// Races and tournaments are contests. A contest gathers entrants in a lobby, and then has the host run games for them.
// Each of those games is called a bout, and has a session of its own.

/** The latest saved state of one bout. */
export type News = BoutNews<Sitting<unknown, unknown>>;

export type ContestCommand<Terms> =
  | LobbyCommand
  | { readonly kind: "new"; readonly terms: Terms }
  /** Opens the player's own bout, in a contest whose bouts are private. */
  | { readonly kind: "board" }
  // Players cannot type these two. The host sends them when a deadline passes, and when a bout changes.
  | { readonly kind: "deadline" }
  | { readonly kind: "news"; readonly news: readonly News[] };

/** What differs between a race and a tournament. `Terms` is what the organiser chooses when opening one. */
export interface ContestRules<State, Terms>
  extends Pick<Activity<State, ContestCommand<Terms>>, "title" | "schema" | "upgrade" | "view" | "recalls">,
    Omit<Contest<State, never>, "hear"> {
  /** The name of the subcommand, and the id under which the winners' titles are counted. */
  readonly kind: "race" | "tournament";
  open(terms: Terms, lobby: Lobby): State;
  /** What to type to open another contest on the same terms or, with no state, on the usual terms. */
  lineFor(state?: State): string;
  limits(state: State): Limits;
  /** Brings the contest into line with its lobby, after a command has changed the lobby. */
  afterLobbyChange(
    state: State,
    change: Moved<Lobby>,
    command: LobbyCommand,
    context: ActivityContext,
  ): Moved<State>;
  openBoard?(state: State, player: PlayerId): ActivityOutcome<State>;
  /** When `atDeadline` is next to be called, once the contest has started. */
  deadline(state: State): number | undefined;
  atDeadline(state: State, context: ActivityContext): ActivityOutcome<State>;
  /** Takes in the state of the bouts. The same news may come any number of times. */
  hear(state: State, news: readonly News[], now: number): ActivityOutcome<State>;
  isOver(state: State): boolean;
  /** The players who earn a title. */
  champions(state: State): readonly PlayerId[];
}

/** Makes an activity for the host out of one kind of contest at one game. */
export function contestActivity<State extends { readonly lobby: Lobby }, Terms>(
  game: string,
  rules: ContestRules<State, Terms>,
): Activity<State, ContestCommand<Terms>> {
  const { kind, title, schema, upgrade, view, recalls, bouts, wanted, departed } = rules;
  const name = `${game} ${kind}`;

  function step(
    state: State | undefined,
    command: ContestCommand<Terms>,
    context: ActivityContext,
  ): ActivityOutcome<State> {
    if (command.kind === "new")
      return whyNotHere(context) ?? started(rules.open(command.terms, openLobby(context)));
    if (state === undefined) return noGame(title, name, rules.lineFor());
    if (command.kind === "show") return shown();
    if (rules.isOver(state)) return gameOver(name, rules.lineFor(state));
    if (command.kind === "board") return rules.openBoard?.(state, context.player) ?? shown();
    if (command.kind === "news") return rules.hear(state, command.news, context.now);
    if (command.kind === "deadline") return rules.atDeadline(state, context);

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
    recalls,
    step,
    standing: (state) => ({
      over: rules.isOver(state),
      seats: "anyone",
      participants: participantsOf(state.lobby),
      hold: "firm",
    }),
    results: (state) => rules.champions(state).map((player) => ({ player, outcome: "won", title: kind })),
    waiting(state) {
      const until = rules.deadline(state);
      return until === undefined ? idleWait(state.lobby) : { until, command: { kind: "deadline" } };
    },
    forfeit: { kind: "forfeit" },
    // The standings change often, and none of their buttons depends on what they showed.
    allowedOnStaleBoard: () => true,
    contest: { bouts, wanted, departed, hear: (news: readonly News[]) => ({ kind: "news", news }) },
  };
}
