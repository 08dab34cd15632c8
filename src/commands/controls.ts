import { type Button, buttonsAndOptions, type Controls, type Menu } from "../kit/view.js";

/**
 * Turns the command text of each button and menu into a full command: "undo" becomes "pinch undo". Text that starts
 * with a slash already names its command, and only loses the slash.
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

export const linesOn = (controls: Controls): string[] => buttonsAndOptions(controls).map(({ line }) => line);
