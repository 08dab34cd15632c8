import type { Button, View } from "../kit/game.js";
import { art, code, lines, paragraphs, strong, type Text, text } from "../kit/text.js";
import type { Help, SomeGameCommand } from "./command.js";

const BUTTONS_A_ROW = 4;

const HOUSEKEEPING: Help["examples"] = [
  ["/parlour stats", "your results and streaks"],
  ["/parlour top connect4", "the leaderboard"],
  ["/parlour stop", "end this channel's games"],
  ["/parlour forget", "delete your data"],
];

export const heading = ({ game, help }: SomeGameCommand): Text =>
  text`${art(`${help.emoji} `, "")}${strong(game.title)}`;

const exampleList = (examples: Help["examples"]): Text =>
  lines(...examples.map(([line, does]) => text`${code(line)} · ${does}`));

const playButton = ({ game, help }: SomeGameCommand): Button => ({
  label: text`Play ${game.title}`,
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
      strong("Welcome to the Parlour. What shall we play?"),
      ...games.map((each) =>
        lines(
          text`${heading(each)} · ${code(`/${each.game.name} ${each.help.quickStart}`)}`,
          each.help.summary,
        ),
      ),
      exampleList([["/parlour help pinch", "the rules of any game"], ...HOUSEKEEPING]),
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
