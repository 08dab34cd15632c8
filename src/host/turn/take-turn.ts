import { z } from "zod";
import { type Player, updatePlayer } from "../../community/players.js";
import { viewInWords } from "../../kit/in-words.js";
import { MINUTE } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Reply } from "../api/post.js";
import { type Request, serverOf } from "../api/request.js";
import { expire } from "../lifecycle/advance.js";
import { join, record } from "../lifecycle/record.js";
import { audienceAt, audienceOf } from "../sessions/audience.js";
import { lastPlayed, pressedSession, refsIn, typedSession } from "../sessions/lookup.js";
import { refTo, setRef } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { loadSender, type Sender } from "../sessions/sender.js";
import { isAt, isLive, type Session, stampOf } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";
import { seat } from "./change.js";
import { recordInvitations } from "./invitations.js";
import { justEnded } from "./late-lines.js";
import {
  asidePost,
  boxReply,
  confirmationPost,
  delivered,
  refusalPost,
  replyTo,
  takeUntold,
} from "./reply.js";
import { step } from "./step.js";
import type { Pending, Turn } from "./turn.js";
import { onlyWatches } from "./watching.js";

/** As many as a player may have waiting, so that a repeat cannot outlast the memory of its original. */
export const REQUESTS_REMEMBERED = 100;

/** Longer than the two minutes in which a signed request can be accepted. */
const REPLAYED_WITHIN = 5 * MINUTE;

/** What every request goes through. It resolves to nothing for one that has been carried out before. */
export async function forRequest<Answer extends Reply | Pending>(
  scope: Scope,
  request: Request,
  work: (sender: Sender) => Promise<Answer>,
): Promise<Answer | undefined> {
  const sender = await loadSender(scope, request);
  const { seen, preferences } = sender.player;
  const answered = request.mayBeReplayed ? keys.answered(request.id) : undefined;
  if (seen.includes(request.id) || (answered && (await scope.rows.load(answered, z.object({})))))
    return undefined;
  const answer = await work(sender);
  if (!("text" in answer)) return answer;
  // A refusal changes no row, so a replay could act once the game had moved on. A board's stamp guards its presses.
  if (answered && !(answer.board && request.press?.stamp))
    scope.rows.saveExpiring(answered, {}, scope.now + REPLAYED_WITHIN);
  const inWords = preferences.boards === "words" && !answer.board ? viewInWords(answer) : undefined;
  return Object.assign({ audience: audienceOf(request, sender) }, answer, inWords);
}

async function sessionFor(scope: Scope, turn: Turn, sender: Sender): Promise<Session | undefined> {
  const { request, rules } = turn;
  if (request.press?.stamp) return pressedSession(scope, request);
  if (onlyWatches(turn)) return undefined;
  return (await justEnded(scope, turn, sender)) ?? typedSession(scope, request, rules.game.name);
}

/**
 * The story of a move, which `commit` saves as one before anything is said. It resolves to the reply, or to a job that
 * must be done first. What else follows is left in the scope's effects.
 */
export async function takeTurn(scope: Scope, turn: Turn, sender: Sender): Promise<Reply | Pending> {
  const { player } = sender;
  const { request, rules } = turn;
  const stamp = request.press?.stamp;

  // Load.
  const loaded = await sessionFor(scope, turn, sender);

  // Expire.
  const session = loaded && (await expire(scope, loaded));

  // Step.
  const outcome = await step(scope, turn, sender, session);
  if (outcome.kind === "refused") return refusalPost(turn, outcome);
  if (outcome.kind === "thinking") return { ...outcome, about: session && stampOf(session) };
  if (outcome.kind === "asking") return boxReply(turn, outcome, session);
  if (outcome.kind === "aside" && session === undefined) return asidePost(turn, outcome, undefined);

  // Seat.
  const change = await seat(scope, turn, sender, session, outcome);
  if (change.kind === "refused") return refusalPost(turn, change);
  if (change.kind === "unconfirmed") return confirmationPost(turn, change);

  // Record.
  const isNewHere = !player.servers.includes(serverOf(request));
  if (isNewHere && change.after.members.includes(request.player))
    await join(scope, serverOf(request), request.player);
  await recordInvitations(scope.rows, request.player, change.before, change.after);
  const after = await record(scope, change.before, delivered(change, request, sender));

  // Save.
  const untold = takeUntold(scope, change);
  await saveSession(scope, change.before, after);
  await noteOpened(scope, request, player, after);
  // A press that has put its own stamp out of date cannot act again, unless its game takes such presses.
  const spent =
    stamp?.session === after.id && !isAt(after, stamp) && rules.game.allowedOnStaleBoard === undefined;
  if (after !== change.before && !spent) await remember(scope, request);

  // Reply.
  return { audience: audienceAt(after, request, sender), ...replyTo(scope, turn, change, after, untold) };
}

/** A player's typed lines go to the game that they last opened. */
async function noteOpened(
  { rows }: Scope,
  request: Request,
  player: Player,
  session: Session,
): Promise<void> {
  const ref = refTo(session, request.player);
  const isLatest = lastPlayed(refsIn(player, ref.channel, ref.game))?.id === ref.id;
  if (!isLatest && ref.role === "player" && isLive(session))
    await setRef(rows, request.player, session.key, ref);
}

export const remember = ({ rows }: Scope, { player, id }: Request): Promise<void> =>
  updatePlayer(rows, player, ({ seen }) => ({ seen: [...seen, id].slice(-REQUESTS_REMEMBERED) }));
