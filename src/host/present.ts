import type { Button, View } from "../kit/game.js";
import type { Speech } from "../kit/outcome.js";
import { paragraphs, type Text } from "../kit/text.js";
import type { Post } from "./post.js";
import type { Stamp } from "./request.js";
import { isLive, isPrivate, type Session } from "./session.js";

export type Stamped = Post & { readonly stamp: Stamp };

const MOST_ROWS = 5;
const SHARE: Button = { label: "Share", line: "parlour share", style: "primary", suggested: true };

export const stampOf = ({ id, revision }: Session): Stamp => ({ session: id, revision });

/** A game's buttons leave its name out, and a front end needs whole lines. */
export function addressed(game: string, buttons: View["buttons"]): Button[][] {
  return buttons.map((row) => row.map((button) => ({ ...button, line: `${game} ${button.line}` })));
}

export function isShareable(session: Session): boolean {
  return isPrivate(session) && !isLive(session) && session.rules.game.results(session.state).length > 0;
}

export const privately = (text: Text, buttons: View["buttons"] = []): Post => ({
  text,
  buttons,
  board: false,
  private: true,
  replaces: false,
});

export const publicly = (text: Text): Post => ({ ...privately(text), private: false });

export function boardMessage(
  session: Session,
  { say, bare }: Speech,
  replaces: boolean,
  ping?: Post["ping"],
): Stamped {
  const view = session.rules.game.view(session.state);
  const buttons = addressed(session.game, view.buttons);
  return {
    text: paragraphs(say, !bare && view.text, session.note),
    buttons: isShareable(session) ? [...buttons.slice(0, MOST_ROWS - 1), [SHARE]] : buttons,
    stamp: stampOf(session),
    board: true,
    private: isPrivate(session),
    replaces,
    ping,
  };
}
