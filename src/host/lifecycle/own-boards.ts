import { loadPlayer } from "../../community/players.js";
import type { Bout } from "../../kit/contest.js";
import type { PlayerId } from "../../kit/text.js";
import { privateBoard } from "../boards/present.js";
import { boutsOnOwnBoards, hashOfOwnView } from "../sessions/bouts.js";
import type { Scope } from "../sessions/scope.js";
import { changed, hasMainMessage, type Session, type Viewer } from "../sessions/session.js";
import { viewerOf } from "../sessions/viewers.js";
import { currentSessions } from "./advance.js";

// A tournament's entrant has one private board. It shows their current game, or else the tournament's view for them.

/** Puts a new game, the contest's `number`th, on its players' own boards if the contest asks for that. */
export async function onOwnBoards(
  { rows }: Scope,
  contest: Session,
  { players, ownBoards }: Bout,
  session: Session,
  number: number,
): Promise<Session> {
  if (!ownBoards || !session.bout) return session;
  const { pings, preface } = ownBoards;
  async function asViewer(player: PlayerId): Promise<Viewer> {
    const { boards, language = viewerOf(contest, player)?.language } = (await loadPlayer(rows, player))
      .preferences;
    return { player, opened: true, inWords: boards === "words", language, preface: preface(player) };
  }
  return changed(session, {
    bout: { ...session.bout, ownBoards: { id: contest.id, game: contest.game, number, pings } },
    viewers: await Promise.all(players.map(asViewer)),
  });
}

/** Loads the game that belongs on the player's own board, if the session is a contest in which they have one. */
export async function gameOnOwnBoard(
  scope: Scope,
  contest: Session,
  player: PlayerId,
): Promise<Session | undefined> {
  const key = boutsOnOwnBoards(contest).get(player);
  const [bout] = await currentSessions(scope, key === undefined ? [] : [key]);
  return bout && !hasMainMessage(bout) ? bout : undefined;
}

/** Queues a redraw of each board whose view between games has changed. Returns the same object if none has. */
export function withOwnViewsSent(scope: Scope, contest: Session): Session {
  const playing = boutsOnOwnBoards(contest);
  const viewers = contest.viewers?.map((viewer) => {
    const { player, opened } = viewer;
    const drawn = playing.has(player) || !opened ? undefined : hashOfOwnView(contest, player);
    if (drawn === viewer.drawn) return viewer;
    if (drawn !== undefined) {
      const post = privateBoard(scope, contest, {}, viewer);
      scope.effects.announcements.set(`${contest.key}:${player}`, { session: contest, post });
    }
    return { ...viewer, drawn };
  });
  return viewers?.some((viewer) => !contest.viewers?.includes(viewer))
    ? changed(contest, { viewers })
    : contest;
}
