import { keys } from "../../storage/keys.js";
import type { SavedBoards } from "../api/front-end.js";
import { onWallClock } from "../api/post.js";
import { audienceOfSession } from "../sessions/audience.js";
import { type CommitParts, commit, look } from "../sessions/commit.js";
import { loadBoard, saveBoard } from "../sessions/live-board.js";
import { loadSession } from "../sessions/session-rows.js";
import { boardPost, lastSpeech } from "./present.js";

/** The front end's way to the rows that say where each live board is. */
export const savedBoards = (parts: CommitParts): SavedBoards => ({
  read: (key) => look(parts, ({ rows }) => loadBoard(rows, key)),

  async update(key, change) {
    const { result } = await commit(parts, async ({ rows }) => {
      const before = await loadBoard(rows, key);
      const after = change(before);
      if (after === undefined) rows.delete(keys.board(key));
      else if (after !== before) saveBoard(rows, key, after);
      return before;
    });
    return result;
  },

  since: (key, revision) =>
    look(parts, async (scope) => {
      const session = await loadSession(scope, key);
      if (session === undefined) return "gone";
      if (session.revision <= revision) return "same";
      const audience = await audienceOfSession(scope, session);
      const post = boardPost(scope, session, lastSpeech(session), true);
      return onWallClock({ ...post, audience }, scope.rows.moment);
    }),
});
