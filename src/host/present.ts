import { addressed } from "../commands/controls.js";
import type { Button } from "../kit/game.js";
import type { Speech } from "../kit/outcome.js";
import { paragraphs } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import type { Post, StampedPost } from "./post.js";
import { resultsOf } from "./record.js";
import { blaming, isDaily, isLive, isPrivate, type Session, stampOf } from "./session.js";

const MOST_ROWS = 5;
const SHARE: Button = { label: say.shareButton(), line: "parlour share", style: "primary", suggested: true };

export const isShareable = (session: Session): boolean =>
  isDaily(session) && !isLive(session) && resultsOf(session).length > 0;

/** What was said with a session's latest board. */
export const lastSpeech = ({ said, bare }: Session): Speech => ({ say: said, bare });

export function boardPost(
  session: Session,
  speech: Speech,
  replaces: boolean,
  ping?: Post["ping"],
): StampedPost {
  const view = blaming(session.key, () => session.rules.game.view(session.state));
  const { buttons, menus } = addressed(session.game, view);
  return {
    text: paragraphs(speech.say, !speech.bare && view.text, session.note),
    buttons: isShareable(session) ? [...buttons.slice(0, MOST_ROWS - 1), [SHARE]] : buttons,
    menus,
    stamp: stampOf(session),
    board: true,
    private: isPrivate(session),
    replaces,
    ping,
  };
}
