import { code, listed } from "../kit/text.js";
import type { View } from "../kit/view.js";
import { say } from "../locales/en/settings.js";

/** The time zone to save, given the zones that the player's words match. If several match, the zone stays as it was. */
export const chosenZone = (
  zones: readonly string[] | undefined,
  current: string | undefined,
): string | undefined => (zones === undefined || zones.length > 1 ? current : zones[0]);

/** A question with a button for each zone, if the player's words match several. */
export function askingWhichZone(zones: readonly string[] = [], page: "me" | "settings"): View | undefined {
  if (zones.length < 2) return undefined;
  return {
    text: say.whichZone({ zones: listed(zones.map(code), "or") }),
    buttons: zones.map((zone) => [
      { label: code(zone), line: `parlour ${page} timezone ${zone}`, suggested: true },
    ]),
  };
}
