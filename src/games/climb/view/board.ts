import type { Board } from "../../../kit/game.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import {
  art,
  counted,
  displayName,
  faint,
  joined,
  lines,
  type Text,
  text,
  untranslated,
} from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { LESSONS, lessonOf, numberOfLesson } from "../lessons.js";
import { prose } from "../prose/phrasing.js";
import { goalOf } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import { twistName } from "../results.js";
import { type Adventure, deedsOf, knownLostMoves, lastDeedOf, playerNode, type Scene } from "../state.js";
import { controlsOf } from "./controls.js";
import { heights, placeHeading, setting, tally, wishes } from "./describe.js";
import { viewEnding } from "./ending.js";
import { drawChoices, drawMap } from "./map.js";
import { narrate } from "./narrate.js";
import { lineOf, undoLine } from "./options.js";

/** For example, "The Sleeping Tree · medium". */
function titleOf(state: Adventure): Text {
  const { size, origin } = state;
  const lesson = lessonOf(state);
  const tree =
    origin.kind === "chosen"
      ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
      : (twistName(state) ?? say.treeSize({ size }));
  const which = lesson ? say.lesson({ number: numberOfLesson(lesson), count: LESSONS.length }) : tree;
  return joined(" · ", [say.title(), which]);
}

/** The goal, and the player's place if the line that started the game also moved them. */
function opening(scene: Scene): Text {
  const { state, position } = scene;
  const isUntaught = (state.wins ?? 0) < LESSONS.length && !lessonOf(state) && state.origin.kind !== "daily";
  return lines(
    say.opening({ heading: untranslated(prose(goalOf(position.world))) }),
    isUntaught && faint(untranslated(prose("New here? Try a <lesson>."))),
    state.greeting && placeHeading(scene),
  );
}

const remark = (emoji: string, words: string): Text =>
  text`${art(`${emoji} `, "")}${untranslated(prose(words))}`;

/** The one thing that the players most need to be told about the last command. */
function news(scene: Scene): Text {
  const { state } = scene;
  const [lost, newest, last] = [knownLostMoves(state), state.players.at(-1), lastDeedOf(state)];
  if (lost > 0) return remark("🥀", `No way is left to wake the tree. Go back with <${undoLine(lost)}>.`);
  if (state.greeting === "joining" && newest)
    return text`${art("👋 ", "")}${say.joins({ player: displayName(newest) })}`;
  if (state.marked && last) return narrate(last.before, last.deed);
  if (state.undid)
    return untranslated(`The tree dreams backward, and ${counted(state.undid, "move")} never happened.`);
  return lines(placeHeading(scene), faint(untranslated(setting(scene).sight)));
}

function dream({ position }: Scene, deeds: readonly Deed[]): Text {
  const named = deeds.map((deed) => `[${lineOf(position, deed)}]`).join(", ");
  return lines(untranslated(prose(`The tree dreamt of these: ${named}.`)), drawChoices(position, deeds));
}

export function viewAdventure(scene: Scene): Board {
  const { state, position } = scene;
  if (state.ending) return viewEnding(scene);
  const heading = heights(position);
  if (state.dream) return { heading, text: dream(scene, deedsOf(state.dream)), ...controlsOf(scene) };
  const before = state.marked ? lastDeedOf(state)?.before : undefined;
  const map = drawMap(position, { you: playerNode(scene), before });
  if (state.meditation) {
    const words = say.meditating({ seconds: state.meditation.seconds });
    return { heading, text: lines(text`${art("🧘 ", "")}${words}`, map), buttons: [[GIVE_UP]] };
  }
  const isOpening = state.players.length === 0 || state.greeting === "opening";
  const lesson = lessonOf(state);
  return {
    heading: isOpening ? titleOf(state) : heading,
    text: lines(
      isOpening ? opening(scene) : news(scene),
      lesson && remark("👉", lesson.coach(position)),
      wishes(position),
      tally(scene),
      map,
    ),
    ...controlsOf(scene),
  };
}
