import {
  art,
  displayName,
  faint,
  joined,
  lines,
  link,
  SOMEONE,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { say } from "../../locales/en/tournament.js";
import { type Lobby, playerAt } from "../lobby.js";
import type { StandingsPage } from "../standings.js";
import { championOf, type Knockout, roundOf, winsIn } from "./knockout.js";
import { boutId, type Tournament } from "./state.js";

// The bracket is drawn round by round, with one line for each match, because a tree is too wide for a phone.

/** A page holds three rounds, which take this many players down to one. */
const PLAYERS_A_PAGE = 8;
/**
 * The lines that a larger bracket may take in the public message. A match that is being played takes two, because of
 * its link.
 */
const MOST_LINES = 11;

/** One match in the bracket. */
interface Slot {
  /** The index in the knockout's `bracket` that the winner moves up to. */
  readonly place: number;
  /** The entrants who are known to be in the match. */
  readonly entrants: readonly number[];
  readonly winner: number | undefined;
  readonly isLive: boolean;
}

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from + at);

const sizeOf = ({ bracket }: Knockout): number => bracket.length / 2;

export const hasPages = (knockout: Knockout): boolean => sizeOf(knockout) > PLAYERS_A_PAGE;

const hasEntrants = ({ entrants }: Slot): boolean => entrants.length > 0;

const nameOfRound = ([first = { place: 1 }]: readonly Pick<Slot, "place">[]): Text =>
  say.round({ players: roundOf(first) });

const slotAt = ({ bracket, games }: Knockout, place: number): Slot => ({
  place,
  entrants: bracket.slice(2 * place, 2 * place + 2).filter((entrant) => entrant !== null),
  winner: bracket[place] ?? undefined,
  isLive: games.some((tie) => tie.place === place),
});

/** The matches that lead to `place`, as up to `depth` rounds with the earliest first. */
const roundsUnder = (knockout: Knockout, place: number, depth: number): Slot[][] =>
  range(0, depth)
    .map((level) => range(place * 2 ** level, 2 ** level).filter((each) => each < sizeOf(knockout)))
    .filter((places) => places.length > 0)
    .map((places) => places.map((each) => slotAt(knockout, each)))
    .reverse();

function nameOf(lobby: Lobby, entrant: number | undefined): Text {
  if (entrant === undefined) return text`?`;
  return displayName(lobby.entrants[entrant]?.unnamed ? SOMEONE : playerAt(lobby, entrant));
}

function matchText({ lobby, boards }: Tournament, knockout: Knockout, slot: Slot): Text {
  const { place, entrants, winner } = slot;
  const name = (entrant: number | undefined): Text => nameOf(lobby, entrant);
  const tie = knockout.games.find((each) => each.place === place);
  const winners = tie?.winners ?? knockout.results?.[place] ?? [];
  const [one, other] = winner === undefined ? entrants : [winner, entrants.find((each) => each !== winner)];
  const wins = [one, other].map((entrant) => (entrant === undefined ? 0 : winsIn({ winners }, entrant)));
  const names = { first: winner === undefined ? name(one) : strong(name(one)), second: name(other) };
  const scored = say.tie({ ...names, score: wins.join("–") });
  if (winner === undefined) {
    const board = tie && boards[boutId(tie)];
    return joined(" ", [winners.length > 0 ? scored : say.game(names), board && link(board)]);
  }
  if (other === undefined) return say.bye({ player: names.first });
  const [won = 0, lost = 0] = wins;
  return won > lost ? scored : say.knockedOut(names);
}

/** Draws the matches of a round that are `shown`. A brace joins two matches whose winners meet next. */
function roundText(
  tournament: Tournament,
  knockout: Knockout,
  round: readonly Slot[],
  shown: readonly Slot[],
): Text {
  const decided = round.filter(({ winner }) => winner !== undefined).length;
  const brace = ({ place }: Slot): Text | false =>
    shown.some((each) => each.place === (place ^ 1)) && art(place % 2 === 0 ? "┌ " : "└ ", "");
  return lines(
    joined(" · ", [
      strong(nameOfRound(round)),
      shown.length < round.length && say.decided({ decided, count: round.length }),
    ]),
    ...shown.map((slot) => text`${brace(slot)}${matchText(tournament, knockout, slot)}`),
  );
}

const wholeRounds = (tournament: Tournament, knockout: Knockout, rounds: readonly Slot[][]): Text =>
  lines(...rounds.map((round) => roundText(tournament, knockout, round, round)));

/**
 * Every round, for the public message. A bracket of up to eight players is shown whole. A larger one shows the matches
 * that fit, which are first those being played and then those of the latest rounds, and names the rounds to come.
 */
export function bracketText(tournament: Tournament, knockout: Knockout): Text {
  const rounds = roundsUnder(knockout, 1, Math.log2(sizeOf(knockout)));
  if (!hasPages(knockout)) return wholeRounds(tournament, knockout, rounds);
  const reached = rounds.filter((round) => round.some(hasEntrants));
  const toCome = rounds.filter((round) => !reached.includes(round));
  const wanted = reached
    .flat()
    .filter(hasEntrants)
    .sort((a, b) => Number(b.isLive) - Number(a.isLive) || a.place - b.place);
  const linesFor = (slots: readonly Slot[]): number =>
    slots.length + slots.filter(({ isLive }) => isLive).length;
  // A finished bracket has no menu below it, which leaves room for the whole of its last three rounds.
  const room = championOf(knockout) === undefined ? MOST_LINES - reached.length : PLAYERS_A_PAGE - 1;
  const fitting = wanted.filter((_, at) => linesFor(wanted.slice(0, at + 1)) <= room);
  const fits = (slot: Slot): boolean => fitting.includes(slot);
  return lines(
    ...reached.map((round) => roundText(tournament, knockout, round, round.filter(fits))),
    toCome.length > 0 && faint(joined(" › ", toCome.map(nameOfRound))),
  );
}

/**
 * The whole bracket. The first page has the last three rounds. In a larger bracket, each other page follows eight
 * players through the first three rounds.
 */
export function bracketPages(tournament: Tournament, knockout: Knockout): StandingsPage[] {
  const sections = sizeOf(knockout) / PLAYERS_A_PAGE;
  const tops = hasPages(knockout) ? [1, ...range(sections, sections)] : [1];
  return tops.map((top) => {
    const rounds = roundsUnder(knockout, top, Math.log2(PLAYERS_A_PAGE));
    const entrants = rounds.flat().flatMap((slot) => slot.entrants);
    return {
      text: wholeRounds(tournament, knockout, rounds),
      players: entrants.map((entrant) => playerAt(tournament.lobby, entrant)),
    };
  });
}
