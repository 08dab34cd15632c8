import { chosenLanguage, type PlayerChoices } from "../commands/choices.js";
import { boardsSwitch, OVERVIEW_BUTTON } from "../commands/navigation.js";
import { languageMenu, setting } from "../commands/setting-lines.js";
import { code, command, heading, lines, type PlayerId } from "../kit/text.js";
import type { View } from "../kit/view.js";
import { say } from "../locales/en/preferences.js";
import { say as shared } from "../locales/en/settings.js";
import { languageName } from "../locales/index.js";
import type { Rows } from "../storage/rows.js";
import { UTC } from "./calendar.js";
import { type Player, updatePlayer } from "./players.js";
import type { Settings } from "./settings.js";
import { askingWhichZone, chosenZone } from "./zone-choice.js";

/** Saves the preferences that the player has chosen, if any, and resolves to a page that shows them all. */
export async function setPreferences(
  rows: Rows,
  id: PlayerId,
  { player, settings }: { readonly player: Player; readonly settings: Settings },
  choices: PlayerChoices,
  server?: string,
): Promise<View> {
  const { zones, boards = player.preferences.boards, challenges = player.preferences.challenges } = choices;
  const timezone = chosenZone(zones, player.preferences.timezone);
  const language = chosenLanguage(choices.language, player.preferences.language);
  const preferences = {
    ...(boards && { boards }),
    ...(challenges === "off" && { challenges }),
    ...(timezone && { timezone }),
    ...(language && { language }),
  };
  if (Object.keys(choices).length > 0) await updatePlayer(rows, id, () => ({ preferences }));
  return (
    askingWhichZone(zones, "me") ?? {
      text: lines(
        heading(say.title()),
        setting(
          "🕛",
          shared.zone({ zone: code(timezone ?? settings.timezone ?? UTC) }),
          timezone ? say.ownZoneNote() : say.noZoneNote({ me: command("/parlour me timezone:new york") }),
        ),
        language
          ? setting("💬", shared.language({ language: languageName(language) }), say.ownLanguageNote())
          : setting("💬", shared.noLanguage(), say.noLanguageNote()),
        boards === "words"
          ? setting("🎲", say.boardsInWords(), say.boardsInWordsNote())
          : setting("🎲", say.boardsInEmoji(), say.boardsInEmojiNote()),
        challenges === "off"
          ? setting("🔕", say.challengesOff(), say.challengesOffNote())
          : setting("🔔", say.challengesOn(), say.challengesOnNote()),
      ),
      buttons: [
        [{ ...boardsSwitch(preferences), suggested: true }, OVERVIEW_BUTTON],
        [
          challenges === "off"
            ? { label: say.allowChallengesButton(), line: "parlour me challenges on" }
            : { label: say.stopChallengesButton(), line: "parlour me challenges off" },
        ],
        ...(server === undefined ? [] : [[{ label: say.serverButton(), line: "parlour settings" }]]),
      ],
      menus: [languageMenu("me")],
    }
  );
}
