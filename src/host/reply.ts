import { addressed } from "../commands/controls.js";
import type { Aside, Asking, Refused, Speech } from "../kit/outcome.js";
import { code, joined, paragraphs } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import { type Post, privately, type Reply } from "./post.js";
import { boardPost } from "./present.js";
import type { Request } from "./request.js";
import type { Scope } from "./scope.js";
import { changed, isDaily, type Session, stampOf } from "./session.js";
import type { Change, Turn } from "./turn.js";

/** Only a page's own buttons carry no stamp. */
export const turnsPage = ({ press }: Request): boolean => press !== undefined && press.stamp === undefined;

/** The session as the reply leaves it: a daily has followed its player here, and a board tells all that was untold. */
export function delivered({ after, answer }: Change, { channel, server }: Request): Session {
  const followed = isDaily(after) && after.channel !== channel ? changed(after, { channel, server }) : after;
  return followed.untold && answer.kind === "board" ? changed(followed, { untold: undefined }) : followed;
}

/** Takes over what the session said unprompted, if the players have yet to hear it. */
export function takeUntold({ effects }: Scope, { before, answer }: Change): Speech["say"] {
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

/** Where no box can be opened, it says what to type instead. */
export function boxReply(
  { rules }: Turn,
  { title, label, line }: Asking,
  session: Session | undefined,
): Reply {
  const box = { title, label, line: `${rules.game.name} ${line}`.trim() };
  const instead = joined("\n", [label, say.typeInstead({ line: code(`/${box.line}`) })]);
  return { ...privately(instead), stamp: session && stampOf(session), box };
}

export function replyTo(turn: Turn, { answer }: Change, session: Session, untold: Speech["say"]): Post {
  if (answer.kind === "aside") return asidePost(turn, answer, session);
  const { speech, replaces, ping } = answer;
  return boardPost(session, { say: paragraphs(untold, speech.say), bare: speech.bare }, replaces, ping);
}
