import type { Random } from "../../../kit/random.js";
import { FORKS, type Scenery, TIPS } from "../prose/places.js";
import type { Path } from "../zipper.js";
import { beneath, type Shape } from "./shape.js";
import { type Barrier, CUTTINGS, type Item, isCutting, RIDDLES, type Thing, type World } from "./world.js";

export type Feature = Exclude<Thing, Item | "bud" | "canopy"> | "vine";

const BROUGHT: Partial<Record<Feature, Item>> = {
  squirrel: "acorn",
  hollow: "lantern",
  limb: "shears",
  overhang: "shears",
  brambles: "shears",
  bear: "honey",
  woodpecker: "grub",
};

/** A world in the making. Each step says whether it found room. */
class WorldBuilder {
  readonly things: World["things"];
  readonly bars: World["bars"] = {};
  notches: Path[] = [];
  vine?: [Path, Path];
  readonly forks: Path[];
  readonly tips: Path[];
  /** Items that have no place or keeper yet. */
  private loose: Item[];
  /** The branches that a barrier closes. */
  private readonly closed: Path[] = [];
  private limb?: Path;

  constructor(
    private readonly shape: Shape,
    private readonly cast: readonly Feature[],
    private readonly cuttings: readonly Item[],
    private readonly random: Random,
  ) {
    this.things = { bud: shape.bud, canopy: shape.canopy };
    this.forks = [...shape.forks];
    this.tips = [...shape.tips];
    this.loose = [...cuttings];
  }

  fill(): boolean {
    const wants = (feature: Feature): boolean => this.cast.includes(feature);
    for (const twist of ["bear", "brambles", "woodpecker", "overhang"] as const)
      if (wants(twist)) this.bring(twist);
    return (
      (!(wants("limb") || wants("overhang")) || this.crackLimb(wants("overhang"))) &&
      this.cutNotches(wants("woodpecker")) &&
      (!wants("blossom") || this.plantBlossom()) &&
      (!wants("owl") ||
        this.put(
          "owl",
          this.forks.filter((fork) => this.suitsOwl(fork)),
        )) &&
      this.cast.every((feature) => this.lock(feature)) &&
      (["squirrel", "hollow", "fireflies", "pool"] as const)
        .filter(wants)
        .every((thing) => this.scatter(thing)) &&
      this.loose.every((item) => this.scatter(item)) &&
      (["bear", "brambles"] as const).filter(wants).every((barrier) => this.close(barrier)) &&
      (!wants("vine") || this.hangVine())
    );
  }

  private any<T>(choices: readonly T[]): T | undefined {
    return choices.length > 0 ? this.random.pick(choices) : undefined;
  }

  private isFree(path: Path): boolean {
    const onLimb = this.limb !== undefined && path.startsWith(this.limb);
    return path !== "" && !onLimb && !Object.values(this.things).includes(path);
  }

  private put(thing: Thing, choices: readonly Path[]): boolean {
    const path = this.any(choices.filter((each) => this.isFree(each)));
    if (path !== undefined) this.things[thing] = path;
    return path !== undefined;
  }

  /** Tips come first, so that a climb to the end of a branch is rewarded. */
  private scatter(thing: Thing): boolean {
    return (thing !== "pool" && this.put(thing, this.tips)) || this.put(thing, this.forks);
  }

  private bring(feature: Feature): void {
    const tool = feature === "hollow" && this.cast.includes("fireflies") ? "jar" : BROUGHT[feature];
    if (tool && !this.loose.includes(tool) && !(tool in this.things)) this.loose.push(tool);
  }

  private hide(where: string, choices: readonly Item[]): boolean {
    const item = this.any(choices);
    if (item) this.things[item] = where;
    this.loose = this.loose.filter((each) => each !== item);
    return item !== undefined;
  }

  /** Shuts an item away, and sets loose the tool that frees it. A cutting is twice as likely as a tool. */
  private lock(feature: Feature): boolean {
    const keeps = feature === "squirrel" || feature === "owl" || feature === "hollow";
    const where = feature === "limb" ? this.limb : keeps ? feature : undefined;
    if (where === undefined) return true;
    const choices = [...this.loose, ...this.loose.filter(isCutting)];
    const hidden = this.hide(
      where,
      choices.filter((item) => item !== BROUGHT[feature]),
    );
    this.bring(feature);
    return hidden;
  }

  private bar(barrier: Barrier, branch: Path): void {
    this.things[barrier] = branch.slice(0, -1);
    this.bars[barrier] = branch.endsWith("L") ? "left" : "right";
    this.closed.push(branch);
  }

  private crackLimb(overhangs: boolean): boolean {
    const level = this.shape.canopy.length;
    const limb = this.any(this.tips.filter(({ length }) => (overhangs ? length === level : length > 1)));
    if (limb === undefined) return false;
    this.limb = limb;
    this.bar("limb", limb);
    if (overhangs) {
      this.forks.push(limb);
      this.tips.splice(this.tips.indexOf(limb), 1, `${limb}L`, `${limb}R`);
      this.things.overhang = limb + this.random.pick(["L", "R"]);
    }
    return true;
  }

  /** One true notch for each cutting, and as many false ones: under the canopy too, or not under the bud. */
  private cutNotches(pecked: boolean): boolean {
    const { bud, canopy } = this.shape;
    const count = this.cuttings.length;
    const good = [...beneath(bud), bud].filter((path) => !canopy.startsWith(path));
    const chosen = this.random.shuffle(good).slice(0, count);
    if (pecked && !this.put("woodpecker", chosen)) return false;
    const bad = this.shape.forks.filter((path) => path !== "" && !good.includes(path));
    const decoys = this.random
      .shuffle(bad)
      .sort((a, b) => Number(bud.startsWith(b)) - Number(bud.startsWith(a)));
    this.notches = [...chosen, ...decoys.slice(0, count)]
      .filter((path) => path !== this.things.woodpecker)
      .sort();
    return true;
  }

  /** Some true notches lift the blossom and some do not, so the order of the grafts matters. */
  private plantBlossom(): boolean {
    const { bud, canopy } = this.shape;
    const lifting = [...this.notches, this.things.woodpecker ?? ""].filter(
      (path) => bud.startsWith(path) && !canopy.startsWith(path),
    );
    const suits = (tip: Path): boolean => {
      const under = lifting.filter((notch) => tip.startsWith(notch)).length;
      return under > 0 && under < lifting.length;
    };
    return this.put("blossom", this.tips.filter(suits)) && this.hide("blossom", this.loose.filter(isCutting));
  }

  private suitsOwl(fork: Path): boolean {
    const forksAbove = this.forks.filter((each) => each.startsWith(fork)).length;
    return forksAbove >= 2 && forksAbove <= 4;
  }

  /** A barrier only ever closes a branch that has to be climbed. */
  private close(barrier: Barrier): boolean {
    const { bud, canopy, overhang, ...errands } = this.things;
    const needed = [...Object.values(errands), ...this.notches.filter((notch) => bud?.startsWith(notch))];
    const branch = this.any(
      [...this.forks, ...this.tips].filter(
        (path) =>
          path !== "" && this.isFree(path.slice(0, -1)) && needed.some((place) => place.startsWith(path)),
      ),
    );
    if (branch !== undefined) this.bar(barrier, branch);
    return branch !== undefined;
  }

  /** It joins the two halves of the tree, and never leads round a barrier. */
  private hangVine(): boolean {
    const open = [...this.forks, ...this.tips].filter(
      (path) => path.length > 1 && !this.closed.some((branch) => path.startsWith(branch)),
    );
    const [left, right] = ["L", "R"].map((turn) => this.any(open.filter((path) => path.startsWith(turn))));
    if (left !== undefined && right !== undefined) this.vine = [left, right];
    return this.vine !== undefined;
  }
}

function dress(paths: readonly Path[], sceneries: readonly Scenery[], random: Random): World["places"] {
  const shuffled = random.shuffle(sceneries);
  return Object.fromEntries(paths.map((path, index) => [path, shuffled[index] ?? random.pick(sceneries)]));
}

/** Sets a cast out in a bare tree, if there is room. Whether it can be won is for the solver to say. */
export function furnish(
  shape: Shape,
  cast: readonly Feature[],
  count: number,
  random: Random,
): World | undefined {
  const cuttings = random.shuffle(CUTTINGS).slice(0, count);
  const builder = new WorldBuilder(shape, cast, cuttings, random);
  if (!builder.fill()) return undefined;
  const { things, bars, notches, vine, forks, tips } = builder;
  const places: World["places"] = {
    ...dress(forks, FORKS, random),
    ...dress(tips, TIPS, random),
    "": "root",
    [shape.bud]: "cradle",
    [shape.canopy]: "crown",
  };
  const wilted = cast.includes("pool") ? random.pick(cuttings) : undefined;
  return { places, things, bars, notches, vine, wilted, riddle: random.pick(RIDDLES) };
}
