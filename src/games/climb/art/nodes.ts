import { type Drawing, placed } from "../../../kit/svg.js";
import type { Sight } from "../orders.js";
import type { PuzzlePosition } from "../puzzle/position.js";
import { keptBy, sceneryOf } from "../puzzle/world.js";
import { isInhabitant, isSite, numberOf, sightsAt } from "../sights.js";
import { CLIMBER } from "./creatures.js";
import { type Spot, THING } from "./layout.js";
import { CREAM, disc, facing, INK, line, outlined, turned } from "./shapes.js";
import { BARE_TIP, numberedPlace, STUMP, THINGS } from "./things.js";
import { wishBubble } from "./wishes.js";

function thing(position: PuzzlePosition, sight: Sight, { id, side }: Spot): Drawing {
  if (isSite(sight)) return numberedPlace(sight, numberOf(position.world, id), side);
  if (!isInhabitant(sight)) return THINGS[sight];
  const gift = keptBy(position.world, sight);
  return [
    THINGS[sight],
    wishBubble(position, sight, side),
    gift && placed(13 * side, 11, 0.68, THINGS[gift]),
  ];
}

/** Everything at a node, drawn around the origin. */
export function thingsAt(position: PuzzlePosition, spot: Spot): Drawing {
  const sights = sightsAt(position, spot.id);
  if (sights.length === 0)
    return spot.tips === 1 && (sceneryOf(position.world, spot.id) === "stump" ? STUMP : BARE_TIP);
  // The bear sits on top of the place that he blocks. Other things that share a node stand in a row.
  const row = sights.filter((sight) => sight !== "bear");
  return [
    sights.includes("bear") && placed(0, -15, 0.9, thing(position, "bear", spot)),
    row.map((sight, index) => placed(index * THING * spot.side, 0, 1, thing(position, sight, spot))),
  ];
}

/** The climber stands on a plain node, and beside one that has something to show. */
export const climberAt = (position: PuzzlePosition, { id, side }: Spot): Drawing =>
  sightsAt(position, id).length > 0
    ? placed(-22 * side, 0, 1, disc(0, -1, 15, CREAM, 0.2), facing(side, CLIMBER))
    : placed(0, -8, 1, disc(0, -1, 17, CREAM, 0.2), CLIMBER);

const ARROW = line("M0 3.5V-3M-3-.5 0-3.5 3-.5", INK, 1.7);

/** A small arrow, for a thing that the last move lifted or lowered. */
export const levelArrow = ({ side }: Spot, rose: boolean): Drawing =>
  placed(-12 * side, 11, 1, outlined(disc(0, 0, 5.8, "#f3c98b")), turned(rose ? 0 : 180, ARROW));
