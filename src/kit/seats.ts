import type { Standing } from "./activity.js";
import type { PlayerId } from "./text.js";

/** Whether they have a seat, or are invited to one. */
export const isAdmitted = ({ seats, invited = [] }: Standing, player: PlayerId): boolean =>
  [seats, invited].some((list) => list === "anyone" || list.includes(player));
