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

/** Arranges buttons in at most `rows` rows, and drops any that do not fit. */
function inRows(buttons: readonly Button[], rows: number): Button[][] {
  return buttons.length === 0 || rows === 0
    ? []
    : [buttons.slice(0, BUTTONS_A_ROW), ...inRows(buttons.slice(BUTTONS_A_ROW), rows - 1)];
}

/**
 * The `/parlour help` page. Discord allows five rows, so a game whose button does not fit is reached through the menu.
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

/** The help page of one game. The first row has the standard buttons, and the game's own start buttons follow. */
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
        // Discord needs every button's line to be unique. The leading slash makes this line differ from the same one in
        // `starts`.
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
