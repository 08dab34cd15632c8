import { asking, failure, listPack, reply } from "../intent.js";
import type { Noun, Order } from "../orders.js";
import { TALK } from "../prose/events.js";
import { closerLook, daylightWords, type Passage, STOCK, WOOD } from "../prose/passages.js";
import { and, mentions, nameOf, the } from "../prose/phrasing.js";
import { RIDDLE_TEXTS } from "../prose/things.js";
import { goDown } from "../zipper.js";
import { clues, isSpent, passageOf, placeName, setting } from "./describe.js";
import { advice, type Intent, inView, meant, missing, nameFor, present } from "./intent.js";
import { canopyLevel, carried, here, levelOf, type Position, pathTo } from "./rules.js";
import type { Scene } from "./state.js";
import { itemName } from "./view.js";
import { isCreature } from "./world.js";

export function lookUp(scene: Scene, word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const { position } = scene;
  const { sight, closer } = setting(scene);
  const passages: Passage[] = [
    { sight: `${placeName(position, here(position))} ${sight}`, closer },
    ...inView(position).map((each) => passageOf(position, each)),
    ...clues(scene).map(([, passage]) => passage),
  ];
  return closerLook(passages, word);
}

const heights = (position: Position): string =>
  daylightWords(levelOf(position, "bud"), canopyLevel(position));

/** What can be looked at from anywhere. */
function vista(scene: Scene, noun: Noun | undefined): string | undefined {
  const { position } = scene;
  const above = clues(scene).filter(([side]) => side === noun || (noun !== "left" && noun !== "right"));
  const below = goDown(position.zipper)?.focus.label;
  switch (noun) {
    case "left":
    case "right":
    case "up":
    case "branch":
      return above.map(([, { closer }]) => closer).join(" ") || STOCK.tip;
    case "down":
    case "root":
      return below === undefined
        ? setting(scene).closer
        : `One level down is ${placeName(position, below)}, on the way to the root.`;
    case "tree":
      return `Every bough of it forks in two, and all of it is asleep. ${heights(position)}`;
    case "bud":
    case "canopy":
    case "sky":
    case "top":
    case "light":
      return `You catch only a glimpse from here. ${heights(position)}`;
    case "notch":
      return "There is none just here. A notch is a cleft in the wood that will take one cutting.";
    case "cutting":
      return "There is none to hand. A cutting is a live twig for grafting, and you will smell its sap from below.";
    case "me":
      return STOCK.me;
    default:
      return undefined;
  }
}

/** Says which branches a notch lies beneath, for those who stop to think before they graft. */
export function overNotch(position: Position): string {
  const notch = position.paths.get(here(position)) ?? "";
  const lifted = (["bud", "canopy", "blossom"] as const).filter(
    (thing) => pathTo(position, thing)?.startsWith(notch) && !isSpent(position, thing),
  );
  return lifted.includes("bud") ? `That would lift ${and(lifted.map(the))}.` : "The bud is not among it.";
}

export function examine(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun, word } = order;
  if (noun === undefined || noun === "here") return reply(setting(scene).closer);
  if (noun === "all") {
    const sights = present(position)
      .slice(0, 3)
      .map((sight) => `[${nameOf(sight)}]: ${passageOf(position, sight).closer}`);
    return reply([setting(scene).closer, ...sights].join("\n"));
  }
  const sight = meant(position, noun);
  if (sight)
    return reply(
      passageOf(position, sight).closer + (sight === "notch" ? ` ${overNotch(position)}` : ""),
      sight,
    );
  const named = word !== undefined && mentions(setting(scene).sight, word) && noun !== "tree";
  const closer = named ? lookUp(scene, word) : (vista(scene, noun) ?? lookUp(scene, word));
  if (!closer && word && mentions(WOOD.sight, word)) return reply(WOOD.closer);
  return closer ? reply(closer) : missing(position, nameFor(order));
}

export function talk(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const creatures = present(position).filter(isCreature);
  if (order.noun === undefined && creatures.length > 1)
    return asking("Talk to whom", "talk to", creatures.map(nameOf));
  const listener = order.noun === undefined ? creatures[0] : meant(position, order.noun, creatures);
  if (listener === undefined) {
    if (order.noun === undefined) return failure(`${STOCK.nobody} ${advice(position)}`);
    const there = order.noun === "tree" || order.noun === "me" || lookUp(scene, order.word);
    return there ? reply(STOCK.snore) : missing(position, nameFor(order));
  }
  const [wanting = "It is a good listener.", content = wanting] = TALK[listener] ?? [];
  if (isSpent(position, listener)) return reply(content, listener);
  return reply(
    listener === "owl" ? `${wanting} ${RIDDLE_TEXTS[position.riddle]} Just give the number.` : wanting,
    listener,
  );
}

export const inventory = (position: Position): Intent =>
  listPack(carried(position).map((item) => `the [${itemName(position, item)}]`));
