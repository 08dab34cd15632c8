import type { Button, View } from "../../kit/game.js";
import {
  art,
  counted,
  faint,
  joined,
  lines,
  listed,
  paragraphs,
  player,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { common } from "../../locales/en/common.js";
import { clues, isMapped, passageOf, placeName, setting } from "./describe.js";
import { drawMap } from "./map.js";
import { CHORES } from "./moves.js";
import { answers, deeds, enquiries, rescue, ways } from "./options.js";
import { WAKINGS } from "./prose/events.js";
import { and, capitalised, nameOf, one, prose } from "./prose/phrasing.js";
import { canopyLevel, carried, here, isWanted, levelOf, type Position, play, sightsAt } from "./rules.js";
import { type Adventure, POINTS, type Scene } from "./state.js";
import { destinations } from "./travel.js";
import { among, type Item, isCutting, isItem, type Sight } from "./world.js";

const ROW = 5;
const MOST_NAMED = 5;
const MOST_ERRANDS = 3;
/** More things than this in one place are listed, and not described. */
const MOST_DESCRIBED = 3;
const ARROWS = { left: "↖️", right: "↗️" };

export const TITLE = "The Sleeping Tree";

export const itemName = (position: Position, item: Item): string =>
  position.wilted === item ? `wilted ${nameOf(item)}` : nameOf(item);

export const progress = ({ state, position }: Scene): string =>
  `Bud at level ${levelOf(position, "bud")}, canopy at ${canopyLevel(position)} · ${counted(state.moves.length, "move")} · par ${state.par}`;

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
  return paragraphs(
    lines(
      text`${art("🌳 ", "")}${strong(placeName(position, here(position)))} · level ${level}`,
      setting(scene).sight,
      ...contents(position).map(prose),
    ),
    lines(
      ...clues(scene).map(
        ([side, { sight }]) => text`${art(`${ARROWS[side]} `, "")}${capitalised(side)}: ${sight}.`,
      ),
      undo &&
        prose(`Too few cuttings are left within reach to lift the bud. Take that graft back with <${undo}>.`),
      bag.length > 0 && faint(`Carrying: ${bag.join(", ")}`),
      faint(progress(scene)),
    ),
  );
}

const button = (line: string, more: Partial<Button> = {}): Button => ({
  label: capitalised(line),
  line,
  ...more,
});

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
  const { state, position } = scene;
  const open = ways(position);
  const undo = rescue(scene);
  const level = position.paths.get(here(position))?.length ?? 0;
  const numbers = answers(position);
  const doing = [
    ...deeds(position).map((line) => button(line, { style: "success", suggested: true })),
    ...enquiries(position).map((line) => button(line)),
  ];
  return [
    [
      ...["left", "right", "down"].map((way) =>
        button(way, { style: "primary", disabled: !open.includes(way) }),
      ),
      ...(open.includes("swing") ? [button("swing", { style: "primary", suggested: true })] : []),
      ...(level > 1 ? [button("go to root", { label: "To the root" })] : []),
    ],
    doing.slice(0, ROW),
    numbers.map((number) => button(`answer ${number}`, { label: String(number), style: "success" })),
    (undo ? [] : errands(scene)).map((sight) => button(`go to ${nameOf(sight)}`, { suggested: true })),
    [
      button("look"),
      button("map"),
      button(`meditate for ${numbers.length > 0 ? "nine" : "five"} seconds`, {
        label: "Meditate",
        disabled: isMapped(scene),
      }),
      button("hint"),
      undo
        ? button(undo, { style: "danger", suggested: true })
        : button("undo", { disabled: state.moves === "" }),
    ],
  ].filter((row) => row.length > 0);
}

/** "Won in 33 moves (par 31), with 2 hints". */
export function score({ moves, par, hints, undone }: Adventure): string {
  const helps = [hints > 0 && counted(hints, "hint"), undone > 0 && `${counted(undone, "move")} taken back`];
  const helped = and(helps.filter((help) => help !== false));
  return `Won in ${counted(moves.length, "move")} (par ${par})${helped && `, with ${helped}`}.`;
}

function rank({ moves, undone, par }: Adventure): string {
  const made = moves.length + undone;
  if (made <= par) return "Not a step wasted. The owls will speak of this.";
  if (made <= par * 1.15) return "A squirrel could hardly have done better.";
  if (made <= par * 1.5) return "A sound climb, with a detour or two.";
  return made <= par * 2.5
    ? "A gardener's pace, and a gardener's result."
    : "You took the scenic route. The tree is flattered.";
}

function credits({ players }: Adventure): Text {
  const others = players.length - MOST_NAMED;
  return listed(
    [...players.slice(0, MOST_NAMED).map(player), others > 0 && counted(others, "other")].filter(Boolean),
    "and",
  );
}

function ending({ state, position }: Scene): View {
  const { origin, size, par, players } = state;
  const won = state.ending === "won";
  const seed = origin.kind === "daily" ? undefined : `start ${size} seed ${origin.seed}`;
  const tree = drawMap(position, () => true, won);
  const words = won
    ? [
        WAKINGS[par % WAKINGS.length],
        lines(
          text`${score(state)} ${rank(state)}`,
          players.length > 0 && text`Woken by ${credits(state)}.`,
          origin.kind === "chance" && faint(common.earned({ points: POINTS[size] })),
        ),
      ]
    : [
        joined(" ", [
          `You climb down after ${counted(state.moves.length, "move")} (par ${par}), and leave the tree to its dreams.`,
          players.length > 0 && text`Climbed by ${credits(state)}.`,
        ]),
      ];
  return {
    text: paragraphs(
      text`${art(won ? "🌞 " : "🌙 ", "")}${strong(won ? "The tree wakes" : "The tree sleeps on")}`,
      ...words,
      lines(
        tree,
        faint(
          origin.kind === "daily"
            ? `${TITLE} · ${common.daily({ date: dateOf(origin.day) })}`
            : `A ${size} tree, from seed ${origin.seed}`,
        ),
      ),
    ),
    buttons: [
      [
        button(`start ${size}`, { label: "Play again", style: "primary", suggested: true }),
        ...(seed ? [button(seed, { label: "Same tree" })] : []),
        ...(won && size !== "large"
          ? [button(`start ${size === "small" ? "medium" : "large"}`, { label: "A bigger tree" })]
          : []),
      ],
    ],
  };
}

export function viewAdventure(scene: Scene): View {
  const { meditation } = scene.state;
  if (scene.state.ending) return ending(scene);
  if (!meditation) return { text: board(scene), buttons: controls(scene) };
  const seconds = counted(meditation.seconds, "second");
  return {
    text: text`${art("🧘 ", "")}You close your eyes and focus on your surroundings, for ${seconds}.`,
    buttons: [],
  };
}
