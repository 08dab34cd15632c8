import { z } from "zod";
import type { Activity, ActivityWait, Standing } from "../kit/activity.js";
import { isFinished } from "../kit/game.js";
import type { PlayerId } from "../kit/text.js";
import { say as race } from "../locales/en/race.js";
import { say as tournament } from "../locales/en/tournament.js";
import { challengeStanding } from "./challenge.js";
import { challengeSchema, expiresAt, isPlayableAlone, limitsOf } from "./challenge-state.js";
import { challengeView } from "./challenge-view.js";
import { dueAt } from "./outages.js";
import { dailyScoreOf, resultsOf } from "./results.js";
import type { AnyRules, Command, Event, Rules, SessionState } from "./rules.js";
import { Stepper } from "./step.js";
import { turnPing } from "./table.js";
import { type AnyTable, playerToMove, stillPlaying, type Table, tableSchema } from "./table-state.js";
import { hasSecrets, shareText, tableView } from "./table-view.js";
import { whyUnrated } from "./terms.js";
import { clockWait, isRunning } from "./turn-clock.js";

function tableStanding(rules: AnyRules, table: AnyTable): Standing {
  const { terms, clock, day, race: timer } = table;
  const status = rules.status(table.state);
  const [over, toMove] = [isFinished(status), playerToMove(rules, table)];
  // A player who leaves a timed match stops counting as one of its players, so that they can start another game. In the
  // terminal there is no clock, and everyone still counts because one account types for all the players.
  const seats = over || !clock ? table.players : stillPlaying(table);
  const hasTurns = !isFinished(status) && status.toMove !== undefined;
  return {
    over,
    seats: rules.players === "channel" && day === undefined ? "anyone" : seats,
    toMove,
    hold: terms || timer || hasTurns ? "firm" : undefined,
    played: (status.moves ?? table.moves) > 0,
    secrets: hasSecrets(rules, table),
    daily: day,
    hinted: status.hinted,
    inRun: status.inRun,
    match: terms !== undefined,
    slow: clock !== undefined && terms?.pace === "slow",
    unrated: terms === undefined || whyUnrated(rules, terms) !== undefined,
    unshown: toMove !== undefined && clock && !isRunning(clock) ? turnPing(rules, toMove) : undefined,
  };
}

/**
 * What a game in progress is waiting for: its worker job if it has one, or else the earliest of the game's own
 * deadline, the turn clock and the end of its race.
 */
function tableWait<State, Move, Options, Job>(
  rules: Rules<State, Move, Options, Job, unknown>,
  table: Table<State, Options>,
): ActivityWait<Command<Move, Options, never> | Event, Job> | undefined {
  const { clock, terms, race: timer } = table;
  const status = rules.status(table.state);
  const own = isFinished(status) ? undefined : status.wait;
  if (own && "job" in own) return { ...own, commandFor: (move: Move) => ({ kind: "move", move }) };
  const deadlines = [
    own && { ...own, command: { kind: "move", move: own.command } as const },
    clock && terms && playerToMove(rules, table) !== undefined ? clockWait(clock, terms.pace) : undefined,
    timer && { until: dueAt(timer), command: { kind: "time up" } as const },
  ].flatMap((wait) => (wait && "until" in wait ? wait : []));
  return deadlines.sort((a, b) => a.until - b.until)[0];
}

/**
 * Adds a list of players to a state that Parlour 2.0 saved without one. It is used for a game that has no
 * `upgrade` of its own.
 */
function tableForOldState(rules: AnyRules, saved: unknown, members: readonly PlayerId[]): AnyTable {
  const state = rules.schema.parse(saved);
  const status = rules.status(state);
  const named = isFinished(status) ? status.ranking.flat() : [status.toMove ?? []].flat();
  // `members` omits a player who has not moved yet, so the players of a multiplayer game are taken from the Discord ids
  // in its state.
  const ids = isPlayableAlone(rules) ? null : JSON.stringify(state).match(/(?<=")\d{17,20}(?=")/g);
  const players = [...new Set([...(ids ?? members), ...named])].slice(0, limitsOf(rules).most);
  // Parlour 2.0 had no turn clock for these games, so none is added in the middle of play.
  const terms = players.length > 1 ? ({ pace: "live" } as const) : undefined;
  return { kind: "table", players, state, moves: 1, terms };
}

/** Wraps a game's rules in the `Activity` that the host runs, adding lobbies, the turn clock, rematches and dailies. */
export function activityOf<State, Move, Options, Job, Query>(
  rules: Rules<State, Move, Options, Job, Query>,
): Activity<SessionState<State, Options>, Command<Move, Options, Query> | Event, Job> {
  const { name, title, labels, worker, modes, options } = rules;
  return {
    name,
    title,
    labels: {
      ...labels,
      ...(modes?.race && { race: race.won() }),
      ...(modes?.tournament && { tournament: tournament.titles() }),
    },
    worker,
    rated: modes?.rated,
    hasOpponents: rules.players !== "channel" && rules.players.max > 1,
    schema: z.union([tableSchema(rules.schema, options?.schema), challengeSchema(options?.schema)]),
    upgrade: (saved, members) => rules.upgrade?.(saved) ?? tableForOldState(rules, saved, members),
    step: (session, command, context) => new Stepper(rules, context).step(session, command),
    view: (session, now, viewer) =>
      session.kind === "table" ? tableView(rules, session, now, viewer) : challengeView(rules, session),
    standing: (session) =>
      session.kind === "table" ? tableStanding(rules, session) : challengeStanding(rules, session),
    results: (session) => (session.kind === "table" ? resultsOf(rules, session) : []),
    waiting(session) {
      if (session.kind === "table") return tableWait(rules, session);
      const until = expiresAt(session);
      return until === undefined ? undefined : { until, command: { kind: "time up" } };
    },
    forfeit: { kind: "leave" },
    posted: (at, byPing) => ({ kind: "shown", at, byPing }),
    needs(command, session) {
      if (command.kind === "games") return { kind: "matches" };
      if (command.kind === "history") return { kind: "history", player: command.player };
      if (command.kind === "watch") return { kind: "matches", player: command.player };
      const needsOwnGames =
        command.kind === "move"
          ? session?.kind === "table" && rules.needsOtherGames?.(command.move, session.state)
          : ["query", "past daily", "open", "rematch"].includes(command.kind);
      return needsOwnGames ? { kind: "own games" } : undefined;
    },
    // Several people may press Join at once. The first press changes the board, and the others must still count.
    allowedOnStaleBoard: (command) =>
      command.kind === "move"
        ? rules.allowedOnStaleBoard?.(command.move) === true
        : ["join", "decline", "begin", "own board"].includes(command.kind),
    dailyResult: (session) =>
      session.kind === "table"
        ? { score: dailyScoreOf(rules, session), shareText: shareText(rules, session) }
        : undefined,
  };
}
