import { describe, expect, it } from "vitest";
import { MINUTE } from "../../src/kit/time.js";
import { LANGUAGE_NAMES, Languages } from "../../src/locales/index.js";
import { openIn } from "../discord/live-boards.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { literalsOf } from "./patterns.js";
import { walkThrough } from "./walk.js";

const languages = new Languages();
const GROUPED = /\d[.,\u00a0\u202f]\d{3}(?!\d)/;
const isRussian = ({ content }) => /\p{Script=Cyrillic}/u.test(content);

describe.each([...LANGUAGE_NAMES.keys()])("in %s", (id) => {
  it("every message writes a number as buttons, charts and commands do", () => {
    const language = languages.of(id);
    const grouped = Object.entries(language.patterns).flatMap(([id, pattern]) => {
      const args = Object.fromEntries([...pattern.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => [name, 16384]));
      const said = language.plain([{ kind: "message", id, args }]);
      return GROUPED.test(said) ? [`${id}: ${said}`] : [];
    });
    expect(grouped).toEqual([]);
  });
});

describe("a Russian player in a German server", () => {
  async function abroad() {
    const parlour = await openIn();
    parlour.channel.locale = "de";
    parlour.ann.locale = "ru";
    return parlour;
  }

  it("has a public solo board in Russian, also after the computer's move and a server's choice", async () => {
    const { ann, ben, say, tap } = await abroad();
    ben.permissions |= PERMISSIONS.manageServer;
    await say(ben, "/parlour settings language:Deutsch");
    const board = await say(ann, "/connect4 computer easy");
    expect([board.private, isRussian(board)]).toEqual([false, true]);
    await tap(ann, board, "4");
    await expect.poll(() => board.edits).toBeGreaterThan(1);
    await say(ben, `/connect4 show ${ann}`);
    expect(isRussian(board)).toBe(true);
  });

  it("reads one language and ungrouped numbers in each message of every game", async () => {
    const { screens } = await walkThrough("de", "ru");
    const messages = screens
      .filter(({ part }) => part !== "adventure")
      .map(({ content, labels, menus }) => [content, ...labels, ...menus].join("\n"));
    // Commands, typed text, mentions and links have no language. Some names, such as Pinch, are not translated.
    const latinIn = (text) =>
      text.replace(/```.*?```|`[^`]*`|<[^<>]*>|\S*\/.*?$/gms, "").match(/[a-z]{3,}/gi) ?? [];
    const { patterns, locale } = languages.of("ru");
    const names = latinIn(
      Object.values(patterns)
        .flatMap((each) => literalsOf(each, locale))
        .join("\n"),
    );
    names.push("ann", "ben", "cat", ...latinIn([...LANGUAGE_NAMES.values()].join(" ")));
    const hasLatinWord = (message) => latinIn(message).some((word) => !names.includes(word));
    const russian = messages.filter((content) => isRussian({ content }));
    expect(Math.min(russian.length, messages.length - russian.length)).toBeGreaterThan(20);
    expect(russian.filter(hasLatinWord)).toEqual([]);
    expect(messages.filter((message) => GROUPED.test(message))).toEqual([]);
  });

  it("has shared games, matches and their pings in German", async () => {
    const { ann, ben, channel, pass, say, tap } = await abroad();
    await say(ann, "/guess start");
    const challenge = await say(ann, `/connect4 challenge ${ben}`);
    await tap(ann, await tap(ben, challenge, challenge.labels[0]), "4");
    for (let minutes = 0; minutes < 11; minutes++) await pass(MINUTE);
    expect(channel.screen()).toHaveLength(3);
    expect(channel.screen().filter(isRussian)).toEqual([]);
  });
});
