import type { SavedBoards } from "../host/front-end.js";
import type { Language } from "../locales/language.js";
import type { Log } from "../log.js";
import type { Api } from "./api.js";
import type { Boards } from "./boards.js";
import type { CommandIds } from "./markdown.js";
import type { Reach } from "./reach.js";

/** All that it takes to put a post on Discord. */
export interface Screen extends Pick<Reach, "sharesChannels"> {
  readonly api: Api;
  readonly boards: Boards;
  readonly saved: SavedBoards;
  readonly language: Language;
  readonly commandIds?: CommandIds;
  readonly log: Log;
}
