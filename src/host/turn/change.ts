import { isDeepStrictEqual } from "node:util";
import type { ActivityOutcome } from "../../kit/activity.js";
import {
  type Asking,
  type Moved,
  type Refused,
  refused,
  type Speech,
  type Started,
  type Thinking,
} from "../../kit/outcome.js";
import { seedOf } from "../../kit/random.js";
import type { PlayerId } from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/discord.js";
import type { Post } from "../api/post.js";
import { lastSpeech } from "../boards/present.js";
import { openBout } from "../lifecycle/contests.js";
import { gameOnOwnBoard } from "../lifecycle/own-boards.js";
import { whyNotRated } from "../lifecycle/rating-limit.js";
import type { Sender } from "../sessions/audience.js";
import { handOver } from "../sessions/live-board.js";
import { clearedAway } from "../sessions/lookup.js";
import type { Scope } from "../sessions/scope.js";
import {
  changed,
  hasMainMessage,
  isDaily,
  isLive,
  isPrivate,
  isSeated,
  isShared,
  isSolo,
  movedOn,
  named,
  newSession,
  playsIn,
  quietlyChanged,
  runGameCode,
  type Session,
} from "../sessions/session.js";
import { dailiesReplaced, dailyToResume, markedIfPractice } from "./dailies.js";
import { whyNotInvite } from "./invitations.js";
import { openOffers } from "./open-offers.js";
import { alreadyPlaying, inTheWay, makeRoom, tooManyOpenGames, type Unconfirmed } from "./seating.js";
import { hasAgreed, type SessionChange, type Turn } from "./turn.js";
import { askWhichGame } from "./which-game.js";

type SessionOutcome = Exclude<
  ActivityOutcome<unknown, unknown, unknown>,
  Refused | Thinking<unknown> | Asking
>;

const showing = (
  before: Session | undefined,
  after: Session,
  speech: Speech,
  replaces: boolean,
  ping?: Post["ping"],
): SessionChange => ({
  kind: "change",
  before,
  after,
  answer: { kind: "board", speech, replaces, ping },
});

const needsOthers = ({ standing }: Session): boolean =>
  standing.match === true || standing.invited !== undefined || named(standing.seats).length > 1;

/**
 * Stops a second tap on a start button from deleting the game that the first tap started. The tap shows that game, or
 * is refused. `pressedOn` is the game whose message holds the button, which the press is allowed to replace.
 */
function guardAgainstDoubleTap(
  { request: { player }, agreedFor }: Turn,
  { opening }: Session,
  others: readonly Session[],
  pressedOn: Session | undefined,
): SessionChange | Refused | undefined {
  const hasSameStart = (other: Session): boolean => (other.opening ?? opening) === opening;
  const kept = others
    .filter(({ key, id }) => key !== pressedOn?.key && id !== agreedFor)
    .find(
      (other) => other.standing.hold === "firm" || (other.standing.hold !== "loose" && hasSameStart(other)),
    );
  if (kept === undefined) return undefined;
  const mayShow = hasSameStart(kept) && !pressedOn && (isShared(kept) || isSeated(kept, player));
  return mayShow ? showing(kept, kept, {}, false) : alreadyPlaying(kept, player);
}

/** Joins the oldest open match that suits the player as well as their new `offer` would, if there is one. */
async function joinOpenOffer(
  scope: Scope,
  turn: Turn,
  offer: Session,
  { joinInstead }: Started<unknown>,
): Promise<SessionChange | Unconfirmed | undefined> {
  if (joinInstead === undefined) return undefined;
  for (const other of await openOffers(scope, offer)) {
    const joined = runGameCode(other.key, () => joinInstead(other.state));
    if (!joined || (await whyNotRated(scope, offer, changed(other, { state: joined.state })))) continue;
    // The board is a new message, since any pressed message is not this match's. The older offer then links to it.
    const change = await move(scope, turn, other, joined, false);
    if (change.kind !== "refused") return change;
  }
  return undefined;
}

/** Starts a new game. `source` is the existing game that the command was sent to, as for a rematch. */
async function begin(
  scope: Scope,
  turn: Turn,
  { today, settings }: Sender,
  source: Session | undefined,
  outcome: Started<unknown>,
): Promise<SessionChange | Refused | Unconfirmed> {
  const { request, rules, line } = turn;
  const { player, press } = request;
  const { wall } = scope.rows.moment;
  const fresh = newSession(rules, outcome, request, seedOf(line), scope.now);
  const begun = await markedIfPractice(scope.rows, fresh, player, today);
  const session = settings.solo === "private" && isSolo(begun) ? changed(begun, { private: true }) : begun;
  if (request.onlyPrivateReplies && needsOthers(session)) return refused(say.onlyPrivateReplies());
  const paired = await joinOpenOffer(scope, turn, session, outcome);
  if (paired) return paired;
  const inProgress = await inTheWay(scope, session, player);
  const resumed = isDaily(session) && dailyToResume(session, inProgress, today, wall);
  if (resumed) return showing(resumed, resumed, {}, false);
  const others = isDaily(session) ? dailiesReplaced(session, inProgress, wall) : inProgress;
  const pressedOn = press?.stamp && source;

  const instead = press && !isDaily(session) && guardAgainstDoubleTap(turn, session, others, pressedOn);
  if (instead) return instead;

  // The new board replaces the pressed message only if that message shows the player's own game, or one that now ends.
  const replaces =
    pressedOn !== undefined &&
    isLive(pressedOn) &&
    (playsIn(pressedOn, player) || others.some(({ key }) => key === pressedOn.key));
  const ping = outcome.ping && { ...outcome.ping, direct: true };
  const isConfirmed = (each: Session): boolean =>
    hasAgreed(turn, each) ||
    each.key === pressedOn?.key ||
    (outcome.confirmed === true && each.key === source?.key);
  const problem =
    (await whyNotInvite(scope.rows, player, session)) ??
    (await whyNotRated(scope, session)) ??
    (await makeRoom(scope, session, player, others, isConfirmed));
  if (problem) return problem;
  if (press && replaces) await handOver(scope, press, pressedOn, session);
  return showing(undefined, session, outcome, replaces, ping);
}

async function move(
  scope: Scope,
  turn: Turn,
  before: Session,
  outcome: Moved<unknown>,
  replaces = true,
): Promise<SessionChange | Refused | Unconfirmed> {
  const { player } = turn.request;
  const next = movedOn(before, outcome, scope.now, player);
  const after = isLive(next) ? next : changed(next, { closing: { player, line: seedOf(turn.line) } });
  const tookSeat = isLive(after) && named(after.standing.seats).length > named(before.standing.seats).length;
  const joinsSharedGame = isShared(after) && !before.members.includes(player) && !after.rules.game.contest;
  const problem = tookSeat
    ? ((await whyNotRated(scope, before, after)) ??
      (await makeRoom(scope, after, player, await inTheWay(scope, after, player), (each) =>
        hasAgreed(turn, each),
      )))
    : joinsSharedGame && (await tooManyOpenGames(scope.rows, player, after));
  return (
    problem || showing(before, after, outcome, replaces, outcome.ping && { ...outcome.ping, direct: false })
  );
}

async function changeFor(
  scope: Scope,
  turn: Turn,
  sender: Sender,
  session: Session | undefined,
  outcome: SessionOutcome,
): Promise<SessionChange | Refused | Unconfirmed> {
  if (outcome.kind === "started") return begin(scope, turn, sender, session, outcome);
  if (session === undefined || outcome.kind === "reminder") {
    throw new Error(`${turn.rules.game.name} cannot answer this line with "${outcome.kind}".`);
  }
  if (outcome.kind === "opening") {
    const bout = await openBout(scope, session, outcome.bout);
    return bout
      ? showing(bout.before, bout.after, bout.before ? {} : lastSpeech(bout.after), false)
      : clearedAway(turn.rules);
  }
  if (outcome.kind === "moved") {
    const question = await askWhichGame(scope, turn, sender, session);
    return question
      ? { kind: "change", before: session, after: session, answer: question }
      : move(scope, turn, session, outcome);
  }
  const game =
    outcome.kind === "shown" &&
    outcome.privately &&
    (await gameOnOwnBoard(scope, session, turn.request.player));
  if (game) return showing(game, game, lastSpeech(game), true);
  const after = quietlyChanged(session, outcome.state, turn.request.player);
  if (outcome.kind === "aside") return { kind: "change", before: session, after, answer: outcome };
  return showing(session, after, outcome, true, outcome.ping && { ...outcome.ping, direct: false });
}

const viewOf = ({ key, rules, state, touched }: Session): View =>
  runGameCode(key, () => rules.game.view(state, touched));

/**
 * Whether a request came from someone who does not play in the game, and left its board as it was. Such a request is
 * answered with a private board, because a public board would take the buttons away from the players' board.
 */
const isBystander = (player: PlayerId, before: Session | undefined, after: Session): boolean =>
  before !== undefined &&
  before.revision === after.revision &&
  ![before, after].some((session) => playsIn(session, player)) &&
  (before === after || isDeepStrictEqual(viewOf(before), viewOf(after)));

/** Works out the game to save from what its rules returned. Starting or joining may end another game, or be refused. */
export async function applyOutcome(
  scope: Scope,
  turn: Turn,
  sender: Sender,
  session: Session | undefined,
  outcome: SessionOutcome,
): Promise<SessionChange | Refused | Unconfirmed> {
  const change = await changeFor(scope, turn, sender, session, outcome);
  if (change.kind !== "change" || change.answer.kind !== "board") return change;
  const isOwnView = outcome.kind === "shown" && outcome.privately && !isPrivate(change.after);
  const onlyLooks = change.before === change.after && !hasMainMessage(change.after);
  return isOwnView || onlyLooks || isBystander(turn.request.player, change.before, change.after)
    ? { ...change, answer: { ...change.answer, kind: "private" } }
    : change;
}
