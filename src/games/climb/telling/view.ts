import type { Button, Menu, View } from "../../../kit/game.js";
import { art, faint, lines, paragraphs, type Text, text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { footRow, placeHeading, storyButton, viewMeditation, wayButtons } from "../board.js";
import { undoLine } from "../playing.js";
import { capitalised, prose } from "../prose/phrasing.js";
import { pathOf } from "../zipper.js";
import { carried, passages, status, wishes } from "./describe.js";
import { viewEnding } from "./ending.js";
import { deedsAt, forecast, labelOf, lineOf } from "./forecast.js";
import { foreseeable } from "./foresight.js";
import { coaching } from "./lesson.js";
import { drawMap } from "./map.js";
import { deedsHere, destinations, enquiries, ways } from "./options.js";
import { isSite, nameAt, placeName, sightsAt, walkLine } from "./sights.js";
import { footing, here, movesSinceSpoilt, positionAfter, type Scene } from "./state.js";

const ROW = 5;
const MOST_OPTIONS = 25;

/** What to do about it, if the game has gone wrong or the player is new. */
function counsel(scene: Scene): Text | undefined {
  const spoilt = movesSinceSpoilt(scene.state);
  if (spoilt > 0)
    return text`${art("🥀 ", "")}${prose(`No way is left to wake the tree from here. Go back with <${undoLine(spoilt)}>.`)}`;
  const lesson = coaching(scene);
  return lesson && text`${art("👉 ", "")}${lesson}`;
}

function board(scene: Scene): Text {
  const { state, position } = scene;
  const at = here(scene);
  const bag = carried(position);
  const forecasts = deedsAt(position, at)
    .filter(({ verb }) => verb !== "take")
    .map((deed) => forecast(position, deed));
  const words = [...passages(scene).map(({ sight }) => sight), ...new Set(forecasts)];
  const before = state.marked ? positionAfter(state, state.moves.slice(0, -1)) : undefined;
  return paragraphs(
    lines(
      placeHeading(placeName(position.world, at), pathOf(footing(scene)).length),
      untranslated(lines(...words.map(prose))),
    ),
    untranslated(drawMap(position, { you: at, before })),
    lines(
      untranslated(lines(wishes(position), counsel(scene))),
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
    return { label: name, line: walkLine(world, { sight, id }) };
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
    disabled: foreseeable(scene).length === 0,
    suggested: deedsHere(scene).some(({ verb }) => verb === "bend"),
  };
  return [
    [
      ...wayButtons(ways(scene)),
      ...enquiries(scene)
        .slice(0, 2)
        .map((line) => storyButton(line)),
    ],
    deeds.slice(0, ROW),
    [meditate, ...footRow(state, movesSinceSpoilt(state))],
  ].filter((row) => row.length > 0);
}

export function viewShaping(scene: Scene): View {
  const { ending, meditation } = scene.state;
  if (ending) return viewEnding(scene);
  return meditation
    ? viewMeditation(meditation.seconds)
    : { text: board(scene), buttons: buttons(scene), menus: placesMenu(scene) };
}
