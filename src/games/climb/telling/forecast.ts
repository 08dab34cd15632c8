import { art, joined, type Text, text } from "../../../kit/text.js";
import { and, capitalised } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import { levelsOf, type Position, standing } from "../puzzle/position.js";
import { apply, itemAt, nextCutting, type Refusal, stepsFrom } from "../puzzle/rules.js";
import type { NodeId } from "../puzzle/world.js";
import { labelsOf, SIDES, type Side } from "../zipper.js";
import { CONTENT, REFUSALS } from "./lore.js";
import { changesFrom, type Shift } from "./map.js";
import {
  budsOf,
  isItem,
  isSite,
  matters,
  nameOf,
  numberOf,
  type Sight,
  type Sighting,
  sightingsOn,
  sightsAt,
  theOneAt,
  walkLine,
} from "./sights.js";

/** Every deed that a node invites, whether or not it can be done now. */
export function deedsAt(position: Position, at: NodeId): Deed[] {
  return sightsAt(position, at).flatMap((sight): Deed[] => {
    if (isItem(sight)) return [{ verb: "take", at }];
    if (sight === "fork") return SIDES.map((side) => ({ verb: "bend", at, side }));
    if (sight === "limb") return [{ verb: "cut", at }];
    if (sight !== "notch") return [];
    const limb: Deed[] = position.limb ? [{ verb: "graft", at, what: "limb" }] : [];
    return position.limb && !nextCutting(position) ? limb : [...limb, { verb: "graft", at, what: "cutting" }];
  });
}

export const isPossible = (position: Position, deed: Deed): boolean => "position" in apply(position, deed);

/** What a deed is done to. */
export const objectOf = (position: Position, { verb, at }: Deed): Sight =>
  verb === "take"
    ? (itemAt(position, at) ?? "shears")
    : ({ bend: "fork", graft: "notch", cut: "limb" } as const)[verb];

/** The plainest line that does a deed, for someone who stands there. */
export function lineOf(position: Position, deed: Deed): string {
  if (deed.verb === "bend") return `bend ${deed.side}`;
  if (deed.verb === "graft") return `graft ${deed.what}`;
  return deed.verb === "cut" ? "cut limb" : `take ${nameOf(objectOf(position, deed))}`;
}

export const lineFrom = (position: Position, from: NodeId, deed: Deed): string =>
  from === deed.at
    ? lineOf(position, deed)
    : `${walkLine(position.world, { sight: objectOf(position, deed), id: deed.at })}, ${lineOf(position, deed)}`;

/** "left bud". One whose twin is on the carried limb has no side. */
function budName(position: Position, id: NodeId | undefined): string {
  if (position.world.buds.length === 1) return "bud";
  const [left, right] = budsOf(position);
  return right ? `${left?.id === id ? "left" : "right"} bud` : "remaining bud";
}

/** "the bud", "some canopy", "the owl". */
function named(position: Position, sightings: readonly Sighting[]): string[] {
  const { world } = position;
  const sights = sightings.map(({ sight }) => sight).filter(matters);
  const count = (sight: Sight): number => sights.filter((each) => each === sight).length;
  return [...new Set(sights)].map((sight) => {
    if (sight === "canopy") return count(sight) < world.canopy.length ? "some canopy" : "the canopy";
    if (sight !== "bud") return `the ${nameOf(sight)}`;
    return count(sight) > 1
      ? "both buds"
      : `the ${budName(position, sightings.find((each) => each.sight === sight)?.id)}`;
  });
}

/** "lifts the bud, and lowers some canopy". */
export function effectOf(before: Position, after: Position): string {
  const { world } = before;
  const changes = changesFrom(before, after);
  const onTree = sightingsOn(before);
  const which = (change: Shift): Sighting[] => onTree.filter(({ id }) => changes.get(id) === change);
  // Twin buds are told apart on whichever tree has them both.
  const whole = before.limb ? after : before;
  const [rose, sank] = [and(named(whole, which("rose"))), and(named(whole, which("sank")))];
  const crossings = SIDES.map((side) => {
    // A site's level is nothing to anyone, but what lies above it is, and that changes when it crosses over.
    const sites = which(side).filter(({ sight }) => isSite(sight) || sight === "bear");
    const crossed = and([...named(whole, which(side)), ...sites.map((each) => theOneAt(world, each))]);
    return crossed && `swings ${crossed} to the fork's ${side}`;
  });
  const cut = !before.limb && after.limb && and(named(before, sightingsOn(before, after.limb)));
  const placed = sightingsOn({ ...before, tree: after.tree })
    .filter((each) => matters(each.sight) && !onTree.some(({ id }) => id === each.id))
    .map((each) => `${named(whole, [each])} at level ${each.level}`);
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

/** A fork has two bends, so the reason names the one that it is about. */
export const whyNot = (deed: Deed, refusal: Refusal): string =>
  deed.verb === "bend" && refusal !== "bear" && refusal !== "notSupple"
    ? `You cannot bend ${deed.side}. ${REFUSALS[refusal]}`
    : REFUSALS[refusal];

/** The branch that a notch is on, which is the side where a graft's new wood goes. */
export function branchOf({ tree }: Position, notch: NodeId): Side | undefined {
  const path = new Map(labelsOf(tree)).get(notch);
  return path === undefined ? undefined : path.endsWith("L") ? "left" : "right";
}

const turnedNotches = (before: Position, after: Position): NodeId[] =>
  after.notches.filter((notch) => branchOf(before, notch) !== branchOf(after, notch));

/** The supple fork, if any, where one bend would put a notch on the other branch. */
export const forkThatTurns = (position: Position, notch: NodeId): NodeId | undefined =>
  stepsFrom(position).find(
    ({ deed, position: after }) => deed.verb === "bend" && turnedNotches(position, after).includes(notch),
  )?.deed.at;

/** What a deed would do, or why it cannot be done. */
export function forecast(position: Position, deed: Deed): string {
  const result = apply(position, deed);
  const line = lineOf(position, deed);
  if ("refusal" in result) return whyNot(deed, result.refusal);
  const pleased = result.events.flatMap((event) =>
    event.kind === "content" ? ` ${CONTENT[event.who][0]}.` : [],
  );
  const side = (deed.verb === "bend" ? turnedNotches(position, result.position) : [])
    .map(
      (notch) =>
        ` Notch ${numberOf(position.world, notch)} would graft on the ${branchOf(result.position, notch)}.`,
    )
    .join("");
  return `<${line}> ${effectOf(position, result.position)}.${side}${pleased.join("")}`;
}

/** "bud at 3", "buds at 5 and 3". */
export function budLevels(position: Position): string {
  const levels = budsOf(position).map(({ level }) => String(level));
  return `${levels.length > 1 ? "buds" : "bud"} at ${and(levels)}`;
}

/** A button's few words: "Bend left (bud ↑, canopy ↓)". */
export function labelOf(position: Position, deed: Deed): Text {
  const result = apply(position, deed);
  const line = capitalised(lineOf(position, deed));
  if ("refusal" in result || deed.verb === "take") return [line];
  if (deed.verb === "cut") return [`${line}, and carry it`];
  const after = result.position;
  const { canopy } = standing(after);
  const was = levelsOf(position.tree);
  const lifts: (readonly [what: string, lift: number])[] = [
    ...budsOf(after).map(({ id, level }) => [budName(after, id), level - (was[id] ?? level)] as const),
    ["canopy", canopy - standing(position).canopy],
  ];
  // What was on the limb had no level to rise from.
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
