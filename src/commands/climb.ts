import { type ClimbCommand, type ClimbJob, type ClimbState, climbGame, isOver } from "../games/climb/game.js";
import { prose } from "../games/climb/prose/phrasing.js";
import { GOAL } from "../games/climb/prose/rules.js";
import { refused } from "../kit/outcome.js";
import { readAdventure } from "./climb/adventure.js";
import { readClassic } from "./climb/classic.js";
import { suggest } from "./climb/suggest.js";
import type { GameCommand } from "./command.js";

export const climb: GameCommand<ClimbState, ClimbCommand, ClimbJob> = {
  game: climbGame,
  definition: {
    name: "climb",
    description: "Explore an ancient tree, and wake it",
    options: [
      {
        name: "what",
        description: "What to do, in your own words: start, left, take the shears, map, help",
        type: "text",
        required: true,
      },
    ],
  },
  help: {
    emoji: "🌳",
    summary: "Explore an ancient tree and wake it, alone or with the whole channel.",
    rules: prose(
      `An ancient tree is asleep. ${GOAL} Press the buttons, or type in your own words. Anyone in the channel may join in.`,
    ),
    examples: [
      ["/climb start", "grows a new tree; add small or large"],
      ["/climb left", "climbs a branch; so do right and down"],
      ["/climb take the shears then go down", "chains commands"],
      ["/climb meditate for five seconds", "maps five new places"],
      ["/climb hint", "names the next move of a shortest win"],
      ["/climb start daily", "plays today's tree, privately"],
      ["/climb start classic", "visits Binary Tree World"],
    ],
    quickStart: "start",
    leave: "quit",
  },
  read(line, state) {
    const live = state && !isOver(state) ? state : undefined;
    if (live?.mode === "classic") return readClassic(line, live);
    const command = readAdventure(line, state);
    return command.kind === "refuse" ? refused(command.why) : { kind: "read", command };
  },
  suggest,
};
