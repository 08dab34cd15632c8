import { DREAMS, GRAFTED, MISSED, SETTLED, TAKEN } from "../prose/events.js";
import { and, the } from "../prose/phrasing.js";
import { isSpent, placeName, prizesOf, told } from "./describe.js";
import type { Move } from "./moves.js";
import { canopyLevel, isDoomed, isWon, levelOf, type Position, sightsAt } from "./rules.js";
import { isItem, type Place, RIDDLES } from "./world.js";

function afterGraft(before: Position, after: Position): string {
  const rose = (thing: "bud" | "canopy"): boolean => levelOf(after, thing) > levelOf(before, thing);
  if (!rose("bud"))
    return rose("canopy")
      ? "Alas, it is the canopy that rises. The bud is on another branch."
      : "The bud is on another branch, and stays where it was.";
  if (rose("canopy")) return "The bud rises, but so does the canopy: this notch was beneath them both.";
  const opened = !isSpent(before, "blossom") && isSpent(after, "blossom");
  return [
    `The bud rises to level ${levelOf(after, "bud")}.`,
    opened && "A wave of perfume rolls down: the [blossom] has opened.",
    !isDoomed(after) && DREAMS[canopyLevel(after) + 1 - levelOf(after, "bud")],
    // Nothing else can spoil a graft that lifts the bud alone.
    isDoomed(after) &&
      !isDoomed(before) &&
      "But the last cutting is shut in the [blossom], which this graft did not lift.",
  ]
    .filter(Boolean)
    .join(" ");
}

function afterPruning(before: Position, after: Position): string {
  const fallen = prizesOf(before, "limb").filter(isItem).map(the);
  return [
    canopyLevel(after) < canopyLevel(before) &&
      `The high canopy goes with it, and the roof drops to level ${canopyLevel(after)}.`,
    fallen.length > 0 && `You will find ${and(fallen)} at the [root].`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What there is to say of a move. A plain climb speaks for itself. */
export function narrate(move: Move, before: Position, after: Position): string | undefined {
  switch (move.verb) {
    case "go":
      return move.what === "swing"
        ? "You kick off, and the whole tree rushes by beneath your boots."
        : undefined;
    case "take":
      return TAKEN[move.what] + (before.wilted === move.what ? " It is badly wilted, and needs a soak." : "");
    case "drop":
      return `You wedge ${the(move.what)} where it will not fall.`;
    case "graft":
      return isWon(after) ? GRAFTED[move.what] : `${GRAFTED[move.what]} ${afterGraft(before, after)}`;
    case "spend":
      return move.what === "guess"
        ? `${MISSED[RIDDLES.indexOf(before.riddle)]} He thinks of another.`
        : undefined;
    case "settle": {
      const wilted =
        move.what !== "limb" && prizesOf(before, move.what).some((prize) => prize === before.wilted);
      const sequel =
        move.what === "limb"
          ? afterPruning(before, after)
          : wilted
            ? "The cutting is badly wilted, and needs a soak."
            : "";
      return `${told(SETTLED[move.what], before, move.what)} ${sequel}`.trim();
    }
  }
}

export function vision(position: Position, places: readonly Place[]): string {
  const [first] = places;
  if (first === undefined) return "You open your eyes. You know every twig of this tree already.";
  const found = new Set(
    places
      .flatMap((place) => sightsAt(position, place))
      .map((sight) => (sight === "notch" ? "a notch" : the(sight))),
  );
  const where = places.length > 1 ? `${places.length} new places` : placeName(position, first);
  return `You open your eyes. Your mind ran with the sap through ${where}${found.size > 0 ? `, and found ${and([...found])}` : ""}.`;
}
