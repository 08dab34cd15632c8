import { failure, type Intent, reply } from "../intent.js";
import type { Noun, Order } from "../orders.js";
import { closerLook, STOCK, WOOD } from "../prose/passages.js";
import { and, capitalised, mentions } from "../prose/phrasing.js";
import { standing } from "../puzzle/position.js";
import { go, SIDES } from "../zipper.js";
import { passageOf, passages, setting, wishWords } from "./describe.js";
import { budLevels } from "./forecast.js";
import { ABSENT, LORE, SHADE } from "./lore.js";
import { advice, present } from "./options.js";
import {
  isInhabitant,
  isSite,
  keeperOf,
  meanings,
  placeName,
  type Sight,
  sightingsOn,
  sightsAt,
  theOneAt,
  walkLine,
} from "./sights.js";
import { footing, here, type Scene } from "./state.js";
import { names, nowhere, walks } from "./travel.js";

export function lookUp(scene: Scene, word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const { world } = scene.position;
  const shown = [
    ...passages(scene),
    { sight: placeName(world, here(scene)), closer: setting(scene).closer },
    { ...WOOD, sight: `${WOOD.sight} tip` },
    ...(world.light
      ? [
          {
            sight: "sunbeam beam",
            closer: `It slants in under the canopy, and lights level ${world.light} and all above.`,
          },
        ]
      : []),
  ];
  return closerLook(shown, word);
}

/** What is here or in hand comes first, and then whatever is on the map or with a keeper. */
export function meant(scene: Scene, noun: Noun | undefined): Sight | undefined {
  const { position } = scene;
  const sought = meanings(noun);
  const known: Sight[] = [
    ...present(scene),
    ...position.pack,
    ...(position.limb
      ? ["limb" as const, ...sightingsOn(position, position.limb).map(({ sight }) => sight)]
      : []),
    ...sightingsOn(position).map(({ sight }) => sight),
  ];
  return known.find((sight) => sought.includes(sight)) ?? sought.find((sight) => keeperOf(position, sight));
}

function overhead(scene: Scene, noun: Noun): string {
  const { position } = scene;
  const views = SIDES.filter((side) => side === noun || (noun !== "left" && noun !== "right")).flatMap(
    (side) => {
      const branch = go(footing(scene), side);
      const sights = branch
        ? sightingsOn(position, branch.focus).map((each) => theOneAt(position.world, each))
        : [];
      return branch
        ? `Up the ${side} branch you make out ${and([...new Set(sights)]) || "only leaves"}.`
        : [];
    },
  );
  return views.join(" ") || STOCK.tip;
}

/** What can be looked at from anywhere. */
function vista(scene: Scene, noun: Noun): string | undefined {
  const { position } = scene;
  const { canopy } = standing(position);
  const below = go(footing(scene), "down")?.focus.label;
  if (["left", "right", "up", "branch"].includes(noun)) return overhead(scene, noun);
  if (noun === "down" || noun === "root")
    return below === undefined
      ? setting(scene).closer
      : `One level down is ${placeName(position.world, below)}.`;
  if (["tree", "sky", "top", "light"].includes(noun))
    return position.limb
      ? ABSENT.dropLimb
      : `The tree has its ${budLevels(position)} and its canopy at ${canopy}, so daylight begins at level ${canopy + 1}. ${SHADE}`;
  return noun === "me" ? STOCK.me : undefined;
}

/** "Examine 2", from anywhere. */
function examineSite(scene: Scene, count: number): Intent {
  const [id] = walks(scene).find(([each]) => names(scene, { verb: "go", count }, each)) ?? [];
  if (id === undefined) return failure(`Nothing on the map has the number ${count}.`);
  const sites = sightsAt(scene.position, id).filter(isSite);
  return reply(sites.map((site) => LORE[site].closer).join("\n"));
}

export function examine(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { noun = "here", word, count } = order;
  if (count !== undefined) return examineSite(scene, count);
  if (noun === "here") return reply(setting(scene).closer);
  if (noun === "all")
    return reply(
      passages(scene)
        .map(({ closer }) => closer)
        .join("\n"),
    );
  const sight = noun === "branch" ? undefined : meant(scene, noun);
  const scenic = word !== undefined && noun !== "tree" && mentions(setting(scene).sight, word);
  if (sight && (!scenic || present(scene).includes(sight)))
    return reply(
      `${LORE[sight].closer}${isInhabitant(sight) ? ` ${wishWords(position, sight)}` : ""}`,
      sight,
    );
  const closer = scenic ? lookUp(scene, word) : (vista(scene, noun) ?? lookUp(scene, word));
  return closer ? reply(closer) : nowhere(scene, order);
}

export function talk(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const listener = order.noun === undefined ? present(scene).find(isInhabitant) : meant(scene, order.noun);
  if (isInhabitant(listener))
    return reply(
      `${passageOf(position, listener, here(scene)).sight}\n${wishWords(position, listener)}`,
      listener,
    );
  if (listener === "bud")
    return reply("You whisper that it is morning. The bud would like to see some proof.", listener);
  return order.noun === undefined ? failure(`${STOCK.nobody} ${advice(scene)}`) : reply(STOCK.snore);
}

export function whereabouts(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { world } = position;
  const sought = meanings(order.noun);
  const keeper = sought.map((sight) => keeperOf(position, sight)).find(isInhabitant);
  const found = sightingsOn(position).filter(({ sight }) => sought.includes(sight));
  const [first] = found;
  if (!first) return keeper ? reply(wishWords(position, keeper), keeper) : nowhere(scene, order);
  const places = found.map(
    (each) =>
      `${capitalised(theOneAt(world, each))} is at ${each.id === here(scene) ? "your feet" : placeName(world, each.id)}, on level ${each.level}.`,
  );
  return reply(
    [
      ...places,
      ...(found.some(({ id }) => id === here(scene)) ? [] : [`Try <${walkLine(world, first)}>.`]),
    ].join(" "),
    first.sight,
  );
}
