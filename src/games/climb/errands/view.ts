import type { Button, View } from "../../../kit/game.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import {
  art,
  faint,
  joined,
  lines,
  paragraphs,
  strong,
  type Text,
  text,
  untranslated,
} from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { common } from "../../../locales/en/common.js";
import { and, capitalised, nameOf, one, prose } from "../prose/phrasing.js";
import { clues, isMapped, passageOf, placeName, setting } from "./describe.js";
import { viewEnding } from "./ending.js";
import { CHORES } from "./moves.js";
import { answers, deeds, enquiries, movesSinceSpoilt, rescue, ways } from "./options.js";
import { canopyLevel, carried, here, isWanted, levelOf, type Position, play, sightsAt } from "./rules.js";
import type { Scene } from "./state.js";
import { destinations } from "./travel.js";
import { among, type Item, isCutting, isItem, type Sight } from "./world.js";

const ROW = 5;
const MOST_ERRANDS = 3;
/** More things than this in one place are listed, and not described. */
const MOST_DESCRIBED = 3;
const ARROWS = { left: "↖️", right: "↗️" };
const WAY_LABELS = { left: say.leftButton(), right: say.rightButton(), down: say.downButton() };

export const itemName = (position: Position, item: Item): string =>
  position.wilted === item ? `wilted ${nameOf(item)}` : nameOf(item);

export const progress = ({ state, position }: Scene): Text =>
  joined(" · ", [
    say.budAndCanopy({ bud: levelOf(position, "bud"), canopy: canopyLevel(position) }),
    say.movesMade({ moves: state.moves.length }),
    say.par({ par: state.par }),
  ]);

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
  const place = untranslated(placeName(position, here(position)));
  const description = lines(setting(scene).sight, ...contents(position).map(prose));
  const outlook = lines(
    ...clues(scene).map(
      ([side, { sight }]) => text`${art(`${ARROWS[side]} `, "")}${capitalised(side)}: ${sight}.`,
    ),
    undo &&
      prose(`Too few cuttings are left within reach to lift the bud. Take that graft back with <${undo}>.`),
  );
  return paragraphs(
    lines(text`${art("🌳 ", "")}${strong(place)} · ${say.level({ level })}`, untranslated(description)),
    lines(
      untranslated(outlook),
      bag.length > 0 && faint(say.carrying({ items: untranslated(bag.join(", ")) })),
      faint(progress(scene)),
    ),
  );
}

/** It names something in the story, so it reads as its line does. */
const storyButton = (line: string, more: Partial<Button> = {}): Button => ({
  label: untranslated(capitalised(line)),
  line,
  ...more,
});

function undoButton(scene: Scene): Button {
  const line = rescue(scene);
  if (line === undefined) return { label: common.undo(), line: "undo", disabled: scene.state.moves === "" };
  const moves = movesSinceSpoilt(scene);
  const label = moves === 1 ? common.undo() : say.undoSeveralButton({ moves });
  return { label, line, style: "danger", suggested: true };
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
      ...Object.entries(WAY_LABELS).map(
        ([line, label]): Button => ({ label, line, style: "primary", disabled: !open.includes(line) }),
      ),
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
      { label: common.hint(), line: "hint" },
      undoButton(scene),
      GIVE_UP,
    ],
  ];
  return rows.filter((row) => row.length > 0);
}

export function viewAdventure(scene: Scene): View {
  const { ending, meditation } = scene.state;
  if (ending) return viewEnding(scene);
  if (!meditation) return { text: board(scene), buttons: controls(scene) };
  return {
    text: text`${art("🧘 ", "")}${say.meditating({ seconds: meditation.seconds })}`,
    buttons: [[GIVE_UP]],
  };
}
