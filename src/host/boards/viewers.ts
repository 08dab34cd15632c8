import { isDeepStrictEqual } from "node:util";
import type { PlayerId } from "../../kit/text.js";
import { changed, isShared, named, type Session, type Viewer } from "../sessions/session.js";

/** Updating a spectator's ephemeral board costs a Discord request after each move, so only the latest are updated. */
const MOST_WATCHERS = 25;

/** Whether the player has a seat, is invited by name, or is taking part in a game that anyone may join. */
export function playsIn(session: Session, player: PlayerId): boolean {
  const { seats, invited, participants = session.members } = session.standing;
  return [...(isShared(session) ? participants : named(seats)), ...named(invited)].includes(player);
}

export const viewerOf = ({ viewers }: Session, player: PlayerId): Viewer | undefined =>
  viewers?.find((viewer) => viewer.player === player);

/** Updates the list of people who get an ephemeral view of the game. Returns the same object if nothing changes. */
export function withViewer(session: Session, viewer: Viewer): Session {
  const listed = viewer.opened || viewer.inWords ? viewer : undefined;
  if (isDeepStrictEqual(listed, viewerOf(session, viewer.player))) return session;
  const others = (session.viewers ?? []).filter(({ player }) => player !== viewer.player);
  const all = listed ? [...others, listed] : others;
  const dropped = all.filter(({ player }) => !playsIn(session, player)).slice(0, -MOST_WATCHERS);
  return changed(session, { viewers: all.filter((each) => !dropped.includes(each)) });
}
