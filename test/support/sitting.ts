import { expect } from "vitest";
import type { GameCommand } from "../../src/commands/command.js";
import { type Context, NOTHING_RECALLED } from "../../src/kit/game.js";
import { paragraphs, type Text } from "../../src/kit/text.js";
import { dayOf } from "../../src/kit/time.js";
import { english } from "../../src/locales/en/index.js";
import { labelOf, markdown, spell } from "./english.js";

const CONTEXT: Omit<Context<never>, "today"> = {
  player: "100000000000000001",
  now: Date.UTC(2026, 2, 14, 12),
  seed: 1,
  mayControl: true,
  reachableSince: 0,
  room: { kind: "channel", self: "9", bots: [] },
  ...NOTHING_RECALLED,
};

/** Emoji, and everything else that Discord's clients draw as a piece of its own. */
function pieces(text: Text) {
  const emoji = markdown(text).match(/\p{Extended_Pictographic}|\u20e3|🔟/gu) ?? [];
  return (
    emoji.length + english.word(text).filter((span) => typeof span !== "string" && span.kind !== "art").length
  );
}

/** One game with no host around it. Every reply is held to Discord's limits, and every state is saved and loaded. */
export class Sitting<State, Command> {
  state: State | undefined;

  constructor(private readonly command: GameCommand<State, Command>) {}

  type(line: string, context: Partial<Context<State>> = {}) {
    const { game } = this.command;
    const reading = this.command.read(line, this.state);
    const today = dayOf(context.now ?? CONTEXT.now);
    const outcome =
      reading.kind === "read"
        ? game.step(this.state, reading.command, { ...CONTEXT, today, ...context })
        : reading;
    if ("state" in outcome && outcome.state !== undefined) {
      this.state = game.schema.parse(JSON.parse(JSON.stringify(outcome.state)));
      expect(this.state).toEqual(outcome.state);
    }
    const view =
      outcome.kind === "refused"
        ? { text: outcome.why, buttons: [] }
        : outcome.kind === "aside"
          ? outcome.view
          : game.view(this.state as State);
    const text = paragraphs("say" in outcome && outcome.say, view.text);
    const buttons = view.buttons.flat();

    expect(markdown(text).length).toBeLessThanOrEqual(1700);
    expect(pieces(text)).toBeLessThan(90);
    expect(Math.max(view.buttons.length, ...view.buttons.map((row) => row.length))).toBeLessThanOrEqual(5);
    expect(new Set(buttons.map((button) => button.line)).size).toBe(buttons.length);
    for (const button of buttons) {
      expect(button.line.length).toBeLessThanOrEqual(70);
      expect(this.command.read(button.line, this.state).kind).toBe("read");
    }
    return {
      kind: outcome.kind,
      plain: spell(text),
      marked: markdown(text),
      buttons: buttons.map((button) => ({ ...button, label: labelOf(button) })),
    };
  }

  press(label: string, context: Partial<Context<State>> = {}) {
    const { buttons } = this.command.game.view(this.state as State);
    const button = buttons.flat().find((each) => labelOf(each) === label && !each.disabled);
    if (button === undefined) throw new Error(`There is no ${label} button to press.`);
    return this.type(button.line, context);
  }

  get standing() {
    return this.command.game.standing(this.state as State);
  }

  get results() {
    return this.command.game.results(this.state as State);
  }
}

/** Checks fixed wording in both front ends. */
export function expectWords(reply: { plain: string; marked: string }, ...phrases: string[]) {
  for (const phrase of phrases) {
    expect(reply.plain).toContain(phrase);
    expect(reply.marked.replaceAll("\\*", "*")).toContain(phrase);
  }
}
