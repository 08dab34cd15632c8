import { dateOfPlayer, zoneOf } from "../../community/calendar.js";
import { loadPlayer, type Player } from "../../community/players.js";
import { loadSettings, type Settings } from "../../community/settings.js";
import { type Request, serverOf } from "../api/request.js";
import type { Scope } from "./scope.js";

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
