import { dateOfPlayer, zoneOf } from "../../community/calendar.js";
import { loadPlayer, type Player } from "../../community/players.js";
import { loadSettings, type Settings } from "../../community/settings.js";
import type { ActivityContext } from "../../kit/activity.js";
import { translationOf } from "../../locales/index.js";
import type { Typing } from "../../parser/vocabulary.js";
import type { Audience } from "../api/post.js";
import { type Request, serverOf } from "../api/request.js";
import type { Scope } from "./scope.js";
import { isPrivate, isSolo, type Session } from "./session.js";

/** What is stored about the player who sent a request, and the server that it came from. */
export interface Sender {
  readonly player: Player;
  readonly settings: Settings;
  readonly zone: string;
  readonly today: number;
}

export async function loadSender({ rows }: Scope, request: Request): Promise<Sender> {
  const [player, settings] = await Promise.all([
    loadPlayer(rows, request.player),
    loadSettings(rows, serverOf(request)),
  ]);
  const zone = zoneOf(player, settings);
  return { player, settings, zone, today: dateOfPlayer(player, zone, rows.moment.wall) };
}

export function chosenZoneOf({ player, settings, zone }: Sender): ActivityContext["zone"] {
  if (player.preferences.timezone) return { id: zone, setBy: "player" };
  return settings.timezone ? { id: zone, setBy: "server" } : undefined;
}

type Chosen = Pick<Sender, "player" | "settings">;

/**
 * Picks the languages for private and public replies. A saved preference overrides Discord's locale. Outside a server,
 * public replies use the player's language.
 */
export function audienceOf({ languages, server }: Request, chosen?: Chosen): Audience {
  const player = chosen?.player.preferences.language ?? languages?.player ?? "en";
  const everyone = server === undefined ? player : (chosen?.settings.language ?? languages?.server ?? player);
  return { player, everyone };
}

/** Whether a game's board is in the language of whoever started the game, and not in the language of a server. */
const followsStarter = (session: Session): boolean =>
  session.server === undefined || isSolo(session) || isPrivate(session);

/** Picks the languages for a game's board. Another player's request never changes a board that follows its starter. */
export function audienceAt(session: Session, request: Request, chosen: Chosen): Audience {
  const { members, language = "en" } = session;
  const [starter = request.player] = members;
  const { player, everyone } = audienceOf(request, chosen);
  if (!followsStarter(session)) return { player, everyone };
  return { player, everyone: starter === request.player ? player : language };
}

/** The languages whose keywords the parser accepts: the player's chosen language, their client's and the server's. */
export function typingOf(request: Request, chosen?: Chosen): Typing {
  const { player, everyone } = audienceOf(request, chosen);
  const others = new Set([request.languages?.player ?? player, everyone]);
  others.delete(player);
  return { own: translationOf(player), others: [...others].flatMap((id) => translationOf(id) ?? []) };
}

export const inLanguage = (id = "en"): Audience => ({ player: id, everyone: id });

/**
 * Picks the language of a game update that answers no interaction. It is the saved preference of the server (or of the
 * player, for a solo game or a DM), or else the language of the game's last board.
 */
export async function audienceOfSession({ rows }: Scope, session: Session): Promise<Audience> {
  const { server, members, language } = session;
  const [owner] = members;
  if (server !== undefined && !followsStarter(session))
    return inLanguage((await loadSettings(rows, server)).language ?? language);
  const chosen = owner === undefined ? undefined : (await loadPlayer(rows, owner)).preferences.language;
  return inLanguage(chosen ?? language);
}
