import type { SomeGameCommand } from "../../commands/command.js";
import { addressed } from "../../commands/controls.js";
import { dailyButtons, TODAY_BUTTON } from "../../commands/navigation.js";
import { limitNotice } from "../../community/records/limits.js";
import { isAdmitted } from "../../kit/activity.js";
import { inWords, viewInWords } from "../../kit/in-words.js";
import type { Speech } from "../../kit/outcome.js";
import { hasPicture, type PlayerId, paragraphs } from "../../kit/text.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/host.js";
import { type Post, privately, type StampedPost } from "../api/post.js";
import type { Scope } from "../sessions/scope.js";
import {
  isDaily,
  isLive,
  isPrivate,
  named,
  resultsOf,
  runGameCode,
  type Session,
  stampOf,
} from "../sessions/session.js";

const MOST_ROWS = 5;
const MOST_IN_ROW = 5;
const SHARE: Button = { label: say.shareButton(), line: "parlour share", style: "primary", suggested: true };

export const isShareable = (session: Session): boolean =>
  isDaily(session) && !isLive(session) && resultsOf(session).length > 0;

/** What was said with a session's latest board. */
export const lastSpeech = ({ said, bare }: Session): Speech => ({ say: said, bare });

/** A finished daily can be shared, and leads to the day's others and its tables. */
function afterDaily(games: readonly SomeGameCommand[], session: Session): Button[] {
  const others = dailyButtons(games.filter(({ game }) => game.name !== session.game)).map(
    (button): Button => ({ ...button, unstamped: true, suggested: true }),
  );
  // Without its stamp it would be a page's button, and the tables would take this board's place.
  const tables = { ...TODAY_BUTTON, suggested: true };
  return [...(isShareable(session) ? [SHARE] : []), ...others, tables].slice(0, MOST_IN_ROW);
}

/** A board of one's own is put in words where it stands. One that others play on is described privately. */
function forReaders({ readers = [], standing }: Session, post: StampedPost): StampedPost {
  const [owner] = standing.match ? [] : named(standing.seats);
  if (owner !== undefined && readers.includes(owner)) return viewInWords(post);
  const isDescribed = readers.length > 0 && hasPicture(post.text);
  return isDescribed ? { ...post, described: { text: inWords(post.text), readers } } : post;
}

export const subjectOf = (
  { key, game, channel, server, standing, readers = [] }: Session,
  story = false,
): Post["of"] => ({
  key,
  game,
  location: { channel, server },
  story,
  isUnshown: standing.unshown !== undefined,
  seats: named(standing.seats),
  readers,
  toMove: standing.toMove,
});

export function boardPost(
  { games, now }: Pick<Scope, "games" | "now">,
  session: Session,
  speech: Speech,
  replaces: boolean,
  ping?: Post["ping"],
  viewer?: PlayerId,
): StampedPost {
  const view = runGameCode(session.key, () => session.rules.game.view(session.state, now, viewer));
  const { buttons, menus } = addressed(session.game, view);
  const closing = isDaily(session) && !isLive(session) ? afterDaily(games, session) : [];
  const note = isLive(session) && session.ratingLimit ? limitNotice(session.ratingLimit) : session.note;
  return forReaders(session, {
    text: paragraphs(speech.say, !speech.bare && view.text, note),
    buttons:
      closing.length > 0 ? [...buttons.slice(0, MOST_ROWS - 1 - (menus?.length ?? 0)), closing] : buttons,
    menus,
    stamp: stampOf(session),
    board: true,
    of: subjectOf(session, view.story),
    private: isPrivate(session),
    replaces,
    ping,
  });
}

/** A board as a bystander gets it. It keeps its controls only if they may use them, as to join a lobby. */
export function privateCopy(board: StampedPost, { standing }: Session, viewer: PlayerId): Post {
  const { text, buttons, menus, stamp, replaces } = board;
  return isAdmitted(standing, viewer)
    ? { ...privately(text, buttons), menus, stamp, replaces }
    : privately(text);
}
