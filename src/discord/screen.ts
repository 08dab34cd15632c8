import type { SavedBoards } from "../host/api/front-end.js";
import { languageOf, type Post } from "../host/api/post.js";
import type { Languages } from "../locales/index.js";
import type { Log } from "../log.js";
import type { Unfinished } from "../unfinished.js";
import type { Api } from "./api.js";
import type { Boards } from "./boards.js";
import type { GroupPings } from "./group-pings.js";
import type { Images } from "./images.js";
import type { CommandIds } from "./markdown.js";
import type { Reach } from "./reach.js";
import { type Rendered, render } from "./render.js";

export interface Screen extends Pick<Reach, "sharesChannels"> {
  readonly api: Api;
  readonly boards: Boards;
  readonly groupPings: GroupPings;
  readonly images: Images;
  readonly saved: SavedBoards;
  /** The deletions of old pings that are under way. Only a shutdown waits for them. */
  readonly tidying: Unfinished;
  readonly languages: Languages;
  readonly commandIds?: CommandIds;
  readonly log: Log;
}

export const renderOn = (
  { languages, commandIds }: Pick<Screen, "languages" | "commandIds">,
  post: Post,
): Rendered => render(post, languages.of(languageOf(post)), commandIds);
