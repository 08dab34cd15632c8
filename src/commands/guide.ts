import { art, command, faint, heading, lines, paragraphs, type Text, text } from "../kit/text.js";
import type { Button, View } from "../kit/view.js";
import { say } from "../locales/en/help.js";
import type { Definition, Help, SomeGameCommand } from "./command.js";
import { addressed, linesOn } from "./controls.js";
import { dailyButtons, OVERVIEW_BUTTON, playButton } from "./navigation.js";

// A game's help is three pages, so that each fits a phone: its ways to start, its rules, and its commands.

/** Discord allows five rows, and the buttons that lead to other pages take one. */
const ROWS_OF_STARTS = 4;
const COMMANDS_A_PAGE = 7;

const titleOf = ({ game, help }: SomeGameCommand): Text =>
  heading(text`${art(`${help.emoji} `, "")}${game.title}`);

const exampleList = (examples: Help["examples"]): Text =>
  lines(...examples.map(([line, does]) => lines(command(line), faint(does))));

const backTo = ({ game }: SomeGameCommand): Button => ({
  label: say.backButton(),
  line: `parlour help ${game.name}`,
});

/**
 * A game's first page. It has the game's `starts`, then Play and Daily if `starts` lacks them and leaves a row free. If
 * the first menu picks an opponent, the menus go above the buttons, because a challenge is the usual way to start.
 */
export function guide(about: SomeGameCommand): View {
  const { game, help } = about;
  const starts = addressed(game.name, help.starts ?? { buttons: [] });
  const { menus = [] } = starts;
  const usual = [
    { ...playButton(about), label: say.playNowButton() },
    ...dailyButtons([about]).map((button) => ({ ...button, label: say.dailyNowButton() })),
  ].filter(({ line }) => !linesOn(starts).includes(line));
  const rows = [...starts.buttons, usual]
    .filter((row) => row.length > 0)
    .slice(0, ROWS_OF_STARTS - menus.length);
  return {
    text: lines(titleOf(about), help.summary),
    buttons: [
      ...rows.map((row) => row.map((button) => ({ ...button, suggested: true }))),
      [
        { label: say.rulesButton(), line: `parlour help ${game.name} rules` },
        { label: say.leaderboardButton(), line: `parlour top ${game.name}` },
        OVERVIEW_BUTTON,
      ],
    ],
    menus: menus.map((menu) => ({ above: menus[0]?.kind === "player", ...menu })),
  };
}

export function rulesPage(about: SomeGameCommand): View {
  const { game, help } = about;
  const commands: Button = { label: say.commandsButton(), line: `parlour help ${game.name} commands` };
  return {
    text: lines(titleOf(about), help.rules),
    buttons: [
      [
        { ...playButton(about), label: say.playNowButton() },
        ...(help.examples.length > 0 ? [commands] : []),
        backTo(about),
      ],
    ],
  };
}

/** All of a game's help in one message, for the terminal, which scrolls and has no buttons to turn pages with. */
export const wholeGuide = (about: SomeGameCommand): View => ({
  ...guide(about),
  text: paragraphs(
    lines(titleOf(about), about.help.rules),
    lines(...about.help.examples.map(([line, does]) => text`${command(line)} · ${does}`)),
  ),
});

/** One page of a list of commands, counted from 1. The command `line`, followed by a number, opens another page. */
function commandsPage(
  title: Text,
  examples: Help["examples"],
  wanted: number,
  line: string,
  back: Button,
): View {
  const pages = Math.max(1, Math.ceil(examples.length / COMMANDS_A_PAGE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const size = Math.ceil(examples.length / pages);
  const next: Button = {
    label: say.nextPageButton({ page, pages }),
    line: `${line} ${(page % pages) + 1}`,
    style: "primary",
    suggested: true,
  };
  return {
    text: lines(title, exampleList(examples.slice((page - 1) * size, page * size))),
    buttons: [pages > 1 ? [next, back] : [back]],
  };
}

export const gameCommandsPage = (about: SomeGameCommand, page: number): View =>
  commandsPage(
    titleOf(about),
    about.help.examples,
    page,
    `parlour help ${about.game.name} commands`,
    backTo(about),
  );

/** Lists the subcommands of `/parlour`, with the descriptions that Discord's command menu shows. */
export function parlourCommandsPage({ name, subcommands = [] }: Definition, page: number): View {
  const examples = subcommands.map((each) => [`/${name} ${each.name}`, each.description] as const);
  return commandsPage(
    heading(say.commandsButton()),
    examples,
    page,
    "parlour help all commands",
    OVERVIEW_BUTTON,
  );
}
