import { describe, expect, it } from "vitest";
import { english } from "../../src/locales/en/index.js";
import { Language } from "../../src/locales/language.js";
import { board, mockedFrontEnd } from "./mocks.js";

describe("the language", () => {
  it("is the one given, for the front end's own sentences too", async () => {
    const { press, sent } = mockedFrontEnd(new Language("fr", { "discord.unreadableButton": "Illisible." }));
    await press({ data: { custom_id: "?" } });
    expect(sent()).toEqual(["callback 4 private: Illisible."]);
  });

  it("holds up no later board by failing to word one", async () => {
    const { announce, sent } = mockedFrontEnd(new Language("en", { ...english.patterns, bad: "{missing}" }));
    const unwordable = board(1, { text: [{ kind: "message", id: "bad" }] });
    expect(await Promise.all([announce(unwordable), announce(board(2))])).toEqual([false, true]);
    expect(sent()).toEqual(["post: board 2"]);
  });
});
