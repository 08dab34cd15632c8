import { art, joined, type Text, text } from "../../../kit/text.js";
import type { Sight } from "../orders.js";
import { and, capitalised } from "../prose/phrasing.js";
import { REFUSALS, WISH_GRANTED } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import { budAndCanopyLevels, levelsOf, type PuzzlePosition } from "../puzzle/position.js";
import { applyDeed, itemAt, nextCutting, type Refusal, successorsOf } from "../puzzle/rules.js";
import type { NodeId } from "../puzzle/world.js";
import {
  budsOf,
  definiteName,
  goToLine,
  isItem,
  isSite,
  levelMatters,
  nameOf,
  numberOf,
  type Sighting,
  sightingsOn,
  sightsAt,
} from "../sights.js";
import { labelsOf, SIDES, type Side } from "../zipper.js";
import { changesFrom, type NodeChange } from "./map.js";

/** Every deed that applies at a node, whether or not it is legal now. */
export function deedsAt(position: PuzzlePosition, at: NodeId): Deed[] {
  return sightsAt(position, at).flatMap((sight): Deed[] => {
    if (isItem(sight)) return [{ verb: "take", at }];
    if (sight === "fork") return SIDES.map((side) => ({ verb: "bend", at, side }));
    if (sight === "limb") return [{ verb: "cut", at }];
    if (sight !== "notch") return [];
    const limb: Deed[] = position.limb ? [{ verb: "graft", at, what: "limb" }] : [];
    return position.limb && !nextCutting(position) ? limb : [...limb, { verb: "graft", at, what: "cutting" }];
  });
}

export const isPossible = (position: PuzzlePosition, deed: Deed): boolean =>
  "position" in applyDeed(position, deed);

/** The thing that a deed acts on. */
export const objectOf = (position: PuzzlePosition, { verb, at }: Deed): Sight =>
  verb === "take"
    ? (itemAt(position, at) ?? "shears")
    : ({ bend: "fork", graft: "notch", cut: "limb" } as const)[verb];

/** The simplest command for a deed, for a player who is at its node. */
export function lineOf(position: PuzzlePosition, deed: Deed): string {
  if (deed.verb === "bend") return `bend ${deed.side}`;
  if (deed.verb === "graft") return `graft ${deed.what}`;
  return deed.verb === "cut" ? "cut limb" : `take ${nameOf(objectOf(position, deed))}`;
}

export const lineFrom = (position: PuzzlePosition, from: NodeId, deed: Deed): string =>
  from === deed.at
    ? lineOf(position, deed)
    : `${goToLine(position.world, { sight: objectOf(position, deed), id: deed.at })}, ${lineOf(position, deed)}`;

/** For example, "left bud". A bud has no side while its twin is on the carried limb. */
function budName(position: PuzzlePosition, id: NodeId | undefined): string {
  if (position.world.buds.length === 1) return "bud";
  const [left, right] = budsOf(position);
  return right ? `${left?.id === id ? "left" : "right"} bud` : "remaining bud";
}

/** For example, "the bud", "some canopy" or "the owl". */
function nounPhrases(position: PuzzlePosition, sightings: readonly Sighting[]): string[] {
  const { world } = position;
  const sights = sightings.map(({ sight }) => sight).filter(levelMatters);
  const count = (sight: Sight): number => sights.filter((each) => each === sight).length;
  return [...new Set(sights)].map((sight) => {
    if (sight === "canopy") return count(sight) < world.canopy.length ? "some canopy" : "the canopy";
    if (sight !== "bud") return `the ${nameOf(sight)}`;
    return count(sight) > 1
      ? "both buds"
      : `the ${budName(position, sightings.find((each) => each.sight === sight)?.id)}`;
  });
}

/** For example, "lifts the bud, and lowers some canopy". */
export function effectOf(before: PuzzlePosition, after: PuzzlePosition): string {
  const { world } = before;
  const changes = changesFrom(before, after);
  const onTree = sightingsOn(before);
  const which = (change: NodeChange): Sighting[] => onTree.filter(({ id }) => changes.get(id) === change);
  // Twin buds are named by their sides in whichever position has both on the tree.
  const whole = before.limb ? after : before;
  const [rose, sank] = [and(nounPhrases(whole, which("rose"))), and(nounPhrases(whole, which("sank")))];
  const crossings = SIDES.map((side) => {
    // A site's level does not matter. A site that changes sides is mentioned, because different things are then above
    // it.
    const sites = which(side).filter(({ sight }) => isSite(sight) || sight === "bear");
    const crossed = and([
      ...nounPhrases(whole, which(side)),
      ...sites.map((each) => definiteName(world, each)),
    ]);
    return crossed && `swings ${crossed} to the fork's ${side}`;
  });
  const cut = !before.limb && after.limb && and(nounPhrases(before, sightingsOn(before, after.limb)));
  const placed = sightingsOn({ ...before, tree: after.tree })
    .filter((each) => levelMatters(each.sight) && !onTree.some(({ id }) => id === each.id))
    .map((each) => `${nounPhrases(whole, [each])} at level ${each.level}`);
  const effects = [
    rose && `lifts ${rose}`,
    sank && `lowers ${sank}`,
    ...crossings,
    cut && `carries off ${cut}`,
    placed.length > 0 && `puts ${and([...new Set(placed)])}`,
  ].filter(Boolean);
  const last = effects.pop() || "changes the shape, but nobody's level";
  return effects.length > 0 ? `${effects.join(", ")}, and ${last}` : last;
}

/** A fork can bend two ways, so the refusal says which bend it is about. */
export const explainRefusal = (deed: Deed, refusal: Refusal): string =>
  deed.verb === "bend" && refusal !== "bear" && refusal !== "notSupple"
    ? `You cannot bend ${deed.side}. ${REFUSALS[refusal]}`
    : REFUSALS[refusal];

/** Whether a notch is on a left or a right branch. A graft's new wood grows on that side. */
export function branchOf({ tree }: PuzzlePosition, notch: NodeId): Side | undefined {
  const path = new Map(labelsOf(tree)).get(notch);
  return path === undefined ? undefined : path.endsWith("L") ? "left" : "right";
}

const turnedNotches = (before: PuzzlePosition, after: PuzzlePosition): NodeId[] =>
  after.notches.filter((notch) => branchOf(before, notch) !== branchOf(after, notch));

/** The supple fork, if any, where one bend would put a notch on the other branch. */
export const forkThatTurns = (position: PuzzlePosition, notch: NodeId): NodeId | undefined =>
  successorsOf(position).find(
    ({ deed, position: after }) => deed.verb === "bend" && turnedNotches(position, after).includes(notch),
  )?.deed.at;

/** What a deed would do, or why it cannot be done. */
export function forecast(position: PuzzlePosition, deed: Deed): string {
  const result = applyDeed(position, deed);
  const line = lineOf(position, deed);
  if ("refusal" in result) return explainRefusal(deed, result.refusal);
  const pleased = result.events.flatMap((event) =>
    event.kind === "content" ? ` ${WISH_GRANTED[event.who][0]}.` : [],
  );
  const side = (deed.verb === "bend" ? turnedNotches(position, result.position) : [])
    .map(
      (notch) =>
        ` Notch ${numberOf(position.world, notch)} would graft on the ${branchOf(result.position, notch)}.`,
    )
    .join("");
  return `<${line}> ${effectOf(position, result.position)}.${side}${pleased.join("")}`;
}

/** For example, "bud at 3" or "buds at 5 and 3". */
export function budLevels(position: PuzzlePosition): string {
  const levels = budsOf(position).map(({ level }) => String(level));
  return `${levels.length > 1 ? "buds" : "bud"} at ${and(levels)}`;
}

/** A button's label, such as "Bend left (bud ↑, canopy ↓)". */
export function labelOf(position: PuzzlePosition, deed: Deed): Text {
  const result = applyDeed(position, deed);
  const line = capitalised(lineOf(position, deed));
  if ("refusal" in result || deed.verb === "take") return [line];
  if (deed.verb === "cut") return [`${line}, and carry it`];
  const after = result.position;
  const { canopy } = budAndCanopyLevels(after);
  const was = levelsOf(position.tree);
  const lifts: (readonly [what: string, lift: number])[] = [
    ...budsOf(after).map(({ id, level }) => [budName(after, id), level - (was[id] ?? level)] as const),
    ["canopy", canopy - budAndCanopyLevels(position).canopy],
  ];
  // Things on the limb had no level before the graft, so the label gives levels instead of arrows.
  const changes =
    deed.verb === "graft" && deed.what === "limb"
      ? [budLevels(after), `canopy at ${canopy}`]
      : lifts
          .filter(([, lift]) => lift !== 0)
          .map(([what, lift]) => text`${what} ${lift > 0 ? art("↑", "rises") : art("↓", "sinks")}`);
  const pleased = result.events.flatMap((event) =>
    event.kind === "content" ? `suits the ${nameOf(event.who)}` : [],
  );
  const effects = joined(", ", [...changes, ...pleased.slice(0, 1)]);
  return effects.length > 0 ? text`${line} (${effects})` : [line];
}
