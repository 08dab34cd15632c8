import { PassThrough } from "node:stream";
import { describe, expect, it, vi } from "vitest";
import { dice } from "../../examples/dice.js";
import { lights } from "../../examples/lights.js";
import { playInTerminal } from "../../src/library/testing.js";
import { mount } from "./host-bot.js";

/** The lights that each press switches, as a mask of nine bits. */
const SWITCHES = ["124", "1235", "236", "1457", "24568", "3569", "478", "5789", "689"].map((lights) =>
  [...lights].reduce((mask, light) => mask | (1 << (light - 1)), 0),
);

const gridOn = (text) =>
  text
    .match(/^[🟨⬛#.]{3}$/gmu)
    .slice(-3)
    .join("");

/** The buttons that switch off every light on a board. */
function solutionOf(text) {
  const lit = [...gridOn(text)].reduce((mask, lamp, at) => mask | (/[🟨#]/u.test(lamp) << at), 0);
  const sets = Array.from({ length: 512 }, (_, set) => [..."123456789"].filter((_, at) => (set >> at) & 1));
  return sets.find((presses) => presses.reduce((mask, light) => mask ^ SWITCHES[light - 1], lit) === 0);
}

async function solve(player, board, wasted = []) {
  for (const light of [...wasted, ...solutionOf(board.text)]) await player.press(board, light);
}

describe("Lights Out on the stand-in", () => {
  it("gives everyone one private daily, and ranks them by presses over par", async () => {
    const { ann, ben, discord } = await mount({ games: [lights] });
    const [anns, bens] = [await ann.type("/lights daily"), await ben.type("/lights daily")];
    expect([anns.private, bens.private]).toEqual([true, true]);
    expect(gridOn(bens.text)).toBe(gridOn(anns.text));
    await solve(ben, bens, ["5", "5"]);
    await solve(ann, anns);
    expect(anns.text).toContain("Solved in 4 presses.");
    const shared = await ben.press(bens, "Share");
    expect(shared).toMatchObject({ private: false, text: expect.stringContaining("Solved in 6 presses.") });
    await discord.until(async () => /\bann\b.*\bben\b/s.test((await ann.type("/parlour today")).text));
  });

  it("races on one board, and the fewest presses win", async () => {
    const { ann, ben, discord } = await mount({ games: [lights] });
    const table = await ann.type("/lights race");
    await ben.press(table, "Join");
    await ann.press(table, "Start");
    const [anns, bens] = [await ann.press(table, "Open my board"), await ben.press(table, "Open my board")];
    expect([anns.private, bens.private]).toEqual([true, true]);
    expect(gridOn(bens.text)).toBe(gridOn(anns.text));
    await solve(ann, anns, ["5", "5"]);
    await solve(ben, bens);
    await discord.until(() => table.text.includes("wins the race"));
    expect(table.text).toContain(`${ben} wins the race!`);
    expect(table.text).toMatch(/4 moves.*6 moves/s);
    expect(table.text).toContain("Par was 4.");
  });

  it("speaks its own translation", async () => {
    const { ann } = await mount({ games: [lights] });
    ann.locale = "de";
    await ann.type("/lights daily");
    await ann.press(await ann.type("/lights quit"), "Ja, aufgeben");
    expect((await ann.type("/lights show")).text).toContain("Du hast aufgegeben.");
  });
});

/** Runs `playInTerminal` with a person at the keys. `type` resolves to what a line adds to the screen. */
async function sitDown(games) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()].map((each) =>
    Object.assign(each, { isTTY: true }),
  );
  const spies = [vi.spyOn(process, "stdin", "get"), vi.spyOn(process, "stdout", "get")];
  spies[0].mockReturnValue(stdin);
  spies[1].mockReturnValue(stdout);
  let screen = "";
  stdout.on("data", (chunk) => (screen += chunk));
  const done = playInTerminal({ games });
  await vi.waitFor(() => expect(screen).toContain("Press Tab"), 20_000);
  for (const spy of spies) spy.mockRestore();
  return {
    async type(line, awaited) {
      screen = "";
      stdin.write(`${line}\r`);
      await vi.waitFor(() => expect(screen).toContain(awaited), 20_000);
      return screen;
    },
    async exit() {
      stdin.write("exit\r");
      await done;
      return screen;
    },
  };
}

describe("the examples in the terminal", () => {
  const CLEAR = "\x1b[1;1H\x1b[0J";

  it("show dice only to the player to move who asks, and then clear them", async () => {
    const { type, exit } = await sitDown([dice]);
    expect(await type("dice challenge @ben @cat", "/dice board")).not.toMatch(/: \d/);
    expect((await type("board", "to move")).match(/: \d \d \d/g)).toHaveLength(1);
    const afterLooking = await type("bid 2 5", "@ben to move");
    expect(afterLooking).toContain(CLEAR);
    expect(afterLooking).not.toMatch(/: \d/);
    expect((await type("board", "to move")).match(/@\w+(?=: \d)/g)).toEqual(["@ben"]);
    await type("liar", "loses a die");
    expect(await exit()).not.toContain("saved");
  });

  it("play a daily to its end", async () => {
    const { type, exit } = await sitDown([lights]);
    const presses = solutionOf(await type("lights daily", "Par: 4."));
    for (const [made, light] of presses.slice(0, -1).entries()) await type(light, `Presses: ${made + 1}.`);
    expect(await type(presses.at(-1), "Solved in 4 presses.")).not.toContain(CLEAR);
    await exit();
  });
});
