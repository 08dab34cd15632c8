import type { Button, Controls, Menu } from "../kit/view.js";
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

export const todaysButtons = (games: readonly SomeGameCommand[]): Button[] =>
  dailyButtons(games).map((button) => ({ ...button, style: "primary", suggested: true }));

export const boardsSwitch = ({ boards }: PlayerChoices): Button =>
  boards === "words"
    ? { label: say.emojiButton(), line: "parlour me boards emoji" }
    : { label: say.wordsButton(), line: "parlour me boards words" };

function leaderboardsMenu(games: readonly SomeGameCommand[]): Menu {
  const options = games.map(({ game }) => ({ label: game.title, line: `parlour top ${game.name}` }));
  return { kind: "options", placeholder: say.leaderboardsMenu(), options, unlisted: true };
}

export function statsControls(games: readonly SomeGameCommand[], areOwn: boolean): Controls {
  return {
    buttons: [areOwn ? [OVERVIEW_BUTTON] : [STATS_BUTTON, OVERVIEW_BUTTON]],
    menus: [
      leaderboardsMenu(games),
      { kind: "player", placeholder: say.statsMenu(), line: STATS_BUTTON.line, unlisted: true },
    ],
  };
}

export function leaderboardControls(games: readonly SomeGameCommand[], shown: SomeGameCommand): Controls {
  const guideButton: Button = { label: say.guideButton(), line: `parlour help ${shown.game.name}` };
  const others = games.filter((each) => each !== shown);
  return {
    buttons: [[playButton(shown), guideButton, STATS_BUTTON, OVERVIEW_BUTTON]],
    menus: [leaderboardsMenu(others)],
  };
}
