import type { Text } from "../kit/text.js";
import type { Button, Menu } from "../kit/view.js";
import { say } from "../locales/en/help.js";
import type { PlayerChoices } from "./choices.js";
import type { SomeGameCommand } from "./command.js";

export const OVERVIEW_BUTTON: Button = { label: say.overviewButton(), line: "parlour help" };
export const STATS_BUTTON: Button = { label: say.statsButton(), line: "parlour stats" };
export const TODAY_BUTTON: Button = { label: say.todayButton(), line: "parlour today" };
export const WEEK_BUTTON: Button = { label: say.weekButton(), line: "parlour week" };

export const playButton = ({ game, help }: SomeGameCommand): Button => ({
  label: say.playButton({ title: game.title }),
  line: `${game.name} ${help.quickStart}`,
  style: "success",
});

export function dailyButtons(games: readonly SomeGameCommand[]): Button[] {
  return games.flatMap(({ game: { name, title }, help: { dailyLine } }) =>
    dailyLine === undefined ? [] : { label: say.dailyButton({ title }), line: `${name} ${dailyLine}` },
  );
}

/** A menu that starts the daily of any of those games, followed by any `more` options. */
export function dailiesMenu(
  placeholder: Text,
  games: readonly SomeGameCommand[],
  more: readonly Button[] = [],
): Menu {
  const options = games.flatMap((each) =>
    dailyButtons([each]).map(({ line }) => ({ label: each.game.title, line, unstamped: true })),
  );
  return { kind: "options", placeholder, options: [...options, ...more] };
}

export const boardsSwitch = ({ boards }: PlayerChoices): Button =>
  boards === "words"
    ? { label: say.emojiButton(), line: "parlour me boards emoji" }
    : { label: say.wordsButton(), line: "parlour me boards words" };

export function leaderboardsMenu(games: readonly SomeGameCommand[]): Menu {
  const options = games.map(({ game }) => ({ label: game.title, line: `parlour top ${game.name}` }));
  return { kind: "options", placeholder: say.leaderboardsMenu(), options, unlisted: true };
}
