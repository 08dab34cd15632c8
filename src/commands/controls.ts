import type { Button, Controls, Menu } from "../kit/view.js";

/**
 * Puts the game's name before the line of each button and menu, because a front end needs full commands. A line that
 * starts with a slash is already a full command.
 */
export function addressed(game: string, { buttons, menus }: Controls): Controls {
  const whole = <T extends Pick<Button, "line">>(control: T): T => {
    const line = control.line.startsWith("/") ? control.line.slice(1) : `${game} ${control.line}`;
    return { ...control, line };
  };
  return {
    buttons: buttons.map((row) => row.map(whole)),
    menus: menus?.map(
      (menu): Menu => (menu.kind === "player" ? whole(menu) : { ...menu, options: menu.options.map(whole) }),
    ),
  };
}

/** The line of every button and option. */
export function linesOn({ buttons, menus = [] }: Controls): string[] {
  const options = menus.flatMap((menu) => (menu.kind === "options" ? menu.options : []));
  return [...buttons.flat(), ...options].map(({ line }) => line);
}
