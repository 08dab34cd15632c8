import { describe, expect, it } from "vitest";
import { generate } from "../../../src/games/climb/puzzle/generator.js";
import { seeded } from "../../../src/kit/random.js";
import { english } from "../../../src/locales/en/index.js";
import { expectToFit } from "../../support/climb/fit.js";
import { hinted, openTable, playing } from "../../support/climb/table.js";
import { ANN } from "../../support/parlour.js";
import { game } from "./small-tree.js";

/** Plays a shortest win. Before each step it calls `visit` with the board, and a line that would reach that board. */
async function tour(table, start, visit) {
  const played = [start];
  let board = await table.type(start);
  while (!board.said.includes("Won in")) {
    const step = hinted(await table.type("hint"));
    await visit(await table.board(), played.join(", "));
    board = await table.type(step);
    expect(board.board, step).toBe(true);
    played.push(step);
  }
}

const suggestions = async ({ parlour }) =>
  (await parlour.suggest(ANN, "climb ")).map((line) => line.replace(/^climb /, ""));

describe("every reply", () => {
  it.each([1, 2, 3])("fits a message, for chains of twenty in large tree %d", async (seed) => {
    const table = await openTable();
    await tour(table, `start large seed ${seed}`, async () => {
      for (const order of ["map", "x all", "look", "options"])
        expectToFit(await table.type(Array(10).fill(`${order},i`).join()));
    });
    const crowd = Array.from({ length: 99 }, (_, index) => String(10n ** 18n + BigInt(index)));
    const crowded = await openTable({ ...game(generate("large", seed).world), players: crowd });
    const ending = await crowded.followHints();
    expectToFit(ending);
    const map = english.word(ending.text).find(({ kind }) => kind === "block").text;
    expect(Math.max(...map.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(36);
  });

  it.each([4, 5, 6])("offers only buttons and suggestions that work, in medium tree %d", async (seed) => {
    const [table, copies] = [await openTable(), await openTable()];
    let copy = 2000;
    await tour(table, `start medium seed ${seed}`, async ({ controls, menus = [] }, history) => {
      const enabled = [...controls, ...menus.flatMap(({ options }) => options)].filter(
        ({ disabled }) => !disabled,
      );
      const lines = new Set([
        ...enabled.map(({ line }) => line.replace(/^climb /, "")),
        ...(await suggestions(table)),
      ]);
      for (const line of [...lines].filter((each) => !/^(start|hint)/.test(each))) {
        const [player, place] = [String(++copy), { channel: String(copy) }];
        await copies.type(history, player, place);
        const reply = await copies.type(line, player, place);
        expect(reply.kind, line).not.toBe("refused");
        expect(reply.said, line).not.toContain("(I am");
        expectToFit(reply);
      }
    });
  });

  it.each([1, 2, 3])("lets every word of a description be examined, in large tree %d", async (seed) => {
    const grammar =
      /^(and|with|then|than|from|into|that|this|some|your|their|here|there|only|very|still|just|even|for|not|but|one|two|three|has|have|are|can|you|she|his|her|its|too|out|off|the|all|few|thing|them)$/;
    const table = await openTable();
    const [tried, unexamined] = [new Set(), []];
    await tour(table, `start large seed ${seed}`, async () => {
      const board = await table.type("look");
      const description = board.said
        .split("\n\n")[0]
        .split("\n")
        .filter((line) => !/\(level | once |· level/.test(line))
        .join(" ");
      // A word after an article is a noun, or describes one.
      const words = description.toLowerCase().match(/(?<=\b(?:a|an|the|of|its|your|with) )[a-z]{3,}/g) ?? [];
      for (const word of words.filter((each) => !grammar.test(each) && !tried.has(each) && tried.add(each))) {
        const { kind, said } = await table.type(`examine ${word}`);
        if (kind !== "shown" || said === board.said) unexamined.push(word);
      }
    });
    expect(tried.size).toBeGreaterThan(0);
    expect(unexamined).toEqual([]);
  });

  it("survives a player who presses anything", async () => {
    const random = seeded("presses");
    const { table } = await playing(undefined, "start large seed 1");
    for (let press = 0; press < 300; press++) {
      const lines = (await suggestions(table)).filter((line) => !/^(start|quit|hint)/.test(line));
      const line = lines.length > 1 ? random.pick(lines) : "start large seed 1";
      expectToFit(await table.type(line));
      if (line.startsWith("meditate")) expectToFit(await table.wait(3));
    }
    const saved = Object.values(await table.parlour.rows()).flatMap((row) => JSON.parse(row).state ?? []);
    expect(saved).not.toEqual([]);
    for (const state of saved) expect(JSON.stringify(state).length).toBeLessThan(2500);
  });
});
