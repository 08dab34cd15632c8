import { art, faint, heading, lines, paragraphs, strong, type Text, text } from "../kit/text.js";
import type { Button, Controls, View } from "../kit/view.js";
import { say } from "../locales/en/help.js";
import { inGroupsOf } from "../modes/pages.js";
import type { PlayerChoices } from "./choices.js";
import type { SomeGameCommand } from "./command.js";
import { boardsSwitch, OVERVIEW_BUTTON, playButton, STATS_BUTTON, TODAY_BUTTON } from "./navigation.js";

// The first page of `/parlour help`, and its page of tournaments. guide.ts has the pages about one game.

/** Discord allows five rows, and the menu takes one. */
const BUTTON_ROWS = 4;
/** With more games than this, their summaries would push the buttons off a phone's screen. */
const MOST_SUMMARIES = 4;

export const boldTitle = ({ game, help }: SomeGameCommand): Text =>
  text`${art(`${help.emoji} `, "")}${strong(game.title)}`;

/** Shows as many of the choices as fit as buttons, and puts the rest in a menu after `inMenu`. */
function buttonsThenMenu(
  choices: readonly Button[],
  perRow: number,
  placeholder: Text,
  inMenu: readonly Button[],
): Controls {
  const options = [...inMenu, ...choices.slice(BUTTON_ROWS * perRow)];
  return {
    buttons: inGroupsOf(perRow, choices).slice(0, BUTTON_ROWS),
    menus: options.length > 0 ? [{ kind: "options", placeholder, options }] : [],
  };
}

/**
 * The first page of help. None of its controls belongs to a player or a game in progress, so it also works as a public
 * message that stays pinned. `mayPost` adds the option that posts that message.
 */
export function overview(
  games: readonly SomeGameCommand[],
  preferences: PlayerChoices,
  mayPost = false,
): View {
  const hasContests = games.some(({ contests = [] }) => contests.length > 0);
  const choices: Button[] = [
    ...games.map((each) => ({ ...playButton(each), label: each.game.title, suggested: true })),
    { ...TODAY_BUTTON, label: say.dailiesButton(), style: "primary" },
    ...(hasContests ? [{ label: say.contestsButton(), line: "parlour help all tournaments" }] : []),
    STATS_BUTTON,
    { label: say.settingsButton(), line: "parlour me" },
    { label: say.leaderboardsButton(), line: `parlour top ${games[0]?.game.name}` },
    boardsSwitch(preferences),
    { label: say.commandsButton(), line: "parlour help all commands" },
    { label: say.privacyButton(), line: "parlour privacy" },
    ...(mayPost ? [{ label: say.postMenuButton(), line: "parlour menu" }] : []),
  ];
  const guides = games.map(({ game, help }) => ({
    label: game.title,
    emoji: help.emoji,
    line: `parlour help ${game.name}`,
  }));
  const entry = (each: SomeGameCommand): Text =>
    lines(boldTitle(each), games.length <= MOST_SUMMARIES && faint(each.help.summary));
  return {
    text: lines(heading(say.welcome()), ...games.map(entry)),
    ...buttonsThenMenu(choices, 2, say.guidesMenu(), guides),
  };
}

/** The page that opens a tournament or a race of any game that has them. */
export function contestsPage(games: readonly SomeGameCommand[]): View {
  const opening = games
    .flatMap(({ contests = [] }) => contests)
    .map(
      ({ game, help }): Button => ({
        label: game.title,
        line: `${game.name} ${help.quickStart}`,
        style: "success",
        suggested: true,
      }),
    );
  return {
    text: paragraphs(lines(heading(say.contestsTitle()), say.contests()), say.contestsNextStep()),
    ...buttonsThenMenu([...opening, OVERVIEW_BUTTON], 1, say.moreMenu(), []),
  };
}
