import type { Bout } from "../../kit/contest.js";
import { seedOf } from "../../kit/random.js";
import type { PlayerId } from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { keys } from "../../storage/keys.js";
import { isLive, runGameCode, type Session } from "./session.js";

// What a tournament's or race's session says about its games (bouts).

export const startedIds = ({ bouts }: Session): readonly string[] => bouts?.ids ?? [];

/** The storage key of one bout. It is not random, so no bout can be started twice. */
export const boutKey = ({ channel, id }: Session, bout: string): string => keys.session(channel, id + bout);

export function wantedBy(contest: Session): readonly Bout[] {
  const { key, rules, state } = contest;
  return (isLive(contest) && runGameCode(key, () => rules.game.contest?.wanted(state))) || [];
}

/** The games that a tournament has paired, and that the host has not started yet. */
export const boutsToStart = (contest: Session): Bout[] =>
  contest.rules.game.contest?.bouts === "automatic"
    ? wantedBy(contest).filter(({ id }) => !startedIds(contest).includes(id))
    : [];

/** The storage key of the game on each player's own board, for the players who have one. */
export const boutsOnOwnBoards = (contest: Session): Map<PlayerId, string> =>
  new Map(
    wantedBy(contest)
      .filter(({ id, ownBoards }) => ownBoards && startedIds(contest).includes(id))
      .flatMap(({ id, players }) => players.map((player) => [player, boutKey(contest, id)] as const)),
  );

/** What an entrant's own board shows between games. It is undefined for anyone else, and for any other session. */
export const ownViewOf = ({ key, rules, state }: Session, player: PlayerId): View | undefined =>
  runGameCode(key, () => rules.game.contest?.ownView?.(state, player));

export function hashOfOwnView(contest: Session, player: PlayerId): number | undefined {
  const view = ownViewOf(contest, player);
  return view && seedOf(JSON.stringify(view));
}
