import type { SomeGameCommand } from "../../commands/command.js";
import { addressed } from "../../commands/controls.js";
import { dailiesMenu, TODAY_BUTTON } from "../../commands/navigation.js";
import { limitNotice } from "../../community/records/limits.js";
import { HINT_COST } from "../../community/tables/score.js";
import { isAdmitted } from "../../kit/activity.js";
import { viewInWords } from "../../kit/in-words.js";
import type { Speech } from "../../kit/outcome.js";
import { faint, hasPicture, lines, type PlayerId, paragraphs } from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import { type Button, type Controls, MOST_ROWS, type View } from "../../kit/view.js";
import { say as dailies } from "../../locales/en/dailies.js";
import { say } from "../../locales/en/host.js";
import { say as tables } from "../../locales/en/tables.js";
import type { BoardPost, Post, PrivateBoard } from "../api/post.js";
import { inLanguage } from "../sessions/audience.js";
import { boutsOnOwnBoards, ownViewOf } from "../sessions/bouts.js";
import type { Scope } from "../sessions/scope.js";
import {
  hintsCost,
  isDaily,
  isLive,
  isPrivate,
  isSeated,
  named,
  playersIn,
  resultsOf,
  runGameCode,
  type Session,
  stampOf,
  type Viewer,
} from "../sessions/session.js";

/** More revisions than any session has. */
const REVISIONS = 1_000_000;
const SHARE: Button = { label: say.shareButton(), line: "parlour share", style: "primary", suggested: true };

type Drawing = Pick<Scope, "games" | "now">;

export const isShareable = (session: Session): boolean =>
  isDaily(session) && !isLive(session) && resultsOf(session).length > 0;

/**
 * The narration above the game's latest board, such as "Ann played column 4". It is repeated when the board is redrawn.
 */
export const lastSpeech = ({ said, bare }: Session): Speech => ({ say: said, bare });

/** Adds Share, today's tables, the day before and the other games' dailies to the controls of a finished daily puzzle. */
function afterDaily(
  games: readonly SomeGameCommand[],
  session: Session,
  { buttons, menus = [] }: Controls,
): Controls {
  const others = games.filter(({ game, help }) => game.name !== session.game && help.dailyLine !== undefined);
  const line = `${session.game} daily ${dateOf((session.standing.daily ?? 0) - 1)}`;
  const dayBefore = { label: dailies.dayBeforeOption(), line, unstamped: true };
  const allMenus = [...menus, dailiesMenu(tables.otherDailiesMenu(), others, [dayBefore])];
  // This button keeps the game's id and revision. Without them, its reply would overwrite the board.
  const today = { ...TODAY_BUTTON, suggested: true };
  return {
    buttons: [
      isShareable(session) ? [SHARE, today] : [today],
      ...buttons.slice(0, Math.max(0, MOST_ROWS - 1 - allMenus.length)),
    ],
    menus: allMenus,
  };
}

export function subjectOf(session: Session, story = false): BoardPost["of"] {
  const { key, game, channel, server, standing } = session;
  return {
    key,
    game,
    location: { channel, server },
    story,
    isUnshown: standing.unshown !== undefined,
    seats: named(standing.seats),
    players: playersIn(session),
    toMove: standing.toMove,
    over: standing.over,
    playedIn: session.bout?.ownBoards,
  };
}

/** The game's public view or, if `seat` is given, that player's view, which includes their hidden information. */
const viewOf = ({ key, rules, state }: Session, now: number, seat?: PlayerId): View =>
  runGameCode(key, () => rules.game.view(state, now, seat));

function draw({ games }: Drawing, session: Session, speech: Speech, view: View): BoardPost {
  const own = addressed(session.game, view);
  const { buttons, menus } = isDaily(session) && !isLive(session) ? afterDaily(games, session, own) : own;
  const note = isLive(session) && session.ratingLimit ? limitNotice(session.ratingLimit) : session.note;
  // A board repeats the cost so that its buttons stay in place. A story, which is a series of messages, says it once.
  const cost =
    hintsCost(session) && !(view.story && session.revision > 0) && faint(dailies.hintCost(HINT_COST));
  return {
    text: paragraphs(speech.say, lines(!speech.bare && view.text, cost), note),
    buttons,
    menus,
    wordControls: view.wordControls && addressed(session.game, view.wordControls),
    stamp: stampOf(session),
    board: true,
    of: subjectOf(session, view.story),
    private: isPrivate(session),
    replaces: true,
  };
}

// A player's own board in a tournament never goes back to an earlier post, so each post has an `order`. The nth game
// takes the 2nth block of `REVISIONS` numbers, and the view between games takes the odd block after it.

/** A game's boards come after those of the games that started before it, and then in the order of their revisions. */
function placeOfGame({ bout, revision }: Session): Post["ownBoard"] {
  return bout?.ownBoards && { key: bout.contest, order: 2 * bout.ownBoards.number * REVISIONS + revision };
}

/** The view between games comes after every game that has started, unless the player is still in one. */
function placeBetweenGames(contest: Session, player: PlayerId): Post["ownBoard"] {
  const { key, bouts, revision } = contest;
  const order = (2 * (bouts?.started ?? 0) + 1) * REVISIONS + revision;
  return { key, order: boutsOnOwnBoards(contest).has(player) ? 0 : order };
}

/**
 * Draws the ephemeral view of a game for one person. If they asked for it (`opened`), it has their hidden information
 * and any controls that they may use. Otherwise it only describes the public board for a screen reader.
 */
export function privateBoard(
  scope: Drawing,
  session: Session,
  speech: Speech,
  { player, opened, inWords, language = session.language, preface }: Viewer,
): PrivateBoard {
  const seat = opened && isSeated(session, player) ? player : undefined;
  const betweenGames = ownViewOf(session, player);
  const said = preface ? { ...speech, say: lines(faint(preface), speech.say) } : speech;
  const board = betweenGames
    ? draw(scope, session, {}, betweenGames)
    : draw(scope, session, said, viewOf(session, scope.now, seat));
  const hasControls = opened && isAdmitted(session.standing, player);
  const placeInGame = seat === undefined ? undefined : placeOfGame(session);
  const post = {
    ...board,
    ...(!hasControls && { buttons: [], menus: undefined, wordControls: undefined }),
    board: false,
    private: true,
    viewer: player,
    ownBoard: betweenGames ? placeBetweenGames(session, player) : placeInGame,
    inWords,
    audience: inLanguage(language),
  };
  return inWords ? viewInWords(post) : post;
}

/** Draws the game's main message, with each person's ephemeral view of it in `others`. */
export function boardPost(
  scope: Drawing,
  session: Session,
  speech: Speech,
  replaces: boolean,
  ping?: Post["ping"],
): BoardPost {
  const { viewers = [], standing } = session;
  const main = { ...draw(scope, session, speech, viewOf(session, scope.now)), replaces, ping };
  // A solo game has one reader, so if they use a screen reader the main message itself is a text description.
  const [owner] = standing.match ? [] : named(standing.seats);
  const isInWords = viewers.some(({ player, inWords }) => inWords && player === owner);
  const others = viewers
    .filter(({ player, opened }) => opened || (player !== owner && hasPicture(main.text)))
    // An entrant's own board does not show the standings, so `attendToContest` redraws it only when it changes.
    .filter(({ player }) => ownViewOf(session, player) === undefined)
    .map((viewer) => privateBoard(scope, session, speech, viewer));
  return { ...(isInWords ? viewInWords(main) : main), others };
}
