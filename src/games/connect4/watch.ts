import type { Button, View, Watched } from "../../kit/game.js";
import { refused } from "../../kit/outcome.js";
import { joined, lines, link, type PlayerId, paragraphs, player, strong, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-watching.js";
import { toMove } from "./position.js";
import { GAMES_BUTTON, OPEN_BUTTON } from "./starts.js";
import { type Context, holder, isOver, type Match, type Step } from "./state.js";
import { view } from "./view.js";

/** Three names and a link take about 200 of a message's 2,000 characters. */
const GAMES_A_PAGE = 8;

const page = (shown: View): Step => ({ kind: "aside", page: true, view: shown });

const matchesIn = ({ watched = [] }: Context): Watched<Match>[] =>
  watched.flatMap(({ state, board }) => (state.kind === "match" ? [{ state, board }] : []));

function summary({ state, board }: Watched<Match>): Text {
  const said = say.game({
    first: player(state.players[0]),
    second: player(state.players[1]),
    moves: state.moves.length,
    mover: player(holder(state, toMove(state))),
  });
  return joined(" ", [said, board && link(board)]);
}

const pageButton = (label: Text, number: number): Button => ({ label, line: `games ${number}` });

/** The channel's live matches, oldest first but for the player's own. Games end, so a page that has gone gives the last. */
export function listGames(wanted: number, context: Context): Step {
  const isOwn = ({ state }: Watched<Match>): number => Number(state.players.includes(context.player));
  const games = matchesIn(context)
    .filter(({ state }) => !isOver(state))
    .sort((a, b) => isOwn(b) - isOwn(a));
  const pages = Math.ceil(games.length / GAMES_A_PAGE);
  const at = Math.max(1, Math.min(wanted, pages));
  const refresh = pageButton(say.refreshButton(), at);
  if (games.length === 0) {
    const buttons = context.room.kind === "channel" ? [refresh, OPEN_BUTTON] : [refresh];
    return page({ text: say.noGames(), buttons: [buttons] });
  }
  return page({
    text: lines(
      strong(say.heading({ count: games.length })),
      ...games.slice((at - 1) * GAMES_A_PAGE, at * GAMES_A_PAGE).map(summary),
      pages > 1 && say.page({ page: at, pages }),
    ),
    buttons: [
      [
        refresh,
        ...(at > 1 ? [{ ...pageButton(say.previousButton(), at - 1), suggested: true }] : []),
        ...(at < pages ? [{ ...pageButton(say.nextButton(), at + 1), suggested: true }] : []),
      ],
    ],
    menus: [{ kind: "player", placeholder: say.playerMenu(), line: "show" }],
  });
}

/** How a line names a player. In the terminal, an id is already a name. */
const typedName = (id: PlayerId): string => (id.startsWith("@") ? id : `<@${id}>`);

/** A picture of their match, or of their last one, so that whoever was watching sees how it ended. */
export function watch(who: PlayerId, context: Context): Step {
  const matches = matchesIn(context);
  const match = matches.find(({ state }) => !isOver(state)) ?? matches.at(-1);
  if (match === undefined) return refused(say.notPlaying({ player: player(who) }), [GAMES_BUTTON]);
  return page({
    text: paragraphs(view(match.state).text, match.board && say.playedAt({ board: link(match.board) })),
    buttons: [
      [{ label: say.refreshButton(), line: `show ${typedName(who)}`, style: "primary" }, GAMES_BUTTON],
    ],
  });
}
