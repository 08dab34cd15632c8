import type { PlayerChoices } from "../../commands/choices.js";
import type { SomeGameCommand } from "../../commands/command.js";
import { gameCommandsPage, guide, parlourCommandsPage, rulesPage, wholeGuide } from "../../commands/guide.js";
import { contestsPage, overview } from "../../commands/help.js";
import { definitionFor, type HelpRequest } from "../../commands/parlour.js";
import type { View } from "../../kit/view.js";
import { say } from "../../locales/en/help.js";
import { type Post, privately, publicly } from "../api/post.js";
import type { Request } from "../api/request.js";

export function helpPage(
  games: readonly SomeGameCommand[],
  request: Request,
  preferences: PlayerChoices,
  { about, topic, page = 1 }: HelpRequest,
): View {
  if (topic === "tournaments") return contestsPage(about ? [about] : games);
  if (about === undefined) {
    return topic === "commands"
      ? parlourCommandsPage(definitionFor(games), page)
      : overview(games, preferences, request.manager && request.server !== undefined);
  }
  if (request.room.kind === "keyboard") return wholeGuide(about);
  if (topic === "commands") return gameCommandsPage(about, page);
  return topic === "rules" ? rulesPage(about) : guide(about);
}

/**
 * `/parlour menu`: posts the first page of help for everyone, so that a moderator can pin it. A press never edits it,
 * because the pages that it opens are ephemeral and the games that it starts are new messages.
 */
export function postMenu(games: readonly SomeGameCommand[], request: Request): Post {
  if (!request.manager) return privately(say.mayNotPostMenu());
  const view = overview(games, {});
  return { ...publicly(view.text), ...view };
}
