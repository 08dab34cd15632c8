import type { Board } from "../../../kit/game.js";
import { GIVE_UP } from "../../../kit/prompts.js";
import { art, counted, joined, lines, type Text, text, untranslated } from "../../../kit/text.js";
import { say } from "../../../locales/en/climb.js";
import { LESSONS, lessonOf, numberOfLesson } from "../lessons.js";
import { prose } from "../prose/phrasing.js";
import { goalOf } from "../prose/things.js";
import type { Deed } from "../puzzle/deeds.js";
import { twistName } from "../results.js";
import { type Adventure, deedsOf, knownLostMoves, lastDeedOf, playerNode, type Scene } from "../state.js";
import { controlsOf } from "./controls.js";
import { heights, passages, placeHeading, tally, wishes } from "./describe.js";
import { viewEnding } from "./ending.js";
import { drawChoices, drawMap } from "./map.js";
import { narrate } from "./narrate.js";
import { lineOf, undoLine } from "./options.js";

/** For example, "The Sleeping Tree · medium". */
export function titleOf(state: Adventure): Text {
  const { size, origin } = state;
  const lesson = lessonOf(state);
  const tree =
    origin.kind === "chosen"
      ? say.treeSizeAndSeed({ size, seed: String(origin.seed) })
      : (twistName(state) ?? say.treeSize({ size }));
  const which = lesson ? say.lesson({ number: numberOfLesson(lesson), count: LESSONS.length }) : tree;
  return joined(" · ", [say.title(), which]);
}

/** The goal, for a board on which nobody has moved yet. */
function opening({ state, position }: Scene): Text {
  const isUntaught = (state.wins ?? 0) < LESSONS.length && !lessonOf(state) && state.origin.kind !== "daily";
  const words = `${goalOf(position.world)}${isUntaught ? " New here? Try a <lesson>." : ""}`;
  return lines(say.opening({ heading: heights(position) }), untranslated(prose(words)));
}

/** What has just happened: a deed, an undo, or a climb to the place that is described. */
function news(scene: Scene): Text {
  const { state } = scene;
  const last = state.marked && lastDeedOf(state);
  if (last) return narrate(last.before, last.deed);
  if (state.undid)
    return untranslated(`The tree dreams backward, and ${counted(state.undid, "move")} never happened.`);
  return lines(placeHeading(scene), untranslated(prose(passages(scene).at(-1)?.sight ?? "")));
}

/** The lesson's instruction, or the warning that the game is lost. */
function guidance({ state, position }: Scene): Text | undefined {
  const lost = knownLostMoves(state);
  const [emoji, words] =
    lost > 0
      ? ["🥀 ", `No way is left to wake the tree. Go back with <${undoLine(lost)}>.`]
      : ["👉 ", lessonOf(state)?.coach(position)];
  return words ? text`${art(emoji, "")}${untranslated(prose(words))}` : undefined;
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
  const isOpening = state.players.length === 0;
  return {
    heading: isOpening ? titleOf(state) : heading,
    text: lines(
      isOpening ? opening(scene) : news(scene),
      guidance(scene),
      wishes(position),
      tally(scene),
      map,
    ),
    ...controlsOf(scene),
  };
}
