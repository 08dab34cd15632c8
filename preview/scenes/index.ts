import type { Script } from "../scene.js";
import { adventure } from "./adventure.js";
import { challenges } from "./challenges.js";
import { connect4 } from "./connect4.js";
import { contests } from "./contests.js";
import { guess } from "./guess.js";
import { history } from "./history.js";
import { menus } from "./menus.js";
import { pinch } from "./pinch.js";
import { tables } from "./tables.js";

/** Between them, these scripts show every kind of screen. */
export const SCRIPTS: Readonly<Record<string, Script>> = {
  connect4,
  challenges,
  history,
  pinch,
  guess,
  adventure,
  contests,
  tables,
  menus,
};
