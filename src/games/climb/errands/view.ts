import { among } from "../../../kit/among.js";
import type { Button, View } from "../../../kit/game.js";
import { faint, lines, paragraphs, type Text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import {
  footRow,
  placeHeading,
  progress,
  signpost,
  storyButton,
  viewMeditation,
  wayButtons,
} from "../board.js";
import { epilogue, sequels } from "../ending.js";
import { and, nameOf, one, prose } from "../prose/phrasing.js";
import { clues, isMapped, passageOf, placeName, setting } from "./describe.js";
import { drawMap } from "./map.js";
import { CHORES } from "./moves.js";
import { answers, deeds, enquiries, movesSinceSpoilt, rescue, ways } from "./options.js";
import { canopyLevel, carried, here, isWanted, levelOf, type Position, play, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { destinations } from "./travel.js";
import { type Item, isCutting, isItem, type Sight } from "./world.js";

const ROW = 5;
const MOST_ERRANDS = 3;
/** More things than this in one place are listed, and not described. */
const MOST_DESCRIBED = 3;

export const itemName = (position: Position, item: Item): string =>
  position.wilted === item ? `wilted ${nameOf(item)}` : nameOf(item);

export const status = ({ state, position }: Scene): Text =>
  progress(state, say.budAndCanopy({ bud: levelOf(position, "bud"), canopy: canopyLevel(position) }));

function contents(position: Position): string[] {
  const sights = sightsAt(position, here(position));
  const heap = sights.length > MOST_DESCRIBED ? sights.filter(isItem) : [];
  const described = sights.filter((sight) => !heap.some((item) => item === sight)).slice(0, MOST_DESCRIBED);
  const sentences = described.map((sight) => passageOf(position, sight).sight);
  return heap.length > 0 ? [...sentences, `You also see ${and(heap.map(one))}.`] : sentences;
}

function board(scene: Scene): Text {
  const { position } = scene;
  const level = position.paths.get(here(position))?.length ?? 0;
  const bag = carried(position).map((item) => itemName(position, item));
  const undo = rescue(scene);
  const description = lines(setting(scene).sight, ...contents(position).map(prose));
  const outlook = lines(
    ...clues(scene).map(([side, { sight }]) => signpost(side, sight)),
    undo &&
      prose(`Too few cuttings are left within reach to lift the bud. Take that graft back with <${undo}>.`),
  );
  return paragraphs(
    lines(placeHeading(placeName(position, here(position)), level), untranslated(description)),
    lines(
      untranslated(outlook),
      bag.length > 0 && faint(say.carrying({ items: untranslated(bag.join(", ")) })),
      faint(status(scene)),
    ),
  );
}

/** Whatever the player has seen, and now has a reason to go back to. It saves a phone many taps. */
function errands(scene: Scene): Sight[] {
  const { position } = scene;
  const grafting = carried(position).some((item) => isCutting(item) && item !== position.wilted);
  const calls = ([sight, there]: [Sight, Position]): boolean => {
    if (isItem(sight)) return isWanted(position, sight);
    return among(CHORES)(sight)
      ? play(there, { verb: "settle", what: sight }) !== undefined
      : sight === "bud" && grafting;
  };
  return destinations(scene)
    .filter(calls)
    .map(([sight]) => sight)
    .slice(0, MOST_ERRANDS);
}

function controls(scene: Scene): Button[][] {
  const { position } = scene;
  const open = ways(position);
  const level = position.paths.get(here(position))?.length ?? 0;
  const numbers = answers(position);
  const doing = [
    ...deeds(position).map((line) => storyButton(line, { style: "success", suggested: true })),
    ...enquiries(position).map((line) => storyButton(line)),
  ];
  const swing: Button = { label: say.swingButton(), line: "swing", style: "primary", suggested: true };
  const rows: Button[][] = [
    [
      ...wayButtons(open),
      ...(open.includes("swing") ? [swing] : []),
      ...(level > 1 ? [{ label: say.rootButton(), line: "go to root" }] : []),
    ],
    doing.slice(0, ROW),
    numbers.map((number) => ({ label: String(number), line: `answer ${number}`, style: "success" })),
    [
      ...(rescue(scene) ? [] : errands(scene)).map((sight) =>
        storyButton(`go to ${nameOf(sight)}`, { suggested: true }),
      ),
      { label: say.lookButton(), line: "look" },
      { label: say.mapButton(), line: "map" },
    ],
    [
      {
        label: say.meditateButton(),
        line: `meditate for ${numbers.length > 0 ? "nine" : "five"} seconds`,
        disabled: isMapped(scene),
      },
      ...footRow(scene.state, rescue(scene) ? movesSinceSpoilt(scene) : 0),
    ],
  ];
  return rows.filter((row) => row.length > 0);
}

export function viewAdventure(scene: Scene): View {
  const { ending, meditation } = scene.state;
  if (ending) {
    const map = drawMap(scene.position, () => true, ending === "won");
    return { text: epilogue(scene.state, map), buttons: [sequels(scene.state)] };
  }
  return meditation ? viewMeditation(meditation.seconds) : { text: board(scene), buttons: controls(scene) };
}
