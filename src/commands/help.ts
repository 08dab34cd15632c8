import type { Button, View } from "../kit/game.js";
import { art, code, lines, paragraphs, strong, type Text, text } from "../kit/text.js";
import { say } from "../locales/en/parlour.js";
import type { Help, SomeGameCommand } from "./command.js";

const BUTTONS_A_ROW = 4;

const HOUSEKEEPING: Help["examples"] = [
  ["/parlour stats", say.exampleStats()],
  ["/parlour top connect4", say.exampleTop()],
  ["/parlour stop", say.exampleStop()],
  ["/parlour forget", say.exampleForget()],
];

export const heading = ({ game, help }: SomeGameCommand): Text =>
  text`${art(`${help.emoji} `, "")}${strong(game.title)}`;

const exampleList = (examples: Help["examples"]): Text =>
  lines(...examples.map(([line, does]) => text`${code(line)} · ${does}`));

const playButton = ({ game, help }: SomeGameCommand): Button => ({
  label: say.playButton({ title: game.title }),
  line: `${game.name} ${help.quickStart}`,
  style: "success",
});

function inRows(buttons: readonly Button[]): Button[][] {
  return buttons.length === 0
    ? []
    : [buttons.slice(0, BUTTONS_A_ROW), ...inRows(buttons.slice(BUTTONS_A_ROW))];
}

/** Each button's line begins with its command's name. */
export function overview(games: readonly SomeGameCommand[]): View {
  return {
    text: paragraphs(
      strong(say.welcome()),
      ...games.map((each) =>
        lines(
          text`${heading(each)} · ${code(`/${each.game.name} ${each.help.quickStart}`)}`,
          each.help.summary,
        ),
      ),
      exampleList([["/parlour help pinch", say.exampleHelp()], ...HOUSEKEEPING]),
    ),
    buttons: inRows(games.map(playButton)),
  };
}

export function guide(command: SomeGameCommand): View {
  const { rules, examples } = command.help;
  return {
    text: paragraphs(lines(heading(command), rules), exampleList(examples)),
    buttons: [[playButton(command)]],
  };
}
