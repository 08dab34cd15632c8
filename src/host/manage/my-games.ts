import { OVERVIEW_BUTTON } from "../../commands/navigation.js";
import type { Player } from "../../community/players.js";
import { common } from "../../kit/common.js";
import {
  art,
  channel,
  date,
  displayName,
  faint,
  heading,
  joined,
  lines,
  link,
  listed,
  type MessageAddress,
  type PlayerId,
  strong,
  type Text,
  text,
} from "../../kit/text.js";
import type { Button, View } from "../../kit/view.js";
import { say } from "../../locales/en/my-games.js";
import { say as watching } from "../../locales/en/watching.js";
import { inGroupsOf, openPage } from "../../modes/pages.js";
import { type Request, TERMINAL } from "../api/request.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import { isDaily, isLive, named, playsIn, type Session } from "../sessions/session.js";
import { peekSession } from "../sessions/session-rows.js";
import { resumeLine } from "../turn/seating.js";

const GAMES_A_PAGE = 4;
const OPPONENTS_NAMED = 3;

type Listed = Session & { readonly board?: MessageAddress };

const awaits = ({ standing }: Session, who: PlayerId): boolean =>
  standing.toMove === who || named(standing.invited).includes(who);

function progressOf(session: Session, who: PlayerId): Text | undefined {
  const { toMove, invited, daily, match } = session.standing;
  if (awaits(session, who)) return strong(toMove === who ? say.yourMove() : say.yourAnswer());
  if (toMove !== undefined) return say.theirMove({ player: displayName(toMove) });
  if (match && invited !== undefined) return say.notStarted();
  return daily === undefined ? undefined : common.daily({ date: date(daily) });
}

function entryOf(session: Listed, number: number, who: PlayerId): Text {
  const { rules, standing, board } = session;
  const opponents = [...named(standing.seats), ...named(standing.invited)].filter((each) => each !== who);
  const names = listed(opponents.slice(0, OPPONENTS_NAMED).map(displayName), "and");
  const { title } = rules.game;
  const game = opponents.length > 0 ? say.against({ title, players: names }) : title;
  const place = board ? link(board) : session.channel !== TERMINAL.channel && channel(session.channel);
  const details = [progressOf(session, who), !isDaily(session) && place];
  return lines(
    text`${strong(number)} ${art(`${rules.help.emoji} `, "")}${game}`,
    details.some(Boolean) && faint(joined(" ", details)),
  );
}

/**
 * `/parlour games`: the player's unfinished games in every channel. Those that await the player come first, then
 * matches before other games, and then those that have waited longest.
 */
export async function myGames(scope: Scope, request: Request, player: Player, wanted = 1): Promise<View> {
  const who = request.player;
  const found = await Promise.all(
    player.sessions.filter(pointsToLive).map((ref) => peekSession(scope, keyOfRef(who, ref))),
  );
  const urgency = (game: Session): number => 2 * Number(awaits(game, who)) + Number(game.standing.match ?? 0);
  const games = found
    .flatMap((game) => (game && isLive(game) && playsIn(game, who) ? game : []))
    .sort((a, b) => urgency(b) - urgency(a) || a.touched - b.touched)
    .map((game, index) => ({ game, number: index + 1 }));
  const { page, number, footer, turners } = openPage(
    inGroupsOf(GAMES_A_PAGE, games),
    wanted,
    "parlour games",
  );
  if (page === undefined) return { text: say.none(), buttons: [[OVERVIEW_BUTTON]] };

  // A game can be opened only in its own channel, except for a daily, which follows its player.
  const options = page
    .filter(({ game }) => isDaily(game) || game.channel === request.channel)
    .map(
      ({ game, number }): Button => ({
        label: text`${number}: ${game.rules.game.title}`,
        line: resumeLine(game),
      }),
    );
  return {
    text: lines(
      heading(say.heading({ count: games.length })),
      ...page.map(({ game, number }) => entryOf(game, number, who)),
      footer,
    ),
    buttons: [...turners, [{ label: watching.refreshButton(), line: `parlour games ${number}` }]],
    menus: options.length > 0 ? [{ kind: "options", placeholder: say.openMenu(), options }] : [],
  };
}
