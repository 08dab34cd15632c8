import {
  displayName,
  faint,
  heading,
  lines,
  paragraphs,
  type Span,
  strong,
  type Text,
  text,
  time,
} from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/parlour.js";
import { someOf } from "../../modes/lobby-view.js";
import { type Post, publicly } from "../api/post.js";
import { boardPost, lastSpeech } from "../boards/present.js";
import { inLanguage } from "../sessions/audience.js";
import type { Scope } from "../sessions/scope.js";
import { isShared, named, type Session } from "../sessions/session.js";

/** As many as fit a phone's screen, with long names. */
const GAMES_A_PAGE = 5;
const MOST_NAMED = 2;

export interface Question {
  readonly id: string;
  readonly games: readonly Session[];
  /** The page to show, counted from 0. */
  readonly page: number;
  /** Whether the moderator plays in one of these games, so that stopping it would count as their resignation. */
  readonly wouldResign: boolean;
}

function playersOf(session: Session): Text {
  const players = isShared(session) ? session.members : named(session.standing.seats);
  return someOf(players, MOST_NAMED, displayName);
}

/**
 * The confirmation for `/parlour stop`. Its select menu refers to a numbered list of games, which names their players.
 */
export function questionView({ id, games, page: wanted, wouldResign }: Question): View {
  const lastPage = Math.ceil(games.length / GAMES_A_PAGE) - 1;
  const page = Math.min(wanted, lastPage);
  const shown = games
    .map((session, index) => ({ session, label: text`${index + 1}. ${session.rules.game.title}` }))
    .slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
  const turn = (label: Text, to: number): Button[] =>
    to < 0 || to > lastPage ? [] : [{ label, line: `parlour stop page ${id} ${to}`, suggested: true }];
  const options = shown.map(({ session, label }) => ({ label, line: `parlour stop game ${session.id}` }));
  return {
    text: lines(
      heading(say.askToStop({ games: games.length })),
      ...shown.map(({ session, label }) =>
        lines(text`${label} · ${time(session.touched)}`, faint(playersOf(session))),
      ),
      say.stoppingIsFinal(),
      wouldResign && strong(say.wouldResign()),
    ),
    buttons: [
      [
        {
          label: say.stopAllButton({ games: games.length }),
          line: `parlour stop all ${id}`,
          style: "danger" as const,
          yes: true,
        },
        { label: say.stopNothingButton(), line: `parlour stop none ${id}` },
      ],
      [...turn(say.previousPageButton(), page - 1), ...turn(say.nextPageButton(), page + 1)],
    ].filter((row) => row.length > 0),
    menus: games.length > 1 ? [{ kind: "options", placeholder: say.stopOneMenu(), options }] : [],
  };
}

const showsPosition = (span: Span): boolean =>
  typeof span === "object" && ["picture", "block", "code"].includes(span.kind);

/** A board's text up to the end of the last line that draws the position. The lines after it say whose turn it is. */
function upToPosition(board: Text): Text {
  const last = board.findLastIndex(showsPosition);
  const end = board.findIndex((span, at) => at > last && typeof span === "string" && span.includes("\n"));
  if (last < 0) return [];
  const rest = board[end];
  return typeof rest === "string" ? [...board.slice(0, end), rest.slice(0, rest.indexOf("\n"))] : board;
}

/** The message that replaces a stopped game's board. It keeps the position, or all the text of an adventure (`story`). */
export function stoppedBoard(scope: Scope, session: Session): Post {
  const { title } = session.rules.game;
  const { text, of } = boardPost(scope, session, {}, true);
  const kept = of.story ? boardPost(scope, session, lastSpeech(session), true).text : upToPosition(text);
  return {
    ...publicly(paragraphs(kept, say.boardStopped({ title }))),
    audience: inLanguage(session.language),
  };
}
