import { refused } from "../kit/outcome.js";
import { code, counted, lines, player, text } from "../kit/text.js";
import { isShareable, publicly } from "./present.js";
import type { Request } from "./request.js";
import { isLive, isPrivate, isSeated } from "./session.js";
import type { Draft, Table } from "./table.js";
import { pressedSession, refusal } from "./turn.js";

/** Ends the channel's games, with no winners or losers. A daily disturbs nobody, and cannot be begun afresh. */
export function stopGames({ channel }: Table, request: Request): Draft {
  if (!request.manager) {
    return refusal(
      refused(
        text`Stopping everyone's games takes the Manage Messages permission. You can still quit or resign your own.`,
      ),
    );
  }
  const live = channel.sessions.filter((session) => isLive(session) && !isPrivate(session));
  if (live.length === 0) return refusal(refused(text`No game is running here, so there is nothing to stop.`));
  channel.remove(live);
  return () =>
    publicly(
      text`${player(request.player)} stopped ${counted(live.length, "game")} in this channel. No results were recorded.`,
    );
}

/** Posts a finished daily's result, once. */
export function shareDaily(table: Table, request: Request): Draft {
  const stamp = request.press?.stamp;
  const session = stamp
    ? pressedSession(table, request, stamp)
    : table.channel.sessions.findLast((each) => isSeated(each, request.player) && isShareable(each));
  if (session && "why" in session) return refusal(session);
  if (session === undefined || !isShareable(session)) {
    return refusal(
      refused(text`You have no finished daily here to share. Try ${code("/pinch start daily")}.`),
    );
  }
  if (session.shared) return refusal(refused(text`You have already shared this result.`));
  table.channel.put({ ...session, shared: true });
  return () =>
    publicly(lines(player(request.player), session.rules.game.boast?.(session.state), session.note));
}
