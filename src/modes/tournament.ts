import type { Activity, ActivityContext, ActivityOutcome, ActivityWait, Result } from "../kit/activity.js";
import type { Bout, BoutNews, Contest, Verdict } from "../kit/contest.js";
import { type Moved, moved, shown, started } from "../kit/outcome.js";
import { gameOver, noGame } from "../kit/prompts.js";
import { player, type Text } from "../kit/text.js";
import { DAY, MINUTE } from "../kit/time.js";
import { say } from "../locales/en/tournament.js";
import { nextPairing, pairArena, scoreArena, startArena, withdrawFromArena } from "./arena.js";
import { scoreKnockout, startKnockout, withdrawFromKnockout } from "./knockout.js";
import {
  idleWait,
  type LobbyCommand,
  openLobby,
  participantsOf,
  playerAt,
  stepLobby,
  whyNotHere,
  without,
} from "./lobby.js";
import { afterOutages } from "./outages.js";
import { opponentIn, type Pairing } from "./pairing.js";
import { placesOf } from "./results.js";
import type { AnyRules, Sitting } from "./rules.js";
import { isContested, isOver as isTableOver, newMatch, type Table } from "./table-state.js";
import {
  boutId,
  goneFrom,
  isOver,
  limitsOf,
  lineFor,
  type Play,
  presentIn,
  retiredIn,
  type Tournament,
  type TournamentTerms,
  tournamentSchema,
  winnersOf,
} from "./tournament-state.js";
import { introduction, tournamentView, victory } from "./tournament-view.js";
import { isRunning } from "./turn-clock.js";

type News = BoutNews<Sitting<unknown, unknown>>;

export type TournamentCommand =
  | LobbyCommand
  | { readonly kind: "new"; readonly terms: TournamentTerms }
  // No grammar makes these two.
  | { readonly kind: "pair" }
  | { readonly kind: "news"; readonly news: readonly News[] };

const LAPSED: Verdict = { lapsed: true };

const startPlay = ({ terms, lobby }: Tournament, { now, seed }: ActivityContext): Play =>
  terms.format === "arena"
    ? startArena(now + terms.minutes * MINUTE)
    : startKnockout(
        lobby.entrants.map(({ rating }) => rating),
        seed,
      );

/** Brings the pairings into line with who is there. To leave an arena is only to pause. */
function paired(tournament: Tournament, now: number): Tournament {
  const { lobby, play } = tournament;
  if (play === undefined || lobby.closed) return tournament;
  if (play.format === "knockout") {
    const knockout = { ...play, retired: retiredIn(tournament) };
    return { ...tournament, play: goneFrom(tournament).reduce(withdrawFromKnockout, knockout) };
  }
  const endsEarly = lobby.calledOff && !play.closing;
  const arena = endsEarly ? { ...play, closing: true, cutShort: true } : play;
  return { ...tournament, play: pairArena(arena, presentIn(tournament), now) };
}

/** Notes who won a game, if they won it on the board. */
function withVictor(tournament: Tournament, game: Pairing, winner: number): Tournament {
  const { victors, contested } = tournament;
  if (victors === undefined || !contested?.includes(game.number)) return tournament;
  return { ...tournament, victors: [...new Set([...victors, winner])] };
}

function scored(tournament: Tournament, game: Pairing, verdict: Verdict, now: number): Tournament {
  const { lobby, play } = tournament;
  if (play === undefined) return tournament;
  const absent = verdict.noShow ? game.sides[verdict.winner === 0 ? 1 : 0] : undefined;
  const noted =
    verdict.winner === undefined ? tournament : withVictor(tournament, game, game.sides[verdict.winner]);
  const next = absent === undefined ? noted : { ...noted, lobby: without(lobby, absent, now) };
  if (play.format === "arena") return { ...next, play: scoreArena(play, game.number, verdict, now) };
  // A no-show is gone, which loses them the whole tie whatever they won before.
  return absent === undefined
    ? { ...next, play: scoreKnockout(play, game.number, verdict) }
    : paired(next, now);
}

function movedTo(tournament: Tournament, said?: Text): Moved<Tournament> {
  const winners = winnersOf(tournament);
  const [first, ...others] = winners;
  const ping = first === undefined ? undefined : { player: first, others, text: victory(winners) };
  return moved(tournament, { say: said, ping });
}

const tableIn = (news: News | undefined): Table<unknown, unknown> | undefined =>
  news?.session?.state.kind === "table" ? news.session.state : undefined;

function verdictOf(rules: AnyRules, table: Table<unknown, unknown>): Verdict {
  const places = placesOf(rules, table);
  const [first = []] = places;
  if (first.length !== 1) return places.length === 0 ? LAPSED : {};
  const winner = first[0] === table.players[0] ? 0 : 1;
  const noShow = !isContested(table) && table.left?.some(({ why }) => why === "timeout");
  return noShow ? { winner, noShow } : { winner };
}

function verdictOn(
  rules: AnyRules,
  tournament: Tournament,
  { sides }: Pairing,
  news: News | undefined,
): Verdict | undefined {
  const { play } = tournament;
  // A game that its players have not seen is not under way, so it is dropped if it could no longer be paired.
  const isTooLate =
    (play?.format === "arena" && play.closing) || retiredIn(tournament).some((each) => sides.includes(each));
  if (news === undefined) return isTooLate ? LAPSED : undefined;
  const table = tableIn(news);
  if (table === undefined) return LAPSED;
  if (isTableOver(rules, table)) return verdictOf(rules, table);
  const hasBegun = table.moves > 0 || (table.clock !== undefined && isRunning(table.clock));
  return isTooLate && !hasBegun ? LAPSED : undefined;
}

/** An arena that has reached its end gets back any time that its players lost to an outage. */
function afterArenaOutages(tournament: Tournament, context: ActivityContext): Tournament {
  const { play, lobby } = tournament;
  if (play?.format !== "arena" || play.closing || context.now < (play.recheck ?? play.ends))
    return tournament;
  const extended = afterOutages({ since: play.since ?? lobby.started ?? 0, deadline: play.ends }, context);
  const { since, deadline: ends = play.ends, recheck } = extended ?? {};
  return { ...tournament, play: { ...play, since, ends, recheck } };
}

function hear(
  rules: AnyRules,
  before: Tournament,
  news: readonly News[],
  now: number,
): ActivityOutcome<Tournament> {
  if (before.play === undefined) return shown();
  const { games } = before.play;
  const newsOf = (game: Pairing): News | undefined => news.find(({ id }) => id === boutId(game));
  const contested = games.flatMap((game) => {
    const table = tableIn(newsOf(game));
    return table && isContested(table) ? game.number : [];
  });
  let heard: Tournament = { ...before, contested, boards: {} };
  for (const game of games) {
    const item = newsOf(game);
    const verdict = verdictOn(rules, before, game, item);
    const board = item?.session?.board;
    if (verdict) heard = scored(heard, game, verdict, now);
    else if (board) heard = { ...heard, boards: { ...heard.boards, [boutId(game)]: board } };
  }
  const after = paired(heard, now);
  const isUnchanged = (part: (each: Tournament) => unknown): boolean =>
    JSON.stringify(part(before)) === JSON.stringify(part(after));
  // A slow game can outlast the time for which an idle session is kept.
  if (now - after.lobby.touched >= DAY) return movedTo({ ...after, lobby: { ...after.lobby, touched: now } });
  if (!isUnchanged((each) => tournamentView(rules, each))) return movedTo(after);
  return shown({}, isUnchanged((each) => each) ? undefined : after);
}

function stepEntrants(
  before: Tournament,
  command: LobbyCommand,
  context: ActivityContext,
): ActivityOutcome<Tournament> {
  const outcome = stepLobby(before.lobby, command, context, limitsOf(before));
  if (outcome.kind !== "moved") return outcome;
  const objection = command.kind === "start" && whyNotHere(context);
  if (objection) return objection;
  const { now, player: who } = context;
  const entrant = before.lobby.entrants.findIndex((each) => each.player === who);
  let play = command.kind === "start" ? startPlay(before, context) : before.play;
  if (play?.format === "arena" && entrant >= 0 && command.kind === "forfeit")
    play = withdrawFromArena(play, entrant, now);
  const hasPaused = command.kind === "leave" && limitsOf(before).lateEntry;
  const after = paired({ ...before, lobby: outcome.state, play }, now);
  // A player who withdraws resigns their game, and no news will come of that.
  const resigned = after.play?.withdrawn.includes(entrant)
    ? before.play?.games.find(({ sides }) => sides.includes(entrant))
    : undefined;
  return movedTo(
    resigned ? withVictor(after, resigned, opponentIn(resigned.sides, entrant)) : after,
    hasPaused ? say.hasPaused({ player: player(who) }) : outcome.say,
  );
}

function step(
  rules: AnyRules,
  saved: Tournament | undefined,
  command: TournamentCommand,
  context: ActivityContext,
): ActivityOutcome<Tournament> {
  if (command.kind === "new")
    return (
      whyNotHere(context) ??
      started({ terms: command.terms, lobby: openLobby(context), victors: [], boards: {} })
    );
  const name = `${rules.name} tournament`;
  if (saved === undefined) return noGame(say.title({ title: rules.title }), name, "knockout");
  if (command.kind === "show") return shown();
  if (isOver(saved)) return gameOver(name, lineFor(saved.terms));
  const tournament = afterArenaOutages(saved, context);
  if (command.kind === "news") return hear(rules, tournament, command.news, context.now);
  if (command.kind === "pair") {
    const isInOutage = tournament.play?.format === "arena" && tournament.play.recheck !== undefined;
    return isInOutage ? shown({}, tournament) : movedTo(paired(tournament, context.now));
  }
  return stepEntrants(tournament, command, context);
}

function bouts(rules: AnyRules, tournament: Tournament): Bout[] {
  const { lobby, play, terms } = tournament;
  return (play?.games ?? []).map((game) => ({
    id: boutId(game),
    setup(seed, now) {
      const players = game.sides.map((entrant) => playerAt(lobby, entrant));
      return { ...newMatch(rules, players, { pace: terms.pace }, { seed, now }), inTournament: true };
    },
    say: introduction(tournament, game),
  }));
}

function waiting(tournament: Tournament): ActivityWait<{ kind: "pair" | "idle" }, never> | undefined {
  const { lobby, play } = tournament;
  const until = play?.format === "arena" ? nextPairing(play, presentIn(tournament)) : undefined;
  return until === undefined ? idleWait(lobby) : { until, command: { kind: "pair" } };
}

const results = (tournament: Tournament): Result[] =>
  winnersOf(tournament).map((winner) => ({ player: winner, outcome: "won", title: "tournament" }));

/** A knockout or an arena at some game for two. Its own board is the standings. */
export function tournamentOf(rules: AnyRules): Activity<Tournament, TournamentCommand> {
  const contest: Contest<Tournament, TournamentCommand> = {
    bouts: "public",
    wanted: (tournament) => bouts(rules, tournament),
    hear: (news: readonly News[]) => ({ kind: "news", news }),
    departed: ({ lobby, play }) => play?.withdrawn.map((entrant) => playerAt(lobby, entrant)) ?? [],
  };
  return {
    name: `${rules.name} tournament`,
    title: say.title({ title: rules.title }),
    schema: tournamentSchema,
    step: (tournament, command, context) => step(rules, tournament, command, context),
    view: (tournament) => tournamentView(rules, tournament),
    standing: (tournament) => ({
      over: isOver(tournament),
      seats: "anyone",
      participants: participantsOf(tournament.lobby),
      hold: "firm",
    }),
    results,
    waiting,
    forfeit: { kind: "forfeit" },
    recalls: ({ kind }) => kind === "new" || kind === "join",
    allowedOnStaleBoard: () => true,
    contest,
  };
}
