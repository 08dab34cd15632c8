import { code, lines, paragraphs, type Text, text } from "../kit/text.js";
import type { Button, Menu, View } from "../kit/view.js";
import { say } from "../locales/en/terminal.js";

const buttonLine = ({ label, line, yes }: Button): Text => text`${label}: ${code(yes ? "yes" : `/${line}`)}`;

function menuLines(menu: Menu): Text {
  return menu.kind === "player"
    ? text`${menu.placeholder}: ${say.lineWithName({ line: `/${menu.line}` })}`
    : lines(menu.placeholder, ...menu.options.map((option) => text`  ${buttonLine(option)}`));
}

/** A terminal has no buttons or menus, so this appends the commands that the player can type instead. */
export function withControlLines({ text: body, buttons, menus = [] }: View): Text {
  const unlistedOptions = menus.flatMap((menu) =>
    menu.unlisted && menu.kind === "options" ? menu.options : [],
  );
  const suggested = [...unlistedOptions, ...buttons.flat()].filter(
    (button) => button.yes || button.suggested,
  );
  return paragraphs(
    body,
    lines(...suggested.map(buttonLine), ...menus.filter((menu) => !menu.unlisted).map(menuLines)),
  );
}
