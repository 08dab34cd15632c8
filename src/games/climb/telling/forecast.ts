import { art, joined, type Text, text } from "../../../kit/text.js";
import type { Change } from "../map.js";
import { and, capitalised } from "../prose/phrasing.js";
import type { Deed } from "../puzzle/deeds.js";
import { type Position, standing } from "../puzzle/position.js";
import { apply, itemAt, nextCutting, type Refusal } from "../puzzle/rules.js";
import type { NodeId } from "../puzzle/world.js";
import { labelsOf, SIDES, type Side } from "../zipper.js";
import { CONTENT, REFUSALS } from "./lore.js";
import { changesFrom } from "./map.js";
import {
  isItem,
  isSite,
  nameOf,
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

/** Those whose level matters. */
const matters = ({ sight }: Sighting): boolean => !isSite(sight) && !isItem(sight) && sight !== "bear";

/** "the bud", "some canopy", "the owl". */
function named({ world }: Position, sightings: readonly Sighting[]): string[] {
  const sights = sightings.filter(matters).map(({ sight }) => sight);
  const count = (sight: Sight): number => sights.filter((each) => each === sight).length;
  return [...new Set(sights)].map((sight) => {
    if (sight === "canopy") return count(sight) < world.canopy.length ? "some canopy" : "the canopy";
    if (sight !== "bud") return `the ${nameOf(sight)}`;
    return world.buds.length === 1 ? "the bud" : count(sight) > 1 ? "both buds" : "one bud";
  });
}

/** "lifts the bud, and lowers some canopy". */
export function effectOf(before: Position, after: Position): string {
  const { world } = before;
  const changes = changesFrom(before, after);
  const onTree = sightingsOn(before);
  const which = (change: Change): Sighting[] => onTree.filter(({ id }) => changes.get(id) === change);
  const [rose, sank] = [and(named(before, which("rose"))), and(named(before, which("sank")))];
  // A site's level is nothing to anyone, but what lies above it is, and that changes when it crosses over.
  const sites = which("moved").filter(({ sight }) => isSite(sight) || sight === "bear");
  const crossed = and([...named(before, which("moved")), ...sites.map((each) => theOneAt(world, each))]);
  const cut = !before.limb && after.limb && and(named(before, sightingsOn(before, after.limb)));
  const placed = sightingsOn({ ...before, tree: after.tree })
    .filter((each) => matters(each) && !onTree.some(({ id }) => id === each.id))
    .map((each) => `${named(before, [each])} at level ${each.level}`);
  const effects = [
    rose && `lifts ${rose}`,
    sank && `lowers ${sank}`,
    crossed && `swings ${crossed} across`,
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

/** It decides which half a later bend lowers. The notch's own wood is on the other side. */
const sideOfGraft = (after: Position, notch: NodeId): Side =>
  new Map(labelsOf(after.tree)).get(notch)?.endsWith("L") ? "right" : "left";

/** What a deed would do, or why it cannot be done. */
export function forecast(position: Position, deed: Deed): string {
  const result = apply(position, deed);
  const line = lineOf(position, deed);
  if ("refusal" in result) return whyNot(deed, result.refusal);
  const pleased = result.events.flatMap((event) =>
    event.kind === "content" ? ` ${CONTENT[event.who][0]}.` : [],
  );
  const side =
    deed.verb === "graft" ? ` The new wood goes on the ${sideOfGraft(result.position, deed.at)}.` : "";
  return `<${line}> ${effectOf(position, result.position)}.${side}${pleased.join("")}`;
}

/** A button's few words: "Bend left (bud ↑, canopy ↓)". */
export function labelOf(position: Position, deed: Deed): Text {
  const result = apply(position, deed);
  const line = capitalised(lineOf(position, deed));
  if ("refusal" in result || deed.verb === "take") return [line];
  if (deed.verb === "cut") return [`${line}, and carry it`];
  const [was, is] = [standing(position), standing(result.position)];
  const goals = ["bud", "canopy"] as const;
  // What was on the limb had no level to rise from.
  const changes =
    deed.verb === "graft" && deed.what === "limb"
      ? goals.map((what) => `${what} at ${is[what]}`)
      : goals
          .filter((what) => is[what] !== was[what])
          .map((what) => text`${what} ${is[what] > was[what] ? art("↑", "rises") : art("↓", "sinks")}`);
  const pleased = result.events.flatMap((event) =>
    event.kind === "content" ? `suits the ${nameOf(event.who)}` : [],
  );
  const effects = joined(", ", [...changes, ...pleased.slice(0, 1)]);
  return effects.length > 0 ? text`${line} (${effects})` : [line];
}
