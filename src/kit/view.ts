import type { Text } from "./text.js";

export interface View extends Controls {
  readonly text: Text;
  /**
   * Set if each board is a passage of a story. An old message then keeps its text when a newer board is sent,
   * instead of being collapsed.
   */
  readonly story?: boolean;
}

/** A message's buttons and menus. Discord allows five rows, each with up to five buttons or one menu. */
export interface Controls {
  /** Rows of buttons. Discord requires unique ids, so no two buttons may have the same `line`. */
  readonly buttons: readonly (readonly Button[])[];
  /** Select menus, which are shown below the buttons unless they set `above`. */
  readonly menus?: readonly Menu[];
  /** Replaces these controls when boards are in words, where labels are longer and so fewer fit in a row. */
  readonly wordControls?: Omit<Controls, "wordControls">;
}

/**
 * A select menu. Picking an option runs its `line`. Picking a player runs the menu's `line` followed by that player.
 */
export type Menu = {
  readonly placeholder: Text;
  /** Shows the menu above the buttons. */
  readonly above?: boolean;
  /** Makes the terminal list only the `suggested` options. Set it if the help text already lists the others. */
  readonly unlisted?: boolean;
} & (
  | { readonly kind: "options"; readonly options: readonly Button[] }
  | { readonly kind: "player"; readonly line: string }
);

export interface Button {
  /** Use a plain string only for a label that needs no translation, such as `4` or `▲3`. */
  readonly label: Text | string;
  /** One emoji, which Discord shows before the label. */
  readonly emoji?: string;
  /**
   * The command that a press runs, in 70 characters at most. It omits the slash command's name (`up 3`), unless it
   * begins with a slash.
   */
  readonly line: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
  /** The terminal has no buttons. It lists the commands of the buttons that set this. */
  readonly suggested?: boolean;
  /** Makes typing `yes` in the terminal press this button. */
  readonly yes?: boolean;
  /**
   * Set if the button should work even after its game has changed or been deleted. Other buttons carry the
   * game's id and revision, so that a press on an outdated board is detected.
   */
  readonly unstamped?: boolean;
}

/** The longest `line` that a game may give a button. The rest of the button's id names the game and its session. */
export const LONGEST_BUTTON_LINE = 70;

/** Discord allows this many rows of buttons and menus in a message. */
export const MOST_ROWS = 5;

/** Discord allows this many options in a menu. */
export const MOST_OPTIONS = 25;

/** Every button, followed by every option of the menus. */
export const buttonsAndOptions = ({ buttons, menus = [] }: Controls): Button[] => [
  ...buttons.flat(),
  ...menus.flatMap((menu) => (menu.kind === "options" ? menu.options : [])),
];
