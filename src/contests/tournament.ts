import type { Bout, BoutNews, Contest, Verdict } from "../kit/contest.js";
import type { Context, Game, Result, Wait } from "../kit/game.js";
import { type Moved, moved, type Outcome, shown, started } from "../kit/outcome.js";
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
import { opponentIn, type Pairing } from "./pairing.js";
import {
  boutId,
  goneFrom,
  isOver,
  limitsOf,
  lineFor,
  type Play,
  presentIn,
  retiredIn,
  type Sport,
  type Terms,
  type Tournament,
  tournamentSchema,
  winnersOf,
} from "./tournament-state.js";
import { introduction, tournamentView, victory } from "./tournament-view.js";

export type TournamentCommand<Pace, Board> =
  | LobbyCommand
  | { readonly kind: "new"; readonly terms: Terms<Pace> }
  // No grammar makes these two.
  | { readonly kind: "pair" }
  | { readonly kind: "news"; readonly news: readonly BoutNews<Board>[] };

const LAPSED: Verdict = { lapsed: true };

const startPlay = ({ terms, lobby }: Tournament, { now, seed }: Context): Play =>
  terms.format === "arena"
    ? startArena(now + terms.minutes * MINUTE)
    : startKnockout(
        lobby.entrants.map(({ rating }) => rating),
        seed,
      );

/** Brings the pairings into line with who is there. To leave an arena is only to pause. */
function paired<T extends Tournament>(tournament: T, now: number): T {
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
function withVictor<T extends Tournament>(tournament: T, game: Pairing, winner: number): T {
  const { victors, contested } = tournament;
  if (victors === undefined || !contested?.includes(game.number)) return tournament;
  return { ...tournament, victors: [...new Set([...victors, winner])] };
}

function scored<T extends Tournament>(tournament: T, game: Pairing, verdict: Verdict, now: number): T {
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

function movedTo<T extends Tournament>(tournament: T, said?: Text): Moved<T> {
  const winners = winnersOf(tournament);
  const [first, ...others] = winners;
  const ping = first === undefined ? undefined : { player: first, others, text: victory(winners) };
  return moved(tournament, { say: said, ping });
}

function verdictOn<Board>(
  sport: Sport<string, Board>,
  tournament: Tournament,
  { sides }: Pairing,
  news: BoutNews<Board> | undefined,
): Verdict | undefined {
  const { play } = tournament;
  // A game that its players have not seen is not under way, so it is dropped if it could no longer be paired.
  const isTooLate =
    (play?.format === "arena" && play.closing) || retiredIn(tournament).some((each) => sides.includes(each));
  if (news === undefined) return isTooLate ? LAPSED : undefined;
  if (news.session === undefined) return LAPSED;
  const { state } = news.session;
  return sport.verdict(state) ?? (isTooLate && !sport.hasBegun(state) ? LAPSED : undefined);
}

function hear<Pace extends string, Board>(
  sport: Sport<Pace, Board>,
  before: Tournament<Pace>,
  news: readonly BoutNews<Board>[],
  now: number,
): Outcome<Tournament<Pace>> {
  if (before.play === undefined) return shown();
  const { games } = before.play;
  const newsOf = (game: Pairing): BoutNews<Board> | undefined => news.find(({ id }) => id === boutId(game));
  const contested = games.flatMap((game) => {
    const session = newsOf(game)?.session;
    return session && sport.isContested(session.state) ? game.number : [];
  });
  let heard: Tournament<Pace> = { ...before, contested, boards: {} };
  for (const game of games) {
    const item = newsOf(game);
    const verdict = verdictOn(sport, before, game, item);
    const board = item?.session?.board;
    if (verdict) heard = scored(heard, game, verdict, now);
    else if (board) heard = { ...heard, boards: { ...heard.boards, [boutId(game)]: board } };
  }
  const after = paired(heard, now);
  const isUnchanged = (part: (each: Tournament<Pace>) => unknown): boolean =>
    JSON.stringify(part(before)) === JSON.stringify(part(after));
  // A slow game can outlast the time for which an idle session is kept.
  if (now - after.lobby.touched >= DAY) return movedTo({ ...after, lobby: { ...after.lobby, touched: now } });
  if (!isUnchanged((each) => tournamentView(sport, each))) return movedTo(after);
  return shown({}, isUnchanged((each) => each) ? undefined : after);
}

function stepEntrants<Pace extends string>(
  before: Tournament<Pace>,
  command: LobbyCommand,
  context: Context,
): Outcome<Tournament<Pace>> {
  const outcome = stepLobby(before.lobby, command, context, limitsOf(before));
  if (outcome.kind !== "moved") return outcome;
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

function step<Pace extends string, Board>(
  sport: Sport<Pace, Board>,
  tournament: Tournament<Pace> | undefined,
  command: TournamentCommand<Pace, Board>,
  context: Context,
): Outcome<Tournament<Pace>> {
  if (command.kind === "new")
    return (
      whyNotHere(context) ??
      started({ terms: command.terms, lobby: openLobby(context), victors: [], boards: {} })
    );
  if (tournament === undefined) return noGame(sport.title, sport.name, "knockout");
  if (command.kind === "show") return shown();
  if (isOver(tournament)) return gameOver(sport.name, lineFor(tournament.terms));
  if (command.kind === "news") return hear(sport, tournament, command.news, context.now);
  if (command.kind === "pair") return movedTo(paired(tournament, context.now));
  return stepEntrants(tournament, command, context);
}

function bouts<Pace extends string, Board>(
  sport: Sport<Pace, Board>,
  tournament: Tournament<Pace>,
): Bout<Board>[] {
  const { lobby, play, terms } = tournament;
  return (play?.games ?? []).map((game) => ({
    id: boutId(game),
    state: sport.deal([playerAt(lobby, game.sides[0]), playerAt(lobby, game.sides[1])], terms.pace),
    say: introduction(tournament, game),
  }));
}

function waiting(tournament: Tournament): Wait<{ kind: "pair" | "idle" }, never> | undefined {
  const { lobby, play } = tournament;
  const until = play?.format === "arena" ? nextPairing(play, presentIn(tournament)) : undefined;
  return until === undefined ? idleWait(lobby) : { until, command: { kind: "pair" } };
}

const results = (tournament: Tournament): Result[] =>
  winnersOf(tournament).map((winner) => ({ player: winner, outcome: "won", title: "tournament" }));

/** A knockout or an arena at some game for two. Its own board is the standings. */
export function tournamentOf<Pace extends string, Board>(
  sport: Sport<Pace, Board>,
): Game<Tournament<Pace>, TournamentCommand<Pace, Board>> {
  const contest: Contest<Tournament<Pace>, TournamentCommand<Pace, Board>, Board> = {
    bouts: "public",
    wanted: (tournament) => bouts(sport, tournament),
    hear: (news) => ({ kind: "news", news }),
    departed: ({ lobby, play }) => play?.withdrawn.map((entrant) => playerAt(lobby, entrant)) ?? [],
  };
  return {
    name: sport.name,
    title: sport.title,
    schema: tournamentSchema(sport.paces),
    step: (tournament, command, context) => step(sport, tournament, command, context),
    view: (tournament) => tournamentView(sport, tournament),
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
    commutes: () => true,
    contest,
  };
}
