import { addressed } from "../../commands/controls.js";
import { common } from "../../kit/common.js";
import type { Aside, Asking, Refused, Speech } from "../../kit/outcome.js";
import { code, joined, type PlayerId, paragraphs } from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/host.js";
import { type BoardPost, languageOf, type Post, privately, type Reply } from "../api/post.js";
import type { Request } from "../api/request.js";
import { boardPost, privateBoard } from "../boards/present.js";
import { audienceAt, audienceOf, type Sender } from "../sessions/audience.js";
import { hashOfOwnView, ownViewOf } from "../sessions/bouts.js";
import type { Scope } from "../sessions/scope.js";
import {
  changed,
  hasMainMessage,
  isDaily,
  isLive,
  isPrivate,
  isShared,
  playsIn,
  type Session,
  stampOf,
  type Viewer,
} from "../sessions/session.js";
import { viewerOf, withViewer } from "../sessions/viewers.js";
import { resumeLine, type Unconfirmed } from "./seating.js";
import type { SessionChange, Turn } from "./turn.js";

/**
 * The longest button line, counting its command's name. A custom id holds 100 characters, and the session's id and
 * revision take the rest.
 */
const LONGEST_ADDRESSED_LINE = 84;

/** Whether the request is a press on a page such as help, whose buttons, unlike a board's, carry no game id. */
export const turnsPage = ({ press }: Request): boolean => press !== undefined && press.stamp === undefined;

export const pagePost = (request: Request, view: View): Post => ({
  ...privately(view.text),
  ...view,
  replaces: turnsPage(request),
});

/** Whether the player has just entered a contest that gives each entrant a board of their own. */
const enters = ({ before, after }: SessionChange, player: PlayerId): boolean =>
  !(before && playsIn(before, player)) && playsIn(after, player) && ownViewOf(after, player) !== undefined;

/** Describes the ephemeral view of the game that the request's sender should get. A "private" answer opens that view. */
function asViewer(session: Session, change: SessionChange, request: Request, sender: Sender): Viewer {
  const { player } = request;
  const opens = change.answer.kind === "private" || enters(change, player);
  const earlier = viewerOf(session, player);
  const drawn = opens ? hashOfOwnView(session, player) : earlier?.drawn;
  return {
    player,
    opened: opens || earlier?.opened === true,
    inWords: sender.player.preferences.boards === "words",
    language: audienceOf(request, sender).player,
    ...(drawn !== undefined && { drawn }),
  };
}

/**
 * Updates the game for the reply that is about to be sent. A daily puzzle moves to this channel, and the sender may be
 * added to those who get an ephemeral view. A reply that is the main board also sets the game's language, and clears
 * the flag for undelivered narration.
 */
export function delivered(change: SessionChange, request: Request, sender: Sender): Session {
  const { after, answer } = change;
  const { channel, server, room } = request;
  const followed = isDaily(after) && after.channel !== channel ? changed(after, { channel, server }) : after;
  if (answer.kind === "aside") return followed;
  if (answer.kind === "private") {
    // A finished game is never redrawn, and players who share a terminal must ask each time to see their secrets.
    const isRedrawn = isLive(followed) && room.kind !== "keyboard";
    return isRedrawn ? withViewer(followed, asViewer(followed, change, request, sender)) : followed;
  }
  const session = withViewer(followed, asViewer(followed, change, request, sender));
  const id = languageOf({ private: isPrivate(session), audience: audienceAt(session, request, sender) });
  const language = id === "en" ? undefined : id;
  return session.untold || language !== session.language
    ? changed(session, { untold: undefined, language })
    : session;
}

/**
 * Returns narration that the players have not received, such as a timeout's, so that the reply can include it. If a
 * separate message was queued for it, that message is cancelled.
 */
export function takeUntold({ effects }: Scope, { before, answer }: SessionChange): Speech["say"] {
  if (before === undefined || answer.kind !== "board") return undefined;
  const isNews = effects.announcements.get(before.key)?.post.board === true;
  if (isNews) effects.announcements.delete(before.key);
  return (isNews || before.untold) && before.said !== answer.speech.say ? before.said : undefined;
}

export function asidePost(
  { request, rules }: Turn,
  { view, page, replaces }: Aside<unknown>,
  session: Session | undefined,
): Post {
  const post = { ...privately(view.text), ...addressed(rules.game.name, view) };
  if (page) return { ...post, replaces: turnsPage(request) };
  return {
    ...post,
    stamp: session && stampOf(session),
    replaces: replaces === true && request.press?.public === false,
  };
}

export function refusalPost({ rules }: Turn, { why, buttons }: Refused): Post {
  return { ...privately(why), ...addressed(rules.game.name, { buttons: buttons ? [buttons] : [] }) };
}

/** The line that repeats a command with the player's agreement, or undefined if it is too long for a button. */
export function agreeingLine({ id }: Session, { rules, line }: Turn): string | undefined {
  const again = `parlour replace ${id} ${rules.game.name} ${line}`;
  return again.length > LONGEST_ADDRESSED_LINE ? undefined : again;
}

/**
 * Asks before a new game replaces one in progress. The Yes button runs the player's command again. If that command is
 * too long for a button's id, the player is told to quit first instead.
 */
export function confirmationPost(turn: Turn, { session }: Unconfirmed): Post {
  const { request, rules } = turn;
  const { name, title } = rules.game;
  const again = agreeingLine(session, turn);
  if (again === undefined) {
    return privately(say.quitFirst({ title, quit: code(`/${name} ${rules.help.quitLine}`) }));
  }
  const buttons: Button[] = [
    { label: say.replaceButton(), line: again, style: "danger", yes: true },
    { label: common.keepPlaying(), line: resumeLine(session), unstamped: true },
  ];
  const question = isShared(session) ? say.replaceShared({ title }) : say.replaceOwn({ title });
  return { ...privately(question, [buttons]), stamp: request.press?.stamp };
}

/** Opens a modal. The post's text says what to type instead, for a front end that cannot open one. */
export function modalReply(
  { rules }: Turn,
  { title, label, line, unstamped }: Asking,
  session: Session | undefined,
): Reply {
  const box = { title, label, line: `${rules.game.name} ${line}`.trim() };
  const instead = joined("\n", [label, say.typeInstead({ line: code(`/${box.line}`) })]);
  return { ...privately(instead), stamp: session && !unstamped ? stampOf(session) : undefined, box };
}

/** If the press was on the player's ephemeral board, makes that board the reply, and the main board one of `others`. */
function answeredWherePressed({ player, press }: Request, session: Session, board: BoardPost): Post {
  const { others = [], ...main } = board;
  const own = others.find(({ viewer }) => viewer === player);
  const isOnPrivateBoard =
    press?.public === false && press.stamp?.session === session.id && viewerOf(session, player)?.opened;
  if (own === undefined || !isOnPrivateBoard) return board;
  return { ...own, others: [{ ...main, replaces: true }, ...others.filter((other) => other !== own)] };
}

export function replyTo(
  scope: Scope,
  turn: Turn,
  sender: Sender,
  change: SessionChange,
  session: Session,
  untold: Speech["say"],
): Post {
  const { request } = turn;
  const { answer } = change;
  const audience = audienceAt(session, request, sender);
  if (answer.kind === "aside") return { ...asidePost(turn, answer, session), audience };
  const { speech, replaces, ping } = answer;
  if (answer.kind === "private") {
    const viewer = asViewer(session, change, request, sender);
    // In the terminal, whoever types is the player whose turn it is.
    const player = (request.room.kind === "keyboard" && session.standing.toMove) || viewer.player;
    return { ...privateBoard(scope, session, speech, { ...viewer, player }), replaces };
  }
  const said = { say: paragraphs(untold, speech.say), bare: speech.bare };
  const board = { ...boardPost(scope, session, said, replaces, ping), audience };
  const { others = [] } = board;
  const ownBoard = (): BoardPost =>
    privateBoard(scope, session, said, asViewer(session, change, request, sender));
  if (!hasMainMessage(session)) {
    const rest = others.filter(({ viewer }) => viewer !== request.player);
    return { ...ownBoard(), replaces, others: [{ ...board, others: rest }] };
  }
  const opened = enters(change, request.player) ? [{ ...ownBoard(), opens: true }] : [];
  return answeredWherePressed(request, session, { ...board, others: [...others, ...opened] });
}
