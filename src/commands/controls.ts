import type { Button, Controls, Menu } from "../kit/game.js";

/** A game's controls leave its name out, and a front end needs whole lines. */
export function addressed(game: string, { buttons, menus }: Controls): Controls {
  const whole = <T extends Pick<Button, "line">>(control: T): T => ({
    ...control,
    line: `${game} ${control.line}`,
  });
  return {
    buttons: buttons.map((row) => row.map(whole)),
    menus: menus?.map(
      (menu): Menu => (menu.kind === "player" ? whole(menu) : { ...menu, options: menu.options.map(whole) }),
    ),
  };
}
