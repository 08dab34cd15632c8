import type { OtherSession } from "../kit/activity.js";
import { type Aside, type Refused, refused } from "../kit/outcome.js";
import { playerWord } from "../kit/player-word.js";
import {
  displayName,
  faint,
  heading,
  joined,
  lines,
  link,
  type PlayerId,
  paragraphs,
  player,
  type Text,
} from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say } from "../locales/en/watching.js";
import { gamesButton, openButton } from "./match-buttons.js";
import { inGroupsOf, openPage } from "./pages.js";
import type { AnyRules, SessionContext } from "./rules.js";
import { type AnyTable, isOver, playerToMove } from "./table-state.js";
import { tableView } from "./table-view.js";

/** How many players' names one page of the list holds, so that it fits a phone's screen. */
const NAMES_A_PAGE = 10;

type Match = OtherSession<AnyTable>;
type Context = SessionContext<unknown, unknown>;

const page = (view: View): Aside<never> => ({ kind: "aside", page: true, view });

const matchesIn = ({ others }: Context): Match[] =>
  others.flatMap(({ state, ...rest }) => (state.kind === "table" ? [{ state, ...rest }] : []));

function summary(rules: AnyRules, { state: table, board }: Match): Text {
  const mover = playerToMove(rules, table);
  const players = table.players.map(displayName).reduce((first, second) => say.versus({ first, second }));
  const moves = rules.status(table.state).moves ?? table.moves;
  const progress = mover ? say.game({ moves, mover: displayName(mover) }) : say.gameWithoutTurns({ moves });
  return lines(players, faint(joined(" ", [progress, board && link(board)])));
}

/** Lists the channel's live matches, with the player's own first. A page number past the end shows the last page. */
export function listGames(rules: AnyRules, wanted: number, context: Context): Aside<never> {
  const { title } = rules;
  const isOwn = ({ state }: Match): number => Number(state.players.includes(context.player));
  const games = matchesIn(context)
    .filter(({ state }) => !isOver(rules, state))
    .sort((a, b) => isOwn(b) - isOwn(a));
  const perPage = Math.ceil(NAMES_A_PAGE / Math.max(2, ...games.map(({ state }) => state.players.length)));
  const { page: shown, number, footer, turners } = openPage(inGroupsOf(perPage, games), wanted, "games");
  const refresh: Button = { label: say.refreshButton(), line: `games ${number}` };
  if (shown === undefined) {
    const buttons = context.room.kind === "channel" ? [openButton(rules), refresh] : [refresh];
    return page({ text: say.noGames({ title }), buttons: [buttons] });
  }
  return page({
    text: lines(
      heading(say.heading({ count: games.length, title })),
      ...shown.map((game) => summary(rules, game)),
      footer,
    ),
    buttons: [...turners, [refresh]],
    menus: [{ kind: "player", placeholder: say.playerMenu(), line: "show" }],
  });
}

/** Shows the public board of a player's match. If that has ended it is still shown, so a watcher sees the result. */
export function watch(rules: AnyRules, who: PlayerId, context: Context): Aside<never> | Refused {
  const matches = matchesIn(context);
  const match = matches.find(({ state }) => !isOver(rules, state)) ?? matches.at(-1);
  if (match === undefined)
    return refused(say.notPlaying({ player: player(who), title: rules.title }), [gamesButton]);
  const { text } = tableView(rules, match.state, context.now);
  return page({
    text: paragraphs(text, match.board && say.playedAt({ board: link(match.board) })),
    buttons: [
      [{ label: say.refreshButton(), line: `show ${playerWord(who)}`, style: "primary" }, gamesButton],
    ],
  });
}
