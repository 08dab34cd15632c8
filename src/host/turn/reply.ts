import { addressed } from "../../commands/controls.js";
import type { Aside, Asking, Refused, Speech } from "../../kit/outcome.js";
import { code, joined, paragraphs } from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { common } from "../../locales/en/common.js";
import { say } from "../../locales/en/host.js";
import { languageOf, type Post, privately, type Reply } from "../api/post.js";
import type { Request } from "../api/request.js";
import { boardPost, privateCopy } from "../boards/present.js";
import type { Sender } from "../sessions/audience.js";
import { audienceAt } from "../sessions/audience.js";
import type { Scope } from "../sessions/scope.js";
import {
  changed,
  isDaily,
  isPrivate,
  isSeated,
  isShared,
  type Session,
  stampOf,
} from "../sessions/session.js";
import { resumeLine, type Unconfirmed } from "./seating.js";
import type { SessionChange, Turn } from "./turn.js";

/** Discord allows a button 100 characters, of which its stamp takes some. */
const LONGEST_BUTTON_LINE = 84;

/** Only a page's own buttons carry no stamp. */
export const turnsPage = ({ press }: Request): boolean => press !== undefined && press.stamp === undefined;

export const pagePost = (request: Request, view: View): Post => ({
  ...privately(view.text),
  ...view,
  replaces: turnsPage(request),
});

/**
 * The session as the reply leaves it. A daily has followed its player here. A board has told all that was untold, and
 * knows its language, and whether to be in words for them.
 */
export function delivered({ after, answer }: SessionChange, request: Request, sender: Sender): Session {
  const { channel, server, player } = request;
  const followed = isDaily(after) && after.channel !== channel ? changed(after, { channel, server }) : after;
  if (answer.kind !== "board") return followed;
  const { readers = [], untold } = followed;
  const wantsWords = sender.player.preferences.boards === "words";
  const id = languageOf({ private: isPrivate(followed), audience: audienceAt(followed, request, sender) });
  const language = id === "en" ? undefined : id;
  if (!untold && wantsWords === readers.includes(player) && language === followed.language) return followed;
  const others = readers.filter((reader) => reader !== player);
  return changed(followed, {
    untold: undefined,
    readers: wantsWords ? [...others, player] : others,
    language,
  });
}

/** Takes over what the session said unprompted, if the players have yet to hear it. */
export function takeUntold({ effects }: Scope, { before, answer }: SessionChange): Speech["say"] {
  if (before === undefined || answer.kind !== "board") return undefined;
  const isNews = effects.announcements.get(before.key)?.post.board === true;
  if (isNews) effects.announcements.delete(before.key);
  return (isNews || before.untold) && before.said !== answer.speech.say ? before.said : undefined;
}

export function asidePost(
  { request, rules }: Turn,
  { view, page }: Aside<unknown>,
  session: Session | undefined,
): Post {
  const post = { ...privately(view.text), ...addressed(rules.game.name, view) };
  return page ? { ...post, replaces: turnsPage(request) } : { ...post, stamp: session && stampOf(session) };
}

export function refusalPost({ rules }: Turn, { why, buttons }: Refused): Post {
  return { ...privately(why), ...addressed(rules.game.name, { buttons: buttons ? [buttons] : [] }) };
}

/** Asks before a game that has been played in is replaced. The answer carries the line, if a button has room. */
export function confirmationPost({ request, rules, line }: Turn, { session }: Unconfirmed): Post {
  const { name, title } = rules.game;
  const again = `parlour replace ${session.id} ${name} ${line}`;
  if (again.length > LONGEST_BUTTON_LINE) {
    return privately(say.quitFirst({ title, quit: code(`/${name} ${rules.help.quitLine}`) }));
  }
  const buttons: Button[] = [
    { label: say.replaceButton(), line: again, style: "danger", yes: true },
    { label: common.keepPlaying(), line: resumeLine(session), unstamped: true },
  ];
  const question = isShared(session) ? say.replaceShared({ title }) : say.replaceOwn({ title });
  return { ...privately(question, [buttons]), stamp: request.press?.stamp };
}

/** Where no box can be opened, it says what to type instead. */
export function boxReply(
  { rules }: Turn,
  { title, label, line, unstamped }: Asking,
  session: Session | undefined,
): Reply {
  const box = { title, label, line: `${rules.game.name} ${line}`.trim() };
  const instead = joined("\n", [label, say.typeInstead({ line: code(`/${box.line}`) })]);
  return { ...privately(instead), stamp: session && !unstamped ? stampOf(session) : undefined, box };
}

export function replyTo(
  scope: Scope,
  turn: Turn,
  { answer }: SessionChange,
  session: Session,
  untold: Speech["say"],
): Post {
  if (answer.kind === "aside") return asidePost(turn, answer, session);
  const { speech, replaces, ping } = answer;
  const viewer = isSeated(session, turn.request.player) ? turn.request.player : undefined;
  if (answer.kind === "copy")
    return privateCopy(
      boardPost(scope, session, speech, replaces, undefined, viewer),
      session,
      turn.request.player,
    );
  return boardPost(
    scope,
    session,
    { say: paragraphs(untold, speech.say), bare: speech.bare },
    replaces,
    ping,
  );
}
