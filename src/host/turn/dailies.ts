import { isPractice } from "../../community/dailies.js";
import { HINT_COST } from "../../community/tables/score.js";
import type { ActivityOutcome } from "../../kit/activity.js";
import type { Aside } from "../../kit/outcome.js";
import { confirmation } from "../../kit/prompts.js";
import { faint, type PlayerId } from "../../kit/text.js";
import { daysOnEarth } from "../../kit/time.js";
import { say } from "../../locales/en/dailies.js";
import { say as records } from "../../locales/en/records.js";
import type { Rows } from "../../storage/rows.js";
import { changed, hintsCost, type Session } from "../sessions/session.js";
import { agreeingLine } from "./reply.js";
import { hasAgreed, type Turn } from "./turn.js";

/** Marks a new daily as practice if it cannot count. Other games are returned as they are. */
export async function markedIfPractice(
  rows: Rows,
  session: Session,
  player: PlayerId,
  today: number,
): Promise<Session> {
  const day = session.standing.daily;
  if (day === undefined) return session;
  if (await isPractice(rows, { player, game: session.game, day }))
    return changed(session, {
      practice: true,
      note: faint(day < today ? say.pastPractice() : records.practice()),
    });
  // A player who asks for an earlier date expects practice, so they are told that it is not.
  return day < today ? changed(session, { note: faint(say.stillCounts()) }) : session;
}

/** Whether a daily's date is `day` or later, and is current in some time zone. */
const isCurrentFrom = (day: number, { standing: { daily = day } }: Session, wall: number): boolean =>
  daily >= day && daysOnEarth(wall).includes(daily);

/** The unfinished daily to show instead of starting `wanted`, if the player has one for that date. */
export function dailyToResume(
  wanted: Session,
  inProgress: readonly Session[],
  today: number,
  wall: number,
): Session | undefined {
  const day = wanted.standing.daily;
  const same = inProgress.filter((each) =>
    day === today ? isCurrentFrom(today, each, wall) : each.standing.daily === day,
  );
  return same.find(({ practice }) => !practice) ?? same[0];
}

/**
 * The unfinished dailies that `wanted` replaces. Practice replaces only practice, and a real attempt replaces only a
 * real attempt at an earlier date.
 */
export function dailiesReplaced(wanted: Session, inProgress: readonly Session[], wall: number): Session[] {
  const { practice, standing } = wanted;
  return inProgress.filter((each) =>
    practice ? each.practice : !each.practice && !isCurrentFrom(standing.daily ?? 0, each, wall),
  );
}

/**
 * Replaces the first hint on a daily that counts with a question. A hint is any outcome after which the game says that
 * it is hinted, so this works for every game, however the hint was asked for.
 */
export function askingBeforeHint<Outcome extends ActivityOutcome<unknown, unknown, unknown>>(
  turn: Turn,
  session: Session | undefined,
  outcome: Outcome,
): Outcome | Aside<never> {
  if (!session || !hintsCost(session) || session.standing.hinted || hasAgreed(turn, session)) return outcome;
  const state = outcome.kind !== "started" && "state" in outcome ? outcome.state : undefined;
  if (state === undefined || !changed(session, { state }).standing.hinted) return outcome;
  const again = agreeingLine(session, turn) ?? agreeingLine(session, { ...turn, line: "hint" });
  return confirmation(say.askBeforeHint(HINT_COST), say.confirmHint(), `/${again}`);
}
