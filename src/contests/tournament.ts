import type { Bout, BoutNews, Contest, Verdict } from "../kit/contest.js";
import type { Context, Game, Result, Wait } from "../kit/game.js";
import { type Moved, moved, type Outcome, shown, started } from "../kit/outcome.js";
import { gameOver, noGame } from "../kit/prompts.js";
import { player, type Text } from "../kit/text.js";
import { DAY, MINUTE } from "../kit/time.js";
import { say } from "../locales/en/tournament.js";
import { nextPairing, pairArena, scoreArena, startArena, withdrawFromArena } from "./arena.js";
import { scoreKnockout, startKnockout, withdrawFromKnockout } from "./knockout.js";
import { idleWait, type LobbyCommand, openLobby, playerAt, stepLobby, whyNotHere, without } from "./lobby.js";
import type { Pairing } from "./pairing.js";
import {
  boutId,
  isOver,
  limitsOf,
  lineFor,
  type Play,
  presentIn,
  type Sport,
  type Terms,
  type Tournament,
  tournamentSchema,
  winnerOf,
} from "./tournament-state.js";
import { introduction, tournamentView } from "./tournament-view.js";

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
    const gone = lobby.entrants.flatMap((each, entrant) => (each.gone ? entrant : []));
    return { ...tournament, play: gone.reduce(withdrawFromKnockout, play) };
  }
  return { ...tournament, play: pairArena(play, presentIn(tournament), now) };
}

function scored<T extends Tournament>(tournament: T, game: Pairing, verdict: Verdict, now: number): T {
  const { lobby, play } = tournament;
  if (play === undefined) return tournament;
  const absent = verdict.noShow ? game.sides[verdict.winner === 0 ? 1 : 0] : undefined;
  const next = absent === undefined ? tournament : { ...tournament, lobby: without(lobby, absent, now) };
  if (play.format === "arena") return { ...next, play: scoreArena(play, game.number, verdict, now) };
  // A no-show is gone, which loses them the whole tie whatever they won before.
  return absent === undefined
    ? { ...next, play: scoreKnockout(play, game.number, verdict) }
    : paired(next, now);
}

function movedTo<T extends Tournament>(tournament: T, said?: Text): Moved<T> {
  const winner = winnerOf(tournament);
  const ping =
    winner === undefined ? undefined : { player: winner, text: say.wins({ player: player(winner) }) };
  return moved(tournament, { say: said, ping });
}

function verdictOn<Board>(
  sport: Sport<string, Board>,
  { play }: Tournament,
  news: BoutNews<Board> | undefined,
): Verdict | undefined {
  const isTooLate = play?.format === "arena" && play.closing;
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
  let heard: Tournament<Pace> = { ...before, boards: {} };
  for (const game of before.play.games) {
    const item = news.find(({ id }) => id === boutId(game));
    const verdict = verdictOn(sport, before, item);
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
  const { now } = context;
  const who = command.kind === "remove" ? command.player : context.player;
  const entrant = before.lobby.entrants.findIndex((each) => each.player === who);
  let play = command.kind === "start" ? startPlay(before, context) : before.play;
  if (play?.format === "arena" && entrant >= 0 && (command.kind === "remove" || command.kind === "forfeit"))
    play = withdrawFromArena(play, entrant, now);
  const hasPaused = command.kind === "leave" && limitsOf(before).lateEntry;
  return movedTo(
    paired({ ...before, lobby: outcome.state, play }, now),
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
    return whyNotHere(context) ?? started({ terms: command.terms, lobby: openLobby(context), boards: {} });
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

function results(tournament: Tournament): Result[] {
  const winner = winnerOf(tournament);
  return winner === undefined ? [] : [{ player: winner, outcome: "won", title: "tournament" }];
}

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
    standing: (tournament) => ({ over: isOver(tournament), seats: "anyone", hold: "firm" }),
    results,
    waiting,
    forfeit: { kind: "forfeit" },
    recalls: ({ kind }) => kind === "new" || kind === "join",
    commutes: () => true,
    contest,
  };
}
