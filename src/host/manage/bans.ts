import type { BanCommand } from "../../commands/parlour.js";
import { MOST_BANS, setBanned } from "../../community/bans.js";
import { loadPlayer } from "../../community/players.js";
import { isBanned, type Settings } from "../../community/settings.js";
import { command, faint, heading, lines, type PlayerId, player } from "../../kit/text.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/bans.js";
import { inGroupsOf, openPage } from "../../modes/pages.js";
import { type Post, privately } from "../api/post.js";
import type { Request } from "../api/request.js";
import { advance, currentSessions } from "../lifecycle/advance.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isLive, playsIn, type Session } from "../sessions/session.js";
import { peekSession } from "../sessions/session-rows.js";
import { pagePost } from "../turn/reply.js";

const BANS_A_PAGE = 10;
const LIST_LINE = "parlour bans";

/** The command that takes a player out of a contest or a challenge. Any other game has none, and is left as it is. */
const expulsionFrom = ({ rules: { game }, standing }: Session): unknown =>
  game.contest?.expel ?? (standing.invited === undefined ? undefined : game.forfeit);

/** Takes a player out of everything in the server that would seat them later: challenges, lobbies and contests. */
async function expel(scope: Scope, server: string, who: PlayerId): Promise<void> {
  const refs = (await loadPlayer(scope.rows, who)).sessions.filter(pointsToLive);
  const found = await Promise.all(refs.map((ref) => peekSession(scope, keyOfRef(who, ref))));
  const here = found.flatMap((each) => (each?.server === server && expulsionFrom(each) ? each.key : []));
  for (const session of await currentSessions(scope, here)) {
    const expulsion = expulsionFrom(session);
    if (expulsion && isLive(session) && playsIn(session, who))
      await advance(scope, session, expulsion, { player: who });
  }
}

function listView({ banned = [] }: Settings, wanted = 1): View {
  const {
    page = [],
    footer,
    turners,
  } = openPage(inGroupsOf(BANS_A_PAGE, banned), wanted, `${LIST_LINE} page`);
  return {
    text: lines(
      heading(say.title({ count: banned.length })),
      ...page.map((id) => lines(player(id))),
      footer,
      banned.length > 0 && faint(say.howToLift({ unban: command("/parlour unban") })),
    ),
    buttons: turners,
  };
}

/** `/parlour ban`, `unban` and `bans`, which need the Manage Server permission. Their replies are private. */
export async function manageBans(
  scope: Scope,
  request: Request,
  settings: Settings,
  action: BanCommand,
): Promise<Post> {
  const { rows, games } = scope;
  const { server, room } = request;
  if (server === undefined) return privately(say.noServer());
  if (!request.admin) return privately(say.mayNotBan());
  if (action.kind === "bans") return pagePost(request, listView(settings, action.page));

  const who = action.player;
  const names = { player: player(who) };
  const buttons = [[{ label: say.listButton(), line: LIST_LINE }]];
  if (action.kind === "unban") {
    if (!isBanned(settings, who)) return privately(say.notBanned(names), buttons);
    await setBanned(rows, games, server, who, false);
    return privately(say.unbanned(names), buttons);
  }
  if (isBanned(settings, who)) return privately(say.alreadyBanned(names), buttons);
  if (who === request.player || who === room.self || room.bots.includes(who))
    return privately(say.cannotBan());
  if ((settings.banned?.length ?? 0) >= MOST_BANS)
    return privately(say.tooMany({ limit: MOST_BANS }), buttons);
  await setBanned(rows, games, server, who, true);
  await expel(scope, server, who);
  return privately(say.banned(names), buttons);
}
