import { say } from "../../../locales/en/climb.js";
import type { Flourish } from "../ending.js";
import { WAKINGS as FAMILIAR } from "../prose/events.js";
import { IDEAS, type Idea, type World } from "../puzzle/world.js";

const WAKINGS = [
  ...FAMILIAR,
  "The bud tastes daylight, and sneezes. A century of dust goes up in a golden cloud, and the tree blinks at it with every leaf.",
  "The snoring stops. In the hush you hear the bud come undone, and then the sap, roaring up the trunk like a mill race.",
  'Sun spills into the bud and over its brim. "Five more years," mumbles the tree, but its twigs are already in flower.',
  "The bud opens, and green runs out from it like ink in water. Miles away, a farmer feels the roots stretch, and takes off his hat.",
];

const CODAS: Partial<Record<Idea, string>> = {
  squirrel: "The squirrel is already charging for the view.",
  limb: "One limb wakes somewhere new, and decides not to ask.",
  blossom: "The blossom would like it known that it opened first.",
  bear: "Somewhere below, the cub hears bees.",
  owl: "The owl, who dislikes mornings, goes to bed.",
  moth: "The moth keeps her back to it all, and is very proud.",
  twins: "The second bud is a moment behind, and will never hear the end of it.",
};

const AT_PAR = [
  say.verdictPerfect(),
  say.verdictPerfectBark(),
  say.verdictPerfectGardener(),
  say.verdictPerfectRings(),
  say.verdictPerfectSap(),
];

/** A tree's number picks the words, and its rarest idea has the last of them. */
export function flourishOf({ ideas }: World, treeNumber: number): Flourish {
  const rarest = IDEAS.findLast((idea) => ideas.includes(idea));
  return {
    waking: [WAKINGS[treeNumber % WAKINGS.length], rarest && CODAS[rarest]].filter(Boolean).join(" "),
    atPar: AT_PAR[treeNumber % AT_PAR.length],
  };
}
