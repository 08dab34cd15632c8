import { among } from "../../../kit/among.js";
import { failure, type Intent as Intention } from "../intent.js";
import type { Noun, Order } from "../orders.js";
import { nameOf, the } from "../prose/phrasing.js";
import { prizesOf } from "./describe.js";
import type { Move } from "./moves.js";
import { deeds, ways } from "./options.js";
import { carried, here, holds, type Position, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { CUTTINGS, isItem, type Sight, THINGS } from "./world.js";

export type Intent = Intention<Move>;

/** A sentence that says what would work here. */
export function advice(position: Position): string {
  const lines = [...deeds(position).slice(0, 3), ...ways(position)].map((line) => `<${line}>`);
  return `Here you could try ${lines.join(", ") || "<look>"} or <help>.`;
}

export const missing = (position: Position, name: string): Intent =>
  failure(`You see no ${name} here. ${advice(position)}`);

export const present = (position: Position): Sight[] => sightsAt(position, here(position));

/** What is here, in hand, or in plain view but out of reach. */
export const inView = (position: Position): Sight[] => [
  ...present(position),
  ...carried(position),
  ...present(position).flatMap((sight) => (sight === "hollow" ? [] : prizesOf(position, sight))),
];

const LOOSE_MEANINGS: Partial<Record<Noun, readonly Sight[]>> = {
  cutting: CUTTINGS,
  creature: ["squirrel", "owl", "bear", "woodpecker", "fireflies", "grub"],
  bird: ["owl", "woodpecker"],
  light: ["lantern", "fireflies"],
  branch: ["limb"],
  jar: ["jar", "lantern"],
  fireflies: ["fireflies", "lantern"],
  canopy: ["canopy", "overhang"],
  hollow: ["hollow", "notch"],
};

const isSight = among<Sight>([...THINGS, "notch", "vine"]);

export function meanings(position: Position, noun: Noun | undefined): readonly Sight[] {
  if (noun === undefined) return [];
  if (noun === "wilted") return position.wilted ? [position.wilted] : CUTTINGS;
  return LOOSE_MEANINGS[noun] ?? (isSight(noun) ? [noun] : []);
}

/** What a noun means here: the first of `likely` that it fits, else anything in view. */
export function meant(
  position: Position,
  noun: Noun | undefined,
  likely: readonly Sight[] = [],
): Sight | undefined {
  const fitting = meanings(position, noun);
  const shown = inView(position);
  return likely.find((sight) => fitting.includes(sight)) ?? fitting.find((sight) => shown.includes(sight));
}

/** How to name a noun that means nothing here. */
export const nameFor = ({ noun, word }: Pick<Order, "noun" | "word">): string =>
  isSight(noun) ? nameOf(noun) : noun === "wilted" ? "wilted cutting" : (word ?? noun ?? "such thing");

/** Replaces "it" with the last thing spoken of, or with nothing if that will not do, for the verb to find its own. */
export function withoutPronouns({ state: { it }, position }: Scene, order: Order): Order {
  const sight = meant(position, it);
  const needsAnother = ["take", "cut", "talk", "search"].includes(order.verb);
  const fits = sight !== undefined && !(needsAnother && isItem(sight) && holds(position, sight));
  const resolved = (noun: Noun | undefined): Noun | undefined =>
    noun !== "it" ? noun : fits ? sight : undefined;
  return { ...order, noun: resolved(order.noun), other: resolved(order.other) };
}

export const notHeld = (position: Position, item: Sight): Intent =>
  present(position).includes(item)
    ? failure(`Pick ${the(item)} up first, with <take ${nameOf(item)}>.`)
    : failure(`You are not carrying ${the(item)}. ${advice(position)}`);
