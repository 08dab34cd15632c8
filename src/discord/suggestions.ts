import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { Draft } from "./request.js";

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;

/**
 * The option's part of each line. Enter takes the first choice, so that is the typed text itself, and a text
 * too long to be a choice gets none. A pasted command sends a choice's name, so each name is its value.
 */
export function choices(
  { before, typed }: Draft,
  lines: readonly string[],
): APIApplicationCommandOptionChoice[] {
  if (typed.length > LONGEST_CHOICE) return [];
  const parts = lines.filter((line) => line.startsWith(before)).map((line) => line.slice(before.length));
  return [...new Set([typed, ...parts])]
    .filter((value) => value.trim() !== "" && value.length <= LONGEST_CHOICE)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ name: value, value }));
}
