import { art, command, lines, paragraphs, strong, type Text, text } from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say } from "../locales/en/help.js";
import type { PlayerChoices } from "./choices.js";
import type { Help, SomeGameCommand } from "./command.js";
import { addressed, linesOn } from "./controls.js";
import {
  boardsSwitch,
  dailyButtons,
  gamesMenu,
  OVERVIEW_BUTTON,
  playButton,
  STATS_BUTTON,
  TODAY_BUTTON,
} from "./navigation.js";

const BUTTONS_A_ROW = 4;

export const heading = ({ game, help }: SomeGameCommand): Text =>
  text`${art(`${help.emoji} `, "")}${strong(game.title)}`;

const exampleList = (examples: Help["examples"]): Text =>
  lines(...examples.map(([line, does]) => text`${command(line)} · ${does}`));

const housekeeping = (game: string): Help["examples"] => [
  [`/parlour help ${game}`, say.exampleHelp()],
  ["/parlour today", say.exampleToday()],
  ["/parlour stats", say.exampleStats()],
  [`/parlour top ${game}`, say.exampleTop()],
  ["/parlour me boards:words", say.exampleWords()],
  ["/parlour stop", say.exampleStop()],
  ["/parlour forget", say.exampleForget()],
];

function inRows(buttons: readonly Button[], rows: number): Button[][] {
  return buttons.length === 0 || rows === 0
    ? []
    : [buttons.slice(0, BUTTONS_A_ROW), ...inRows(buttons.slice(BUTTONS_A_ROW), rows - 1)];
}

/**
 * The `/parlour help` page. Discord allows only five rows of controls, so with many games some get no Play button and
 * appear only in the menu.
 */
export function overview(games: readonly SomeGameCommand[], preferences: PlayerChoices): View {
  const first = games[0]?.game.name ?? "";
  const leaderboards: Button = { label: say.leaderboardsButton(), line: `parlour top ${first}` };
  const privacy: Button = { label: say.privacyButton(), line: "parlour privacy" };
  return {
    text: paragraphs(
      strong(say.welcome()),
      ...games.map((each) =>
        lines(
          text`${heading(each)} · ${command(`/${each.game.name} ${each.help.quickStart}`)}`,
          each.help.summary,
        ),
      ),
      exampleList(housekeeping(first)),
    ),
    buttons: [
      ...inRows(games.map(playButton), 2),
      ...inRows(
        dailyButtons(games).map((button) => ({ ...button, style: "primary" })),
        1,
      ),
      [TODAY_BUTTON, STATS_BUTTON, leaderboards, boardsSwitch(preferences), privacy],
    ],
    menus: [gamesMenu(say.guidesMenu(), "help", games)],
  };
}

export function guide(about: SomeGameCommand): View {
  const { game, help } = about;
  const starts = addressed(game.name, help.starts ?? { buttons: [] });
  const play = playButton(about);
  const daily = dailyButtons([about]).filter(({ line }) => !linesOn(starts).includes(line));
  const suggestedUnlessShown = (button: Button): Button => ({
    ...button,
    suggested: !help.examples.some(([line]) => line === `/${button.line}`),
  });
  return {
    text: paragraphs(lines(heading(about), help.rules), exampleList(help.examples)),
    buttons: [
      [
        // Discord rejects a message in which two buttons have the same id, and the id contains the command text. The
        // leading slash keeps the Play button distinct from a button in `starts` that runs the same command.
        { ...play, line: `/${play.line}` },
        ...daily.map(suggestedUnlessShown),
        { label: say.leaderboardButton(), line: `parlour top ${game.name}` },
        OVERVIEW_BUTTON,
      ],
      ...starts.buttons.map((row) => row.map(suggestedUnlessShown)),
    ],
    menus: starts.menus,
  };
}
