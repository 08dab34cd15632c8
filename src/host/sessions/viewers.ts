import { isDeepStrictEqual } from "node:util";
import type { PlayerId } from "../../kit/text.js";
import { changed, playsIn, type Session, type Viewer } from "./session.js";

/** Updating a spectator's ephemeral board costs a Discord request after each move, so only the latest are updated. */
const MOST_WATCHERS = 25;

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
