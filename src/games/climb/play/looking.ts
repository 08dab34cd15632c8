import { lines } from "../../../kit/text.js";
import type { Noun, Order, Sight } from "../orders.js";
import { closerLook, STOCK_REPLIES, WOOD } from "../prose/passages.js";
import { and, capitalised, mentions, prose } from "../prose/phrasing.js";
import { DESCRIPTIONS, SHADE, UNSUPPORTED } from "../prose/things.js";
import { budAndCanopyLevels } from "../puzzle/position.js";
import {
  budsOf,
  definiteName,
  goToLine,
  isInhabitant,
  isSite,
  keeperOf,
  placeName,
  sightingsOn,
  sightsAt,
  sightsNamedBy,
} from "../sights.js";
import { playerNode, type Scene, zipperAtPlayer } from "../state.js";
import { describeWish, passageOf, passages, placeHeading, setting } from "../view/describe.js";
import { sightsHere, whatToTry } from "../view/options.js";
import { walksToEveryNode } from "../walks.js";
import { go, SIDES } from "../zipper.js";
import { failure, type Intent, reply } from "./intent.js";
import { namesNode, notFound } from "./travel.js";

export function describeWord(scene: Scene, word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const { world } = scene.position;
  const shown = [
    ...passages(scene),
    { sight: placeName(world, playerNode(scene)), closer: setting(scene).closer },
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

/** The thing that a noun refers to. Things that are here or carried come before those on the map or with a keeper. */
export function resolveNoun(scene: Scene, noun: Noun | undefined): Sight | undefined {
  const { position } = scene;
  const sought = sightsNamedBy(noun);
  const known: Sight[] = [
    ...sightsHere(scene),
    ...position.pack,
    ...(position.limb
      ? ["limb" as const, ...sightingsOn(position, position.limb).map(({ sight }) => sight)]
      : []),
    ...sightingsOn(position).map(({ sight }) => sight),
  ];
  return known.find((sight) => sought.includes(sight)) ?? sought.find((sight) => keeperOf(position, sight));
}

function describeBranches(scene: Scene, noun: Noun): string {
  const { position } = scene;
  const views = SIDES.filter((side) => side === noun || (noun !== "left" && noun !== "right")).flatMap(
    (side) => {
      const branch = go(zipperAtPlayer(scene), side);
      const sights = branch
        ? sightingsOn(position, branch.focus).map((each) => definiteName(position.world, each))
        : [];
      return branch
        ? `Up the ${side} branch you make out ${and([...new Set(sights)]) || "only leaves"}.`
        : [];
    },
  );
  return views.join(" ") || STOCK_REPLIES.tip;
}

/** Describes the things that the player can examine from anywhere, such as the sky. */
function describeSurroundings(scene: Scene, noun: Noun): string | undefined {
  const { position } = scene;
  const { canopy } = budAndCanopyLevels(position);
  const buds = budsOf(position).map(({ level }) => String(level));
  const below = go(zipperAtPlayer(scene), "down")?.focus.label;
  if (["left", "right", "up", "branch"].includes(noun)) return describeBranches(scene, noun);
  if (noun === "down" || noun === "root")
    return below === undefined
      ? setting(scene).closer
      : `One level down is ${placeName(position.world, below)}.`;
  if (["tree", "sky", "top"].includes(noun))
    return position.limb
      ? UNSUPPORTED.dropLimb
      : `The tree has its ${buds.length > 1 ? "buds" : "bud"} at ${and(buds)} and its canopy at ${canopy}, so daylight begins at level ${canopy + 1}. ${SHADE}`;
  return noun === "me" ? STOCK_REPLIES.me : undefined;
}

/** Everything at the player's place, and each wish in full. */
export function look(scene: Scene): Intent {
  const { position } = scene;
  const words = [
    ...passages(scene).map(({ sight }) => sight),
    ...position.waiting.map((who) => describeWish(position, who)),
  ];
  return { kind: "reply", say: lines(placeHeading(scene), ...words.map(prose)) };
}

function examineSite(scene: Scene, count: number): Intent {
  const [id] = walksToEveryNode(scene).find(([each]) => namesNode(scene, { verb: "go", count }, each)) ?? [];
  if (id === undefined) return failure(`Nothing on the map has the number ${count}.`);
  const sites = sightsAt(scene.position, id).filter(isSite);
  return reply(sites.map((site) => DESCRIPTIONS[site].closer).join("\n"));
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
  const sight = noun === "branch" ? undefined : resolveNoun(scene, noun);
  const scenic = word !== undefined && noun !== "tree" && mentions(setting(scene).sight, word);
  if (sight && (!scenic || sightsHere(scene).includes(sight)))
    return reply(
      `${DESCRIPTIONS[sight].closer}${isInhabitant(sight) ? ` ${describeWish(position, sight)}` : ""}`,
      sight,
    );
  const closer = scenic
    ? describeWord(scene, word)
    : (describeSurroundings(scene, noun) ?? describeWord(scene, word));
  return closer ? reply(closer) : notFound(scene, order);
}

export function talk(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const listener =
    order.noun === undefined ? sightsHere(scene).find(isInhabitant) : resolveNoun(scene, order.noun);
  if (isInhabitant(listener))
    return reply(
      `${passageOf(position, listener, playerNode(scene)).sight}\n${describeWish(position, listener)}`,
      listener,
    );
  if (listener === "bud")
    return reply("You whisper that it is morning. The bud would like to see some proof.", listener);
  return order.noun === undefined
    ? failure(`${STOCK_REPLIES.nobody} ${whatToTry(scene)}`)
    : reply(STOCK_REPLIES.snore);
}

export function locate(scene: Scene, order: Order): Intent {
  const { position } = scene;
  const { world } = position;
  const sought = sightsNamedBy(order.noun);
  const keeper = sought.map((sight) => keeperOf(position, sight)).find(isInhabitant);
  const found = sightingsOn(position).filter(({ sight }) => sought.includes(sight));
  const [first] = found;
  if (!first) return keeper ? reply(describeWish(position, keeper), keeper) : notFound(scene, order);
  const places = found.map(
    (each) =>
      `${capitalised(definiteName(world, each))} is at ${each.id === playerNode(scene) ? "your feet" : placeName(world, each.id)}, on level ${each.level}.`,
  );
  return reply(
    [
      ...places,
      ...(found.some(({ id }) => id === playerNode(scene)) ? [] : [`Try <${goToLine(world, first)}>.`]),
    ].join(" "),
    first.sight,
  );
}
