import { keys } from "../../storage/keys.js";
import { type BoardMessages, NO_MESSAGES } from "../api/board-messages.js";
import type { SavedBoards } from "../api/front-end.js";
import { onWallClock } from "../api/post.js";
import { audienceOfSession } from "../sessions/audience.js";
import { boutsOnOwnBoards } from "../sessions/bouts.js";
import { type CommitParts, commit, look } from "../sessions/commit.js";
import { loadBoard, mapContacts, saveBoard } from "../sessions/live-board.js";
import { type SavedSession, savedSchema } from "../sessions/session.js";
import { loadSession } from "../sessions/session-rows.js";
import { viewerOf } from "../sessions/viewers.js";
import { withNames } from "./names.js";
import { boardPost, lastSpeech, privateBoard } from "./present.js";

/**
 * Drops the interaction tokens of people who are neither viewers of the game nor, in a contest, its players, because
 * `/parlour forget` could not find those.
 */
const onlyFor = ({ viewers = [], members, bouts }: SavedSession, messages: BoardMessages): BoardMessages =>
  mapContacts(messages, (contact, player) => {
    if (bouts && members.includes(player)) return contact;
    const viewer = viewers.find((each) => each.player === player);
    return {
      ...contact,
      copy: viewer && contact.copy,
      webhook: viewer?.inWords ? contact.webhook : undefined,
    };
  });

export const savedBoards = (parts: CommitParts): SavedBoards => ({
  read: (key) => look(parts, async ({ rows }) => (await loadBoard(rows, key)) ?? NO_MESSAGES),

  async update(key, change) {
    const { result } = await commit(parts, async ({ rows }) => {
      const before = (await loadBoard(rows, key)) ?? NO_MESSAGES;
      const session = await rows.peek(key, savedSchema);
      const after = change(before, session?.channel);
      if (session === undefined) rows.delete(keys.board(key));
      else if (after !== before) saveBoard(rows, key, onlyFor(session, after));
      return { before, after };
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
      return withNames(parts, session, onWallClock({ ...post, audience }, scope.rows.moment));
    }),

  currentGame: (key, player) =>
    look(parts, async (scope) => {
      const contest = await loadSession(scope, key);
      const boutKey = contest && boutsOnOwnBoards(contest).get(player);
      const bout = boutKey === undefined ? undefined : await loadSession(scope, boutKey);
      const viewer = bout && viewerOf(bout, player);
      if (!bout || !viewer) return undefined;
      const post = privateBoard(scope, bout, lastSpeech(bout), viewer);
      return withNames(parts, bout, onWallClock(post, scope.rows.moment));
    }),
});
