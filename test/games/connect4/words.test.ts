import { describe, expect, it } from "vitest";
import { inWords } from "../../../src/kit/in-words.js";
import { markdown } from "../../support/english.js";
import { ANN, BEN, BOT, openParlour } from "../../support/parlour.js";
import { duel, puzzle } from "./scripted.js";

const heard = ({ text }) => markdown(inWords(text));

describe("a board", () => {
  it("says the last move and who is to move, drawn or in words", async () => {
    const { board: view } = await duel("43");
    expect(markdown(view.text)).toContain(`<@${BOT}> played column 3.\n🔴 <@${ANN}> to move.`);
    expect(heard(view)).toContain(`<@${BOT}> played column 3.\n<@${ANN}> to move.`);
    expect(heard((await duel("")).board)).toContain(
      `The board is empty.\n-# Moves: none yet\n-# Pick a column to drop a disc.\n<@${ANN}> to move.`,
    );
  });

  it("lists what is in each column", async () => {
    expect(heard((await duel("11111144")).board)).toContain(
      [
        `<@${ANN}> is red, and <@${BOT}> is yellow.`,
        "The discs, from the bottom up:",
        "Column 1 is full: red, yellow, red, yellow, red, yellow.",
        "Column 4: red, yellow.",
        "Columns 2, 3, 5, 6 and 7 are empty.",
      ].join("\n"),
    );
  });

  it.each([
    ["12121232", ["Yellow has 4 in a line up column 2, from row 1 to row 4."]],
    ["112244553", ["Red has 5 in a line along row 1, from column 1 to column 5."]],
    ["12233434474", ["Red has 4 in a line on a slant, from column 1, row 1, to column 4, row 4."]],
    ["76655454414", ["Red has 4 in a line on a slant, from column 4, row 4, to column 7, row 1."]],
    ["17775513772231", []],
  ])("says what won in %s, and where", async (moves, sentences) => {
    expect(heard((await duel(moves)).board).match(/.* in a line .*/g) ?? []).toEqual(sentences);
  });
});

it("a review says who could force a win, by runs of moves", async () => {
  const parlour = await openParlour();
  expect(heard(await parlour.final(parlour.type(ANN, "connect4 review 12233434474")))).toContain(
    "After moves 1 to 3, 5, 7 and 9, yellow could force a win.\nAfter moves 4, 6, 8 and 10 to 11, red could force a win.",
  );
});

it.each([
  ["121213", "missed", "0 of 2"],
  ["121213", "resigned", "1 of 2"],
  ["12121", "resigned", "0 of 2"],
])("a shared result of %s, %s, counts only the discs known to be right", async (moves, how, count) => {
  const { parlour, type } = await puzzle(moves, { daily: true, missed: how === "missed" });
  if (how === "resigned") await parlour.press(ANN, await type("resign"), "Yes, give up");
  expect(heard(await parlour.type(ANN, "parlour share"))).toContain(count);
});

it("no screen has an emoji, a letter for a disc or a mere symbol left in it", async () => {
  const parlour = await openParlour();
  const lines = [
    ...[`challenge <@${BEN}> 8x7 slow`, "cancel", "review 1212121", "review 1212121 at 6"],
    ...["computer easy", "hint", "resign", "drop 1", "puzzle daily", "hint", "resign", "solution"],
  ].map((line) => `connect4 ${line}`);
  const screens = [await parlour.match("1234123421432143", { terms: "4x4" })];
  for (const line of [...lines, "parlour share"])
    screens.push(await parlour.final(parlour.type(ANN, line, { scripted: true })));
  expect(screens.at(-1).says).toContain("Missed");
  for (const screen of screens) {
    expect(heard(screen).replace(/<@\d+>|<t:\d+:R>|\+\d+ points|`.*?`|\*\*|^(-#|#+) /gm, "")).not.toMatch(
      /[^a-zA-Z\d\s.,:!?'-]|[OX]\b|\bv\b/,
    );
  }
});
