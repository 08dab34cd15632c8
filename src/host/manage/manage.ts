import type { ParlourCommand } from "../../commands/parlour.js";
import { PRIVACY_PAGE } from "../../commands/privacy.js";
import { withPendingCounted } from "../../community/pending.js";
import { setPreferences } from "../../community/preferences.js";
import { statsOf } from "../../community/records/stats.js";
import { leaderboard } from "../../community/records/top.js";
import { isBanned } from "../../community/settings.js";
import { todaysTables, weeksTable } from "../../community/tables/reports.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/bans.js";
import type { Rows } from "../../storage/rows.js";
import { type Post, privately } from "../api/post.js";
import { type Request, serverOf } from "../api/request.js";
import { audienceOf, loadSender, type Sender } from "../sessions/audience.js";
import type { Scope } from "../sessions/scope.js";
import { pagePost } from "../turn/reply.js";
import { remember } from "../turn/take-turn.js";
import { manageBans } from "./bans.js";
import { FORGET_QUESTION } from "./forget.js";
import { helpPage, postMenu } from "./help.js";
import { myGames } from "./my-games.js";
import { changeSettings, reset } from "./settings.js";
import { shareDaily } from "./share.js";
import { stopGames } from "./stop.js";

/** The `/parlour` commands that run in one transaction. The router handles the others itself. */
type ManageCommand = Exclude<ParlourCommand, { kind: "replace" | "resume" | "forget confirmed" }>;

/** The commands that can post in the channel for any player. A banned player keeps all the others. */
const CLOSED_TO_BANNED: readonly ManageCommand["kind"][] = ["stats", "top", "today", "week", "share"];

export async function manage(
  scope: Scope,
  request: Request,
  sender: Sender,
  command: ManageCommand,
): Promise<Post> {
  const { rows, games } = scope;
  const server = serverOf(request);
  const { player, settings } = sender;
  if (isBanned(settings, request.player) && CLOSED_TO_BANNED.includes(command.kind))
    return privately(say.youAreBanned());
  const reader = { ...sender, id: request.player, server };
  const page = (view: View): Post => pagePost(request, view);
  // A report opened by a button is private, so that it neither floods the channel nor edits someone else's message.
  const isPrivate = request.press !== undefined || settings.solo === "private";
  const report = (view: View): Post => ({ ...page(view), private: isPrivate });
  // Leaderboards are updated in the background, so a report first adds any result that the player has just earned.
  const upToDate = (who = request.player): Promise<Rows> => withPendingCounted(rows, server, who);
  switch (command.kind) {
    case "help":
      return page(helpPage(games, request, player.preferences, command));
    case "menu":
      return postMenu(games, request);
    case "stats": {
      const who = command.player ?? request.player;
      return report(
        await statsOf(await upToDate(who), server, games, { who, asker: request.player, page: command.page }),
      );
    }
    case "top":
      return report(
        await leaderboard(await upToDate(), server, games, command.of, request.player, command.page),
      );
    case "today":
      return report(await todaysTables(await upToDate(), games, reader, command.page));
    case "week":
      return report(await weeksTable(await upToDate(), reader));
    case "games":
      return page(await myGames(scope, request, player, command.page));
    case "me": {
      const view = await setPreferences(rows, request.player, sender, command.choices, request.server);
      return { ...page(view), audience: audienceOf(request, await loadSender(scope, request)) };
    }
    case "settings":
      return changeSettings(scope, request, settings, command.choices);
    case "reset":
      return reset(scope, request, settings, command);
    case "ban":
    case "unban":
    case "bans":
      return manageBans(scope, request, settings, command);
    case "privacy":
      return page(PRIVACY_PAGE);
    case "forget":
      return FORGET_QUESTION;
    case "stop":
    case "share": {
      const post = await (command.kind === "stop"
        ? stopGames(scope, request, command)
        : shareDaily(scope, request));
      if (!post.private) await remember(scope, request);
      return post;
    }
  }
}
