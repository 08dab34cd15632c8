import { among } from "../../../kit/among.js";
import { asking, doing, failure, reply } from "../intent.js";
import type { Order } from "../orders.js";
import { LACKING, SPURNED, UNTAKEN } from "../prose/events.js";
import { capitalised, nameOf, the } from "../prose/phrasing.js";
import { WILTED } from "../prose/things.js";
import { isSpent, passageOf, prizesOf } from "./describe.js";
import { advice, type Intent, meanings, meant, missing, nameFor, notHeld, present } from "./intent.js";
import { CHORES, type Chore } from "./moves.js";
import { answers } from "./options.js";
import { barrierOn, carried, holds, type Position, riddleAnswer, toolFor } from "./rules.js";
import { step } from "./travel.js";
import { type Item, isCreature, isCutting, isItem, type Sight } from "./world.js";

type Target = Chore | "notch";
type Handling = "give" | "use" | "cut" | "graft" | "soak" | "search";

/** What each verb can be done to, and what to say where there is no such thing. */
const TARGETS: Record<Handling, readonly [targets: readonly Target[], none: string]> = {
  give: [["squirrel", "bear", "woodpecker", "owl"], "Nobody here wants anything."],
  cut: [["limb", "brambles"], "Nothing here needs cutting. Shears are for brambles and cracked limbs."],
  graft: [["notch"], "There is no notch here to graft into. Look for one on the way to the bud."],
  soak: [["pool"], "There is no water here."],
  search: [["hollow"], "You find nothing new."],
  use: [[...CHORES, "notch"], "That is no use here."],
};

function toolsFor(position: Position, target: Target): Item[] {
  if (target !== "notch") return [toolFor(position, target) ?? []].flat();
  const wiltedLast = (a: Item, b: Item): number =>
    Number(a === position.wilted) - Number(b === position.wilted);
  return carried(position).filter(isCutting).sort(wiltedLast);
}

function apply(position: Position, target: Target, offered?: Item): Intent {
  if (isSpent(position, target)) return failure(`${passageOf(position, target).sight} ${advice(position)}`);
  const tools = toolsFor(position, target);
  if (offered && !tools.includes(offered)) {
    return failure(SPURNED[target] ?? `That will not do. ${passageOf(position, target).closer}`);
  }
  const tool = offered ?? tools[0];
  if (tool && !holds(position, tool) && present(position).includes(tool)) return notHeld(position, tool);
  if (target !== "notch") {
    return tool && holds(position, tool)
      ? doing([{ verb: "settle", what: target }], prizesOf(position, target)[0] ?? tool)
      : failure(LACKING[target]);
  }
  if (!isCutting(tool))
    return failure("You have no cutting to graft. Follow the smell of sap, and ask whoever you meet.");
  return tool === position.wilted
    ? failure(`That cutting is wilted. ${WILTED.closer}`)
    : doing([{ verb: "graft", what: tool }]);
}

/** An item and a target, in either order, and either of which the scene may supply. */
export function handle(position: Position, verb: Handling, order: Order): Intent {
  const [kinds, none] = TARGETS[verb];
  const here = kinds.filter((kind) => present(position).includes(kind));
  const likely = [
    ...here,
    ...here.flatMap((kind) => toolsFor(position, kind)).filter((tool) => holds(position, tool)),
    ...carried(position),
  ];
  const sights: Sight[] = [];
  for (const noun of [order.noun, order.other]) {
    if (noun === undefined || (verb !== "cut" && ["tree", "here", "branch"].includes(noun))) continue;
    const sight =
      noun === "left" || noun === "right" ? barrierOn(position, noun) : meant(position, noun, likely);
    const [absent] = meanings(position, noun);
    if (verb === "graft" && sight === "bud") continue;
    if (sight) sights.push(sight);
    else if (isItem(absent)) return failure(`You have no ${nameFor({ noun })}. ${advice(position)}`);
    else if (verb === "cut" && here.length > 0)
      return failure(`That is better left alone. You could <cut ${here[0]}>.`);
    else
      return absent && (verb !== "graft" || here.length > 0)
        ? missing(position, nameFor({ noun }))
        : failure(`${none} ${advice(position)}`);
  }

  const tool = sights.find(isItem);
  const named = sights.find((sight) => !isItem(sight));
  // To cut what hangs on the limb, or the canopy that it bears, is to cut the limb.
  if (
    verb === "cut" &&
    here.includes("limb") &&
    sights.some((sight) => prizesOf(position, "limb").includes(sight))
  )
    return apply(position, "limb");
  if (named === "vine" && verb === "use") return step(position, "swing");
  if (tool && !holds(position, tool)) return notHeld(position, tool);
  if (named)
    return among(here)(named)
      ? apply(position, named, tool)
      : failure(`${passageOf(position, named).closer} ${advice(position)}`);

  const wanting = here.filter((target) => !isSpent(position, target));
  const suited = wanting.filter((target) =>
    toolsFor(position, target).some((each) => (tool ? each === tool : holds(position, each))),
  );
  if (verb === "use" && !tool)
    return carried(position).length > 0
      ? asking("Use what", "use", carried(position).map(nameOf))
      : failure(`You are carrying nothing to use. ${advice(position)}`);
  const target = suited[0] ?? (verb === "use" ? wanting.find(isCreature) : wanting[0]);
  if (target === undefined)
    return failure(`${verb === "use" && isCutting(tool) ? TARGETS.graft[1] : none} ${advice(position)}`);
  return apply(position, target, tool);
}

const lying = (position: Position): Item[] => present(position).filter(isItem);

/** For "all", a bare verb, and "all but the acorn". */
function choose(
  position: Position,
  verb: "take" | "drop",
  items: readonly Item[],
  { noun, other }: Order,
): Intent {
  const chosen = items.filter((item) => noun !== "all" || !meanings(position, other).includes(item));
  if (chosen.length === 0) return failure(`There is nothing to ${verb}. ${advice(position)}`);
  if (noun !== "all" && chosen.length > 1)
    return asking(`${capitalised(verb)} what`, verb, chosen.map(nameOf));
  return doing(
    chosen.map((what) => ({ verb, what })),
    chosen.at(-1),
  );
}

export function take(position: Position, order: Order): Intent {
  const { noun } = order;
  if (noun === undefined && lying(position).length === 0 && present(position).includes("fireflies"))
    return apply(position, "fireflies");
  if (noun === undefined || noun === "all") return choose(position, "take", lying(position), order);
  const kept = present(position).flatMap((keeper) =>
    prizesOf(position, keeper).map((prize) => ({ keeper, prize })),
  );
  const sight = meant(position, noun, [
    ...present(position),
    ...kept.filter(({ keeper }) => keeper !== "hollow").map(({ prize }) => prize),
  ]);
  if (sight === undefined) return missing(position, nameFor(order));
  if (sight === "fireflies") return apply(position, sight);
  if (!isItem(sight)) {
    return failure(
      UNTAKEN[sight] ??
        `You cannot carry ${the(sight)}. Try <${isCreature(sight) ? "talk to" : "examine"} ${nameOf(sight)}>.`,
    );
  }
  if (holds(position, sight)) return reply(`You have ${the(sight)} already.`, sight);
  const keeper = kept.find(({ prize }) => prize === sight)?.keeper;
  return keeper
    ? failure(`Not yet. ${passageOf(position, keeper).sight}`)
    : doing([{ verb: "take", what: sight }], sight);
}

export function drop(position: Position, order: Order): Intent {
  if (order.noun === undefined || order.noun === "all")
    return choose(position, "drop", carried(position), order);
  const item = meant(position, order.noun, carried(position));
  if (isItem(item) && holds(position, item)) return doing([{ verb: "drop", what: item }], item);
  return failure(`You are carrying no ${nameFor(order)}. See what you have with <inventory>.`);
}

export function answer(position: Position, { count }: Order): Intent {
  const offered = answers(position);
  if (offered.length === 0) return failure(`Nobody here has asked you a riddle. ${advice(position)}`);
  if (count === undefined) return failure("The owl wants a number. Give it like this: <answer 7>.");
  if (count !== riddleAnswer(position)) return doing([{ verb: "spend", what: "guess" }], "owl");
  return doing([{ verb: "settle", what: "owl" }], prizesOf(position, "owl")[0]);
}
