import { code, listed } from "../kit/text.js";
import type { View } from "../kit/view.js";
import { say } from "../locales/en/settings.js";

/** The zone after a choice. One that could mean several changes nothing. */
export const chosenZone = (
  zones: readonly string[] | undefined,
  current: string | undefined,
): string | undefined => (zones === undefined || zones.length > 1 ? current : zones[0]);

/** The question to ask, if a choice could mean several zones. */
export function askingWhichZone(zones: readonly string[] = [], page: "me" | "settings"): View | undefined {
  if (zones.length < 2) return undefined;
  return {
    text: say.whichZone({ zones: listed(zones.map(code), "or") }),
    buttons: [
      zones.map((zone) => ({
        label: code(zone),
        line: `parlour ${page} timezone ${zone}`,
        suggested: true,
      })),
    ],
  };
}
