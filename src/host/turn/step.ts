import type { Reading } from "../../commands/command.js";
import type { ActivityOutcome } from "../../kit/activity.js";
import { lastSpeech } from "../boards/present.js";
import { contextFor } from "../lifecycle/context.js";
import { chosenZoneOf, type Sender, typingOf } from "../sessions/audience.js";
import { isOnLiveBoard } from "../sessions/live-board.js";
import { clearedAway, whyNotPress } from "../sessions/lookup.js";
import type { Scope } from "../sessions/scope.js";
import { isAt, isLive, isPrivate, runGameCode, type Session } from "../sessions/session.js";
import { lookUp } from "./other-games.js";
import type { Turn } from "./turn.js";

type AnyOutcome = ActivityOutcome<unknown, unknown, unknown>;

/**
 * Parses the command and runs the game's rules. A press on an outdated message usually just shows the current board.
 */
export async function step(
  scope: Scope,
  turn: Turn,
  sender: Sender,
  session: Session | undefined,
): Promise<AnyOutcome> {
  const { request, rules, line, thought } = turn;
  const stamp = request.press?.stamp;
  const objection = stamp && (session ? whyNotPress(session, request.player) : clearedAway(rules));
  if (objection) return objection;
  if (session && session.rules !== rules) return { kind: "shown", ...lastSpeech(session) };

  const reading =
    thought && isAt(session, thought.about)
      ? ({ kind: "read", command: thought.command } as const)
      : runGameCode(session?.key, () => rules.read(line, session?.state, typingOf(request, sender)));
  if (
    stamp &&
    session &&
    !isAt(session, stamp) &&
    !(await acceptsStalePress(scope, turn, session, reading))
  ) {
    return { kind: "shown", ...lastSpeech(session) };
  }
  if (reading.kind === "refused") return reading;
  const lookup = rules.game.needs?.(reading.command, session?.state);
  const lookedUp = lookup && (await lookUp(scope, turn, sender.player, lookup));
  const context = {
    ...contextFor(scope, request, session, sender.today, lookedUp),
    zone: chosenZoneOf(sender),
  };
  const outcome = runGameCode(session?.key, () => rules.game.step(session?.state, reading.command, context));
  return (session && needsSeat(session, outcome) && whyNotPress(session, request.player)) || outcome;
}

/**
 * Whether only the game's own players may get this outcome, because it changes the game or shows a private board. A
 * spectator's slash command can reach someone else's match, so this has to be checked.
 */
const needsSeat = (session: Session, outcome: AnyOutcome): boolean =>
  (outcome.kind !== "started" && "state" in outcome && outcome.state !== undefined) ||
  (outcome.kind === "shown" && isPrivate(session));

/**
 * Whether to run a press from an outdated message. Invalid modal input is always run, so that its error is reported.
 */
async function acceptsStalePress(
  { rows }: Scope,
  { request, line }: Turn,
  session: Session,
  reading: Reading<unknown>,
): Promise<boolean> {
  const { typed = false, stamp, public: isPublic = true } = request.press ?? {};
  const { game, help } = session.rules;
  if (reading.kind === "read" && game.contest?.onlyReads(reading.command)) return true;
  if (!isLive(session)) return false;
  if (reading.kind === "refused") return typed;
  // Accept a confirmation to quit that is one move old, because an opponent may move while the player reads it.
  if (!isPublic && line === help.quitLine && stamp?.revision === session.revision - 1) return true;
  if (!game.allowedOnStaleBoard(reading.command)) return false;
  // A private confirmation in a contest stays valid while other players join and finish games.
  return typed || (game.contest !== undefined && !isPublic) || isOnLiveBoard(rows, request, session);
}

/**
 * Whether a duplicate of this press would be ignored anyway, because its button now has an old revision. If so, the
 * request's id need not be saved, which keeps an ordinary move to one written row.
 */
export function wouldBeStale({ request, rules, line }: Turn, sender: Sender, after: Session): boolean {
  const stamp = request.press?.stamp;
  if (stamp?.session !== after.id || isAt(after, stamp)) return false;
  const reading = runGameCode(after.key, () => rules.read(line, after.state, typingOf(request, sender)));
  return reading.kind === "read" && !rules.game.allowedOnStaleBoard(reading.command);
}
