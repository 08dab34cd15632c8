import type { Context } from "../../kit/game.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { DAY, daysOnEarth } from "../../kit/time.js";
import { say } from "../../locales/en/climb.js";
import { growsDaily } from "./puzzle/generator.js";
import type { Planting } from "./telling/planting.js";

/** The dailies that someone may be playing: a daily can be finished on the day after it was begun. */
export const daysInPlay = ({ now }: Context): number[] => [...new Set([now - DAY, now].flatMap(daysOnEarth))];

/** Dailies and seeds draw on one bank, and a channel's tree is seen by all, so this holds whoever asks. */
export function whyWithheld(
  { size, origin }: Pick<Planting, "size" | "origin">,
  context: Context,
): Refused | undefined {
  const isWithheld = origin.kind !== "daily" && growsDaily(size, origin.seed, daysInPlay(context));
  return isWithheld ? refused(say.treeIsDaily()) : undefined;
}
