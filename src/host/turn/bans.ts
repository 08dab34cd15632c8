import { isBanned, type Settings } from "../../community/settings.js";
import type { ActivityOutcome } from "../../kit/activity.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { player } from "../../kit/text.js";
import { say } from "../../locales/en/bans.js";
import { isLive, isSeated, named, type Session } from "../sessions/session.js";
import type { Turn } from "./turn.js";

const isMatchUnderWay = (session: Session): boolean =>
  isLive(session) && session.standing.match === true && session.standing.invited === undefined;

/**
 * The rule for bans: a banned player may only play on in a match that is under way, and no new game may seat or invite
 * one. Every command, button, menu and modal of every game passes through it before its outcome is applied.
 */
export function whyBanned(
  { request, rules }: Turn,
  settings: Settings,
  session: Session | undefined,
  outcome: ActivityOutcome<unknown, unknown, unknown>,
): Refused | undefined {
  const playsOn =
    // A player may need to open their private board in a tournament to finish their match.
    (outcome.kind === "shown" && outcome.privately && rules.game.contest) ||
    (outcome.kind !== "started" && session && isMatchUnderWay(session) && isSeated(session, request.player));
  if (isBanned(settings, request.player) && !playsOn) return refused(say.youAreBanned());
  if (outcome.kind !== "started") return undefined;
  const { seats, invited } = rules.game.standing(outcome.state);
  const guest = [seats, invited].flatMap(named).find((each) => isBanned(settings, each));
  return guest === undefined ? undefined : refused(say.cannotPlayHere({ player: player(guest) }));
}
