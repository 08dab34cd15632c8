import { z } from "zod";
import { keepName } from "../../community/names.js";
import { updatePlayer } from "../../community/players.js";
import { notePlayed } from "../../community/records/listing.js";
import { viewInWords } from "../../kit/in-words.js";
import { MINUTE } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Reply } from "../api/post.js";
import { type Request, serverOf } from "../api/request.js";
import { expire } from "../lifecycle/advance.js";
import { join, record } from "../lifecycle/record.js";
import { audienceOf, loadSender, type Sender } from "../sessions/audience.js";
import type { Scope } from "../sessions/scope.js";
import { stampOf } from "../sessions/session.js";
import { saveSession } from "../sessions/session-rows.js";
import { whyBanned } from "./bans.js";
import { applyOutcome } from "./change.js";
import { chooseSession, noteOpened } from "./choose-session.js";
import { askingBeforeHint } from "./dailies.js";
import { recordInvitations } from "./invitations.js";
import {
  asidePost,
  confirmationPost,
  delivered,
  modalReply,
  refusalPost,
  replyTo,
  takeUntold,
} from "./reply.js";
import { step, wouldBeStale } from "./step.js";
import type { PendingJob, Turn } from "./turn.js";
import { orUpcomingGame } from "./upcoming-game.js";

/**
 * How many request ids a player's row keeps for detecting duplicates. It equals the most requests that one player may
 * have waiting, so a waiting duplicate is always caught.
 */
export const REQUESTS_REMEMBERED = 100;

/**
 * How long an HTTP request's id is kept. It must exceed the two minutes for which the request's signature is accepted.
 */
const REPLAYED_WITHIN = 5 * MINUTE;

/**
 * Loads the sender and runs `work` for a game or `/parlour` request. Resolves to `undefined` for a duplicate request.
 */
export async function forRequest<Answer extends Reply | PendingJob>(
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
  // Save the id even for a refusal, or a replay could succeed later. A press on a board needs no id, because its
  // button's revision goes out of date.
  if (answered && !(answer.board && request.press?.stamp))
    scope.rows.saveExpiring(answered, {}, scope.now + REPLAYED_WITHIN);
  const inWords = preferences.boards === "words" && !answer.board ? viewInWords(answer) : undefined;
  return Object.assign({ audience: audienceOf(request, sender) }, answer, inWords);
}

/**
 * Handles one request to a game, inside a transaction. Resolves to the reply, which is sent only after the commit, or
 * to a job that must run first. Any other follow-up work is added to `scope.effects`.
 */
export async function takeTurn(scope: Scope, turn: Turn, sender: Sender): Promise<Reply | PendingJob> {
  const { player } = sender;
  const { request } = turn;
  const server = serverOf(request);

  // 1. Load the session that the request is for. The rows for step 5 are fetched in the same round trip.
  const [loaded] = await Promise.all([
    chooseSession(scope, turn, sender),
    scope.rows.fetch([keys.name(server, request.player), keys.member(server, request.player)]),
  ]);

  // 2. Apply any deadlines that have passed.
  const session = loaded && (await expire(scope, loaded));

  // 3. Parse the line and run the game's rules, and then the server's bans.
  const outcome = askingBeforeHint(turn, session, await step(scope, turn, sender, session));
  const ban = whyBanned(turn, sender.settings, session, outcome);
  if (ban) return refusalPost(turn, ban);
  if (outcome.kind === "refused") return refusalPost(turn, await orUpcomingGame(scope, turn, outcome));
  if (outcome.kind === "thinking") return { ...outcome, about: session && stampOf(session) };
  if (outcome.kind === "asking") return modalReply(turn, outcome, session);
  if (outcome.kind === "aside" && session === undefined) return asidePost(turn, outcome, undefined);

  // 4. Start or update the session, and end any games that conflict with it.
  const change = await applyOutcome(scope, turn, sender, session, outcome);
  if (change.kind === "refused") return refusalPost(turn, change);
  if (change.kind === "unconfirmed") return confirmationPost(turn, change);

  // 5. Update the records: server membership, the player's name and last visit, invitations and results.
  if (change.after.members.includes(request.player)) {
    if (!player.servers.includes(server)) await join(scope, server, request.player);
    if (request.name !== undefined) await keepName(scope.rows, server, request.player, request.name);
    if (change.after !== change.before) await notePlayed(scope.rows, scope.games, server, request.player);
  }
  await recordInvitations(scope.rows, request.player, change.before, change.after);
  const after = await record(scope, change.before, delivered(change, request, sender));

  // 6. Save the session.
  const untold = takeUntold(scope, change);
  await saveSession(scope, change.before, after);
  await noteOpened(scope, request, player, after);
  if (after !== change.before && !wouldBeStale(turn, sender, after)) await remember(scope, request);

  // 7. Build the reply.
  return replyTo(scope, turn, sender, change, after, untold);
}

/** Saves the request's id in its player's row, so that `forRequest` ignores a duplicate of it. */
export const remember = ({ rows }: Scope, { player, id }: Request): Promise<void> =>
  updatePlayer(rows, player, ({ seen }) => ({ seen: [...seen, id].slice(-REQUESTS_REMEMBERED) }));
