import { common } from "../../../kit/common.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import { art, faint, lines, paragraphs, strong, type Text, text, untranslated } from "../../../kit/text.js";
import type { Button, Menu, View } from "../../../kit/view.js";
import { say } from "../../../locales/en/climb.js";
import { capitalised, prose } from "../prose/phrasing.js";
import { goToLine, isSite, nameAt, placeName, sightsAt } from "../sights.js";
import {
  type Adventure,
  movesSinceLost,
  playerNode,
  positionAfter,
  type Scene,
  zipperAtPlayer,
} from "../state.js";
import { pathOf } from "../zipper.js";
import { carried, passages, status, wishes } from "./describe.js";
import { viewEnding } from "./ending.js";
import { deedsAt, forecast, labelOf, lineOf } from "./forecast.js";
import { coaching } from "./lesson.js";
import { drawMap } from "./map.js";
import { previewableDeeds } from "./meditation.js";
import { deedsHere, destinations, examineLines, openDirections, undoLine } from "./options.js";

const WAY_LABELS = { left: say.leftButton(), right: say.rightButton(), down: say.downButton() };

const placeHeading = (name: string, level: number): Text =>
  text`${art("🌳 ", "")}${strong(untranslated(name))} · ${say.level({ level })}`;

/** A button whose label is its own command. The label is English, like the prose that it refers to. */
const commandButton = (line: string, more: Partial<Button> = {}): Button => ({
  label: untranslated(capitalised(line)),
  line,
  ...more,
});

const wayButtons = (open: readonly string[]): Button[] =>
  Object.entries(WAY_LABELS).map(([line, label]) => ({
    label,
    line,
    style: "primary",
    disabled: !open.includes(line),
  }));

/** `movesToUndo` is how many moves must be taken back before the game can be won. */
function footRow({ moves }: Adventure, movesToUndo: number): Button[] {
  const label = movesToUndo > 1 ? say.undoSeveralButton({ moves: movesToUndo }) : common.undo();
  const undo: Button =
    movesToUndo > 0
      ? { label, line: undoLine(movesToUndo), style: "danger", suggested: true }
      : { label, line: "undo", disabled: moves.length === 0 };
  return [{ label: common.hint(), line: "hint" }, undo, GIVE_UP];
}

const viewMeditation = (seconds: number): View => ({
  text: text`${art("🧘 ", "")}${say.meditating({ seconds })}`,
  buttons: [[GIVE_UP]],
});

const ROW = 5;
const MOST_OPTIONS = 25;

/** Advice for a player who has lost the game or is in the lesson. */
function guidance(scene: Scene): Text | undefined {
  const movesToUndo = movesSinceLost(scene.state);
  if (movesToUndo > 0)
    return text`${art("🥀 ", "")}${prose(`No way is left to wake the tree from here. Go back with <${undoLine(movesToUndo)}>.`)}`;
  const lesson = coaching(scene);
  return lesson && text`${art("👉 ", "")}${lesson}`;
}

function board(scene: Scene): Text {
  const { state, position } = scene;
  const at = playerNode(scene);
  const bag = carried(position);
  const forecasts = deedsAt(position, at)
    .filter(({ verb }) => verb !== "take")
    .map((deed) => forecast(position, deed));
  const words = [...passages(scene).map(({ sight }) => sight), ...new Set(forecasts)];
  const before = state.marked ? positionAfter(state, state.moves.slice(0, -1)) : undefined;
  return paragraphs(
    lines(
      placeHeading(placeName(position.world, at), pathOf(zipperAtPlayer(scene)).length),
      untranslated(lines(...words.map(prose))),
    ),
    untranslated(drawMap(position, { you: at, before })),
    lines(
      untranslated(lines(wishes(position), guidance(scene))),
      bag.length > 0 && faint(say.carrying({ items: untranslated(bag.join(", ")) })),
      faint(status(scene)),
    ),
  );
}

function placesMenu(scene: Scene): Menu[] {
  const { position } = scene;
  const { world } = position;
  const options = destinations(scene).map(({ sight, id }): Button => {
    const there = isSite(sight) ? sightsAt(position, id).filter(isSite) : [sight];
    const name = untranslated(
      capitalised(there.map((each) => nameAt(world, { sight: each, id })).join(", ")),
    );
    return { label: name, line: goToLine(world, { sight, id }) };
  });
  if (scene.state.at !== position.tree.label) options.push({ label: say.rootButton(), line: "go to root" });
  return options.length > 0
    ? [
        {
          kind: "options",
          placeholder: say.placesMenu(),
          options: options.slice(0, MOST_OPTIONS),
          unlisted: true,
        },
      ]
    : [];
}

function buttons(scene: Scene): Button[][] {
  const { state, position } = scene;
  const deeds = deedsHere(scene).map(
    (deed): Button => ({
      label: untranslated(labelOf(position, deed)),
      line: lineOf(position, deed),
      style: "success",
      suggested: true,
    }),
  );
  const meditate: Button = {
    label: say.foreseeButton(),
    line: "meditate for two seconds",
    disabled: previewableDeeds(scene).length === 0,
    suggested: deedsHere(scene).some(({ verb }) => verb === "bend"),
  };
  return [
    [
      ...wayButtons(openDirections(scene)),
      ...examineLines(scene)
        .slice(0, 2)
        .map((line) => commandButton(line)),
    ],
    deeds.slice(0, ROW),
    [meditate, ...footRow(state, movesSinceLost(state))],
  ].filter((row) => row.length > 0);
}

export function viewAdventure(scene: Scene): View {
  const { ending, meditation } = scene.state;
  if (ending) return viewEnding(scene);
  return meditation
    ? viewMeditation(meditation.seconds)
    : { text: board(scene), buttons: buttons(scene), menus: placesMenu(scene) };
}
