import { ok } from "node:assert";
import { markdown } from "../../discord/markdown.js";
import { messagesIn, type Text } from "../../kit/text.js";
import { type Button, LONGEST_BUTTON_LINE, MOST_OPTIONS, type View } from "../../kit/view.js";
import type { Language } from "../../locales/language.js";

const EMOJI = /\p{Extended_Pictographic}|\u20e3/gu;

function checkRange(least: number, most: number, count: number, what: string): void {
  ok(count >= least && count <= most, `${what} must be from ${least} to ${most}, and is ${count}.`);
}

/** Checks that a game's text comes from its catalogue and fits Discord's limits, with room left for what Parlour adds. */
export class Limits {
  constructor(
    private readonly language: Language,
    private readonly translated: readonly Language[],
  ) {}

  /** Checks that every message formats in every language, and returns the English markdown that Discord would be sent. */
  marked(text: Text): string {
    for (const message of messagesIn(text)) {
      ok(message.id in this.language.patterns, `The message "${message.id}" is not in its catalogue.`);
      // Each message is formatted alone, because formatting the whole text skips the descriptions of pictures.
      for (const language of [this.language, ...this.translated]) language.word([message]);
    }
    return markdown(this.language.word(text));
  }

  label(what: string, label: Text | string, most: number): void {
    if (typeof label !== "string") this.marked(label);
    const plain = this.language.plain(label);
    ok(!plain.includes("\n"), `${what} must be one line: ${JSON.stringify(plain)}`);
    checkRange(1, most, plain.length, `The length of ${what.toLowerCase()} (${JSON.stringify(plain)})`);
  }

  view({ text, buttons, menus = [] }: View): void {
    const content = this.marked(text);
    ok(content.trim(), "A message must have some text.");
    checkRange(1, 1800, content.length, "The length of a message");
    checkRange(0, 100, content.match(EMOJI)?.length ?? 0, "The number of emoji in a message");
    checkRange(0, 5, buttons.length + menus.length, "The number of rows and menus");
    for (const row of buttons) checkRange(1, 5, row.length, "The number of buttons in a row");
    this.controls(buttons.flat());
    for (const menu of menus) {
      this.label("A menu's placeholder", menu.placeholder, 150);
      const options = menu.kind === "options" ? menu.options : [{ label: "-", line: menu.line }];
      checkRange(1, MOST_OPTIONS, options.length, "The number of options in a menu");
      this.controls(options);
    }
  }

  private controls(controls: readonly Button[]): void {
    const lines = new Set<string>();
    for (const { label, line } of controls) {
      ok(!lines.has(line), `Two controls have the line "${line}".`);
      lines.add(line);
      this.label("A control's label", label, 80);
      checkRange(0, LONGEST_BUTTON_LINE, line.length, `The length of a control's line ("${line}")`);
    }
  }
}
