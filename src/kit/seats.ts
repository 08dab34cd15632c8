import type { Standing } from "./activity.js";
import type { PlayerId } from "./text.js";

/** Whether the player has a seat in the session or is invited to take one. */
export const isAdmitted = ({ seats, invited = [] }: Standing, player: PlayerId): boolean =>
  [seats, invited].some((list) => list === "anyone" || list.includes(player));
