import type { PastGame } from "../kit/history.js";
import type { Aside } from "../kit/outcome.js";
import { playerWord } from "../kit/player-word.js";
import {
  art,
  displayName,
  faint,
  heading,
  joined,
  lines,
  listed,
  type PlayerId,
  picture,
  strong,
  type Text,
  text,
  wallTime,
} from "../kit/text.js";
import type { Menu } from "../kit/view.js";
import { say } from "../locales/en/history.js";
import { inGroupsOf, openPage } from "./pages.js";
import type { AnyRules } from "./rules.js";

const GAMES_A_PAGE = 5;
const BARS = "▁▂▃▄▅▆▇█";
/** The rating's trend is a row of bars, one for each game. This many fit on one line of a phone. */
const MOST_BARS = 16;
const MARKS = { won: "🟢 ", lost: "🔻 ", drawn: "🤝 " };

interface NumberedGame extends PastGame {
  /** Its place in the history, where 1 is the latest game. */
  readonly number: number;
}

/** A small bar chart of the latest changes in a player's rating. */
function trend(games: readonly PastGame[]): Text | undefined {
  const ratings = games
    .flatMap(({ rating }) => rating ?? [])
    .filter((rating, index, all) => rating !== all[index + 1])
    .slice(0, MOST_BARS)
    .reverse();
  const [from, to] = [ratings[0], ratings.at(-1)];
  if (from === undefined || to === undefined) return undefined;
  if (ratings.length === 1) return say.rating({ rating: to });
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bar = (rating: number): string =>
    BARS.charAt(Math.round(((rating - lowest) / (highest - lowest)) * (BARS.length - 1)));
  return text`${say.trend({ from, to })}${picture(art(`\n${ratings.map(bar).join("")}`, ""), [])}`;
}

function row({ labels }: AnyRules, { number, outcome, opponents, mode = "", at }: NumberedGame): Text {
  const against = opponents.length > 0 ? listed(opponents.map(displayName), "and") : labels?.[mode];
  const result = text`${art(MARKS[outcome], "")}${strong(say.outcome({ outcome }))}`;
  return lines(joined(" · ", [result, against]), faint(text`${say.game({ number })} · ${wallTime(at)}`));
}

/** Games that went the same way share one option, because Discord refuses a menu with two equal values. */
function reviewMenus(games: readonly NumberedGame[]): Menu[] {
  const options = [...new Set(games.flatMap(({ review }) => review ?? []))].map((line) => {
    const same = games.filter(({ review }) => review === line);
    return { label: say.game({ number: same.map(({ number }) => number).join(", ") }), line };
  });
  return options.length > 0 ? [{ kind: "options", placeholder: say.reviewMenu(), options }] : [];
}

/** A private page of a player's latest games, given newest first. */
export function historyPage(
  rules: AnyRules,
  player: PlayerId,
  games: readonly PastGame[],
  wanted: number,
): Aside<never> {
  const numbered = games.map((game, index) => ({ ...game, number: index + 1 }));
  const line = `history ${playerWord(player)} page`;
  const { page = [], footer, turners } = openPage(inGroupsOf(GAMES_A_PAGE, numbered), wanted, line);
  const shown = lines(
    heading(say.heading({ title: rules.title, player: displayName(player) })),
    trend(games),
    games.length === 0 && say.noGames(),
    ...page.map((game) => row(rules, game)),
    footer,
  );
  return { kind: "aside", page: true, view: { text: shown, buttons: turners, menus: reviewMenus(page) } };
}
