import { boardsSwitch, OVERVIEW_BUTTON } from "../commands/navigation.js";
import type { Preferences } from "../commands/parlour.js";
import type { View } from "../kit/game.js";
import { lines, type PlayerId, strong } from "../kit/text.js";
import { say } from "../locales/en/preferences.js";
import type { Rows } from "../storage/rows.js";
import { type Player, updatePlayer } from "./players.js";

/** Saves any changes, and shows all of a player's preferences. */
export async function setPreferences(
  rows: Rows,
  id: PlayerId,
  player: Player,
  changes: Preferences,
): Promise<View> {
  const preferences = { ...player.preferences, ...changes };
  if (Object.keys(changes).length > 0) await updatePlayer(rows, id, () => ({ preferences }));
  const hasWords = preferences.boards === "words";
  return {
    text: lines(strong(say.title()), hasWords ? say.boardsInWords() : say.boardsInEmoji()),
    buttons: [[{ ...boardsSwitch(preferences), suggested: true }, OVERVIEW_BUTTON]],
  };
}
