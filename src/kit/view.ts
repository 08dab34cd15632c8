import type { Text } from "./text.js";

export interface View extends Controls {
  readonly text: Text;
  /** It is part of a story, so the message keeps its text when a newer board replaces it. */
  readonly story?: boolean;
}

/** Five rows at most, of five buttons or one menu. */
export interface Controls {
  /** No two have the same line. */
  readonly buttons: readonly (readonly Button[])[];
  /** They go under the buttons. */
  readonly menus?: readonly Menu[];
}

/** A list to pick from. A pick says its option's line, or the menu's line and then the player who was picked. */
export type Menu = {
  readonly placeholder: Text;
  /** The terminal lists a menu's lines, unless it is marked so because help gives them. */
  readonly unlisted?: boolean;
} & (
  | { readonly kind: "options"; readonly options: readonly Button[] }
  | { readonly kind: "player"; readonly line: string }
);

export interface Button {
  /** A string is for what has no words: `4`, `▲3`. */
  readonly label: Text | string;
  /** What a press says, without the command's name (`up 3`) unless it begins with a slash. At most 70 characters. */
  readonly line: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
  /** The terminal has no buttons, but lists the lines of those marked so. */
  readonly suggested?: boolean;
  /** In the terminal, `yes` presses it. */
  readonly yes?: boolean;
  /** It has nothing to do with the board that it is on, and works even when that game has gone. */
  readonly unstamped?: boolean;
}
