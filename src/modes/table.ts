import type { ActivityContext, Reminder } from "../kit/activity.js";
import type { Context, Outcome } from "../kit/game.js";
import { type Moved, moved, type Ping, type Shown, shown } from "../kit/outcome.js";
import { pingFor } from "../kit/prompts.js";
import { type PlayerId, player, SOMEONE, time } from "../kit/text.js";
import { say } from "../locales/en/match.js";
import { afterOutages } from "./outages.js";
import type { Event, Rules, SomeRules } from "./rules.js";
import { isOver, playerToMove, stillPlaying, type Table } from "./table-state.js";
import { isRunning, newTurn, shownAt } from "./turn-clock.js";

/**
 * Resets the turn clock for the player who moves next. If someone else acted and the turn did not change, as
 * when a third player resigns, the clock keeps running.
 */
function withClock<State, Options>(
  rules: SomeRules<State, Options>,
  before: Table<State, Options>,
  after: Table<State, Options>,
  actor: PlayerId,
): Table<State, Options> {
  const { terms, clock, players, yetToMove = [] } = after;
  const next = playerToMove(rules, after);
  if (!terms || !clock || (next === playerToMove(rules, before) && next !== actor)) return after;
  return { ...after, clock: newTurn(terms.pace, yetToMove.includes(players.indexOf(next ?? SOMEONE))) };
}

/**
 * In a match at the "slow" pace, where a turn lasts days, pings the next player, or all the others if the game
 * has ended. Editing the board would notify nobody.
 */
function slowPing<State>(
  rules: SomeRules<State, unknown>,
  table: Table<State, unknown>,
  actor: PlayerId,
): Ping | undefined {
  const { title } = rules;
  if (table.terms?.pace !== "slow" || !table.clock) return undefined;
  const over = isOver(rules, table);
  const waiting = over ? stillPlaying(table) : [playerToMove(rules, table) ?? actor];
  return pingFor(
    waiting.filter((each) => each !== actor),
    (players) => (over ? say.pingOver : say.pingYourMove)({ players, title }),
  );
}

/** Passes a move to the game, and updates the move count and the turn clock if the game accepts it. */
export function makeMove<State, Move, Options, Job>(
  rules: Rules<State, Move, Options, Job, unknown>,
  table: Table<State, Options>,
  move: Move,
  context: Context<State>,
): Outcome<Table<State, Options>, Job> {
  const outcome = rules.step(table.state, move, context);
  const { player: actor } = context;
  if (outcome.kind === "refused" || outcome.kind === "thinking" || outcome.kind === "asking") return outcome;
  const quietly = outcome.state === undefined ? undefined : { ...table, state: outcome.state };
  if (outcome.kind === "aside") return { ...outcome, state: quietly };
  // At the faster paces the players are watching the board, so a match sends the game's pings only at the slow pace.
  const ping = table.terms && table.terms.pace !== "slow" ? undefined : outcome.ping;
  if (outcome.kind === "shown") return { ...outcome, ping, state: quietly };

  const after = {
    ...table,
    state: outcome.state,
    moves: table.moves + Number(actor !== SOMEONE),
    yetToMove: table.yetToMove?.filter((seat) => table.players[seat] !== actor),
  };
  return {
    ...outcome,
    state: withClock(rules, table, after, actor),
    ping: ping ?? slowPing(rules, after, actor),
  };
}

/** Takes a player out of the game. In a match the reason is saved, so that the board can state it. */
export function leave<State, Options>(
  rules: SomeRules<State, Options>,
  table: Table<State, Options>,
  who: PlayerId,
  why: "resigned" | "timeout",
  { now, seed }: Pick<Context, "now" | "seed">,
): Moved<Table<State, Options>> {
  const left = table.terms && [...(table.left ?? []), { seat: table.players.indexOf(who), why }];
  const after = { ...table, state: rules.leave(table.state, who, { now, seed }), left };
  return moved(withClock(rules, table, after, who), { ping: slowPing(rules, after, who) });
}

export const turnPing = ({ title }: SomeRules<unknown, unknown>, who: PlayerId): Ping => ({
  player: who,
  text: say.pingYourMove({ players: player(who), title }),
});

function loseOnTime<State, Options>(
  rules: SomeRules<State, Options>,
  table: Table<State, Options>,
  late: PlayerId,
  context: ActivityContext,
): Moved<Table<State, Options>> {
  const outcome = leave(rules, table, late, "timeout", context);
  // Tournament games send no ping here, because so many would push the standings out of view.
  const told = table.inTournament ? [] : stillPlaying(outcome.state);
  const ping = pingFor(told, (players) =>
    say.pingOutOfTime({ players, loser: player(late), title: rules.title }),
  );
  return { ...outcome, ping };
}

type Ticked<T> = Moved<T> | Shown<T> | Reminder<T>;

function tickRace<State, Options>(
  rules: SomeRules<State, Options>,
  table: Table<State, Options>,
  race: NonNullable<Table<State, Options>["race"]>,
  context: ActivityContext,
): Ticked<Table<State, Options>> {
  const extended = afterOutages(race, context);
  if (extended) return shown({}, { ...table, race: extended });
  const [racer = SOMEONE] = table.players;
  return leave(rules, { ...table, race: { ...race, outOfTime: true } }, racer, "timeout", context);
}

/**
 * Handles the timer events: the low-time reminder is due, time has run out, or Discord has accepted the board
 * and so the turn clock can start.
 */
export function tick<State, Options>(
  rules: SomeRules<State, Options>,
  table: Table<State, Options>,
  event: Event,
  context: ActivityContext,
): Ticked<Table<State, Options>> {
  const { clock, terms, race } = table;
  if (race && event.kind === "time up") return tickRace(rules, table, race, context);
  const late = playerToMove(rules, table);
  if (!clock || !terms || late === undefined) return shown();
  if (event.kind === "shown")
    return shown({}, { ...table, clock: shownAt(clock, terms.pace, event.at, event.byPing) });
  if (!isRunning(clock)) return shown();
  if (event.kind === "remind") {
    const text = say.pingTimeShort({
      player: player(late),
      title: rules.title,
      deadline: time(clock.deadline),
    });
    return {
      kind: "reminder",
      state: { ...table, clock: { ...clock, reminded: true } },
      ping: { player: late, text },
    };
  }

  const extended = afterOutages(clock, context);
  if (extended === undefined) return loseOnTime(rules, table, late, context);
  if (extended.recheck !== undefined) return shown({}, { ...table, clock: { ...clock, ...extended } });
  // The player may have walked away during the outage, so the clock stays paused until Discord accepts a new board.
  const ping = table.inTournament ? undefined : turnPing(rules, late);
  const paused = { ...table, clock: { left: extended.deadline - extended.since } };
  return moved(paused, { say: say.moreTime(), ping });
}
