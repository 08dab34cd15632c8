import { userInfo } from "node:os";
import { PassThrough, Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { linesOn } from "../../src/commands/controls.js";
import { games } from "../../src/commands/index.js";
import { playInTerminal } from "../../src/terminal/play.js";
import { spell, wrapped } from "../../src/terminal/spell.js";
import { inlineWorkers } from "../support/parlour.js";
import { openForTest } from "../support/stores.js";

const ME = `@${userInfo().username.toLowerCase()}`;

function sit(store, input, interactive) {
  const output = new PassThrough();
  const chunks = [];
  output.on("data", (chunk) => chunks.push(chunk));
  const done = playInTerminal(
    { games, store, log: pino({ level: "silent" }), workers: inlineWorkers },
    { input, output, interactive },
  );
  return { done, screen: () => stripVTControlCharacters(Buffer.concat(chunks).toString()) };
}

async function piped(script, store) {
  const { done, screen } = sit(
    store ?? (await openForTest("sqlite://:memory:")),
    Readable.from([Buffer.from(script)]),
    false,
  );
  await done;
  return screen();
}

describe("piped input", () => {
  it("plays Connect Four at one keyboard, on a board that lines up", async () => {
    const screen = await piped(`/connect4 challenge @ben\n${[..."121214936571"].join("\n")}\n`);
    expect(screen).toContain(
      `O . . . . . .\nO X . . . . .\nO X O X O X .\nMoves: 121214365\n\n${ME} played column 5.\nX @ben to move.`,
    );
    expect(screen).toContain("There is no column `9`");
    expect(screen).toContain(`${ME} wins`);
  });

  it("sends a line that names no command to the game last played, even after a restart", async () => {
    const store = await openForTest("sqlite://:memory:");
    expect(await piped("guess start\npinch start 3 2 0 1\nup 3\nexit\ndown 1\n", store)).not.toContain(
      "[1, 2, 2, 2]",
    );
    expect(await piped("down 1\ndown 2\ndown 4", store)).toContain("Solved");
  });

  it("waits for a meditation and for the computer before it reads on", async () => {
    const screen = await piped(
      "climb start classic\nmeditate for one second\nleft\nconnect4 computer perfect computer\n1\n",
    );
    expect(screen).toMatch(/You open your eyes\..*You see a binary node\..*Moves: 4\n.*Moves: 41\d\n/s);
  });

  it("reads a script saved as UTF-16 with Windows line endings", async () => {
    expect(await piped(Buffer.from("\ufeffpinch start 2 1\r\n\r\ndown 1\r\n", "utf16le"))).toContain(
      "Solved",
    );
  });

  it.each([
    ["play pinch", "par"],
    ["connect 4 start\ni give up", "resigned"],
    ["pinch start 1 0\nhelp", "/pinch undo"],
    ["/pinch help", "/pinch undo"],
    ["guess 5\nConnect 4 HELP", "Take turns dropping a disc"],
    ["pinch start 1 0\nmenu", "Welcome to the Parlour"],
    ["pinch start 1 0\n/guess show\nup 1", "[3, 1]"],
  ])("understands %j", async (script, expected) => {
    expect(await piped(script)).toContain(expected);
  });

  it.each(games.map((each) => [each.game.name, each.help]))(
    "lists every start of %s in its help",
    async (name, { starts }) => {
      const screen = await piped(`/parlour help ${name}`);
      for (const line of linesOn(starts)) expect(screen).toContain(`\`/${name} ${line}\``);
      for (const { kind, line } of starts.menus ?? [])
        if (kind === "player") expect(screen).toContain(`\`/${name} ${line} @name\``);
    },
  );

  it("is never asked whether to end a game", async () => {
    const screen = await piped("pinch start 3 2 0 1\nup 3\npinch start 2 1\n");
    expect(screen).toContain("[2, 1]");
    expect(screen).not.toContain("Are you sure?");
  });

  it("puts even a shared board in words for one who asks", async () => {
    expect(await piped("guess start liar\n")).toContain("█");
    expect(await piped("parlour me words\nguess start liar\n")).not.toContain("█");
  });

  it("says where to begin when there is no game to go to", async () => {
    expect(await piped("up 3\n")).toContain("Start with `/pinch`");
  });
});

describe("a person at the keys", () => {
  it("is greeted, completes with Tab, and recalls with the up arrow", async () => {
    const keys = new PassThrough();
    const { done, screen } = sit(await openForTest("sqlite://:memory:"), keys, true);
    const press = async (typed, awaited) => {
      for (const key of typed) keys.write(key);
      await vi.waitFor(() => expect(screen()).toContain(awaited), 20_000);
    };
    await press([], "Press Tab");
    await press("pin\t", "> pinch ");
    await press("sta\t", "pinch start");
    await press(" 1 0\r", "[1, 0]");
    await press("up 1\r", "[3, 1]");
    await press(["\x1b[A", "\r"], "[5, 2]");
    await press("start 7 7\r", "Yes, end it: `yes`");
    await press("yes\r", "[7, 7]");
    await press("parlour stop\r", "Stop it: `yes`");
    await press("yes\r", "stopped 1 game");
    await press("exit\r", "Every game is saved");
    await done;
  });
});

it("spells a time in the language's locale", () => {
  const soon = [{ kind: "time", at: 120_000 }];
  expect(["en-GB", "de"].map((locale) => spell(soon, locale, 0))).toEqual(["in 2 minutes", "in 2 Minuten"]);
});

it("wraps long lines between words, and leaves short ones alone", () => {
  expect(wrapped("one two three four five\n. . O .", 9)).toBe("one two\nthree\nfour five\n. . O .");
});
