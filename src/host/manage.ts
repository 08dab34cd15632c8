import { guide, overview } from "../commands/help.js";
import type { ParlourCommand } from "../commands/parlour.js";
import type { Player } from "../community/players.js";
import { setPreferences } from "../community/preferences.js";
import { leaderboard, statsOf } from "../community/records/reports.js";
import { FORGET_QUESTION } from "./forget.js";
import { shareDaily, stopGames } from "./housekeeping.js";
import { type Post, privately, publicly } from "./post.js";
import { turnsPage } from "./reply.js";
import { type Request, serverOf } from "./request.js";
import type { Scope } from "./scope.js";
import { remember } from "./transaction.js";

/** The commands of `/parlour` that take one transaction. */
export type Managing = Exclude<ParlourCommand, { kind: "replace" | "forget confirmed" }>;

export async function manage(
  scope: Scope,
  request: Request,
  player: Player,
  command: Managing,
): Promise<Post> {
  const { rows, games } = scope;
  const server = serverOf(request);
  switch (command.kind) {
    case "help": {
      const view = command.about ? guide(command.about) : overview(games);
      return privately(view.text, view.buttons);
    }
    case "stats":
      return publicly(await statsOf(rows, server, games, command.player ?? request.player));
    case "top":
      return publicly(await leaderboard(rows, server, command.of, request.player));
    case "me": {
      const view = await setPreferences(rows, request.player, player, command.changes);
      return { ...privately(view.text), ...view, replaces: turnsPage(request) };
    }
    case "forget":
      return FORGET_QUESTION;
    case "stop":
    case "share": {
      const post = await (command.kind === "stop" ? stopGames : shareDaily)(scope, request);
      if (!post.private) await remember(scope, request);
      return post;
    }
  }
}
