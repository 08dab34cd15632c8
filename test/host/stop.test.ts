import { describe, expect, it } from "vitest";
import { HOUR } from "../../src/kit/time.js";
import { DAN, hold, MODERATOR } from "../contests/holding.js";
import { openIn } from "../discord/live-boards.js";
import { startMatch } from "../discord/parlour.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { longestForm } from "../support/longest.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { stats } from "../support/playing.js";

const ask = (parlour, moderator = CAT) => parlour.type(moderator, "parlour stop", MODERATOR);
const optionFor = (question, title) => question.options.find((label) => label.endsWith(title));
const stopAll = (parlour, question, moderator = CAT) =>
  parlour.press(moderator, question, question.labels[0], MODERATOR);
const isGoing = async (parlour, player, game) =>
  (await parlour.type(player, `${game} show`)).labels.some((label) => /Resign|Give up/.test(label));

async function withTwoGames() {
  const parlour = await openParlour();
  const board = await parlour.match("44", { terms: "slow" });
  await parlour.type(DAN, "guess start");
  const going = async () => [await isGoing(parlour, ANN, "connect4"), await isGoing(parlour, DAN, "guess")];
  return { parlour, board, going, question: await ask(parlour) };
}

describe("/parlour stop", () => {
  it("asks privately, and stops nothing if the answer is no", async () => {
    const { parlour, question, going } = await withTwoGames();
    expect(question).toMatchObject({ private: true, labels: ["Stop all 2 games", "Stop nothing"] });
    expect(question.says).toMatch(new RegExp(`Connect Four · .*\n-# <@${ANN}> and <@${BEN}>`));
    await parlour.press(CAT, question, "Stop nothing", MODERATOR);
    expect(await going()).toEqual([true, true]);
  });

  it("stops only the game that is picked, and no other when it is picked again", async () => {
    const { parlour, question, going } = await withTwoGames();
    const pick = () => parlour.pick(CAT, question, optionFor(question, "Guess-A-Number"), MODERATOR);
    expect(await pick()).toMatchObject({ private: false, says: expect.stringContaining("stopped 1 game") });
    expect(await going()).toEqual([true, false]);
    await parlour.type(DAN, "guess start");
    expect((await pick()).says).toContain("already ended");
    expect(await going()).toEqual([true, true]);
  });

  it("spares a game that began after the question", async () => {
    const { parlour, question, going } = await withTwoGames();
    await parlour.type(BEN, "pinch start 3 2 0 1");
    expect((await stopAll(parlour, question)).says).toContain("stopped 2 games");
    expect([...(await going()), await isGoing(parlour, BEN, "pinch")]).toEqual([false, false, true]);
  });

  it("asks again if the question is old", async () => {
    const { parlour, question, going } = await withTwoGames();
    await parlour.pass(HOUR);
    const again = await stopAll(parlour, question);
    expect(again.says).toContain("out of date");
    expect(await going()).toEqual([true, true]);
    expect((await stopAll(parlour, again)).says).toContain("stopped 2 games");
  });

  it("checks the permission again at the answer", async () => {
    const { parlour, question, going } = await withTwoGames();
    expect((await parlour.press(CAT, question, "Stop all 2 games")).says).toContain("Manage Messages");
    expect(await going()).toEqual([true, true]);
  });

  it("does not ask piped input", async () => {
    const { parlour, going } = await withTwoGames();
    await parlour.type(CAT, "parlour stop", { ...MODERATOR, scripted: true });
    expect(await going()).toEqual([false, false]);
  });

  it("lists more games than a menu holds in pages that each fit a message", async () => {
    const parlour = await openParlour();
    const players = Array.from({ length: 31 }, (_, index) => `1844674407370955${1000 + index}`);
    for (const player of players) await parlour.type(player, "pinch start 3 2 0 1");
    const pages = [await ask(parlour)];
    while (pages.at(-1).labels.includes("Next page"))
      pages.push(await parlour.press(CAT, pages.at(-1), "Next page", MODERATOR));
    const listed = pages.flatMap(({ says }) => says.match(/(?<=<@)\d+/g));
    expect(listed.toSorted()).toEqual(players);
    expect(Math.max(...pages.map(({ text }) => longestForm(text)))).toBeLessThan(1900);
    await parlour.pick(CAT, pages.at(-1), "31. Pinch", MODERATOR);
    expect(await isGoing(parlour, listed.at(-1), "pinch")).toBe(false);
    expect((await stopAll(parlour, pages[0])).says).toContain("stopped 30 games");
  });

  it("resigns the moderator's own match, after a warning", async () => {
    const { parlour } = await withTwoGames();
    const question = await ask(parlour, ANN);
    expect(question.says).toContain("you resign it");
    expect((await stopAll(parlour, question, ANN)).says).toContain("resigned");
    expect(await stats(parlour, ANN)).toContain("rating 1338?\n0 won, 1 lost");
  });

  it("resigns their game against the computer, and records nothing for their challenge", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 open");
    expect((await stopAll(parlour, await ask(parlour, ANN), ANN)).says).not.toContain("resigned");
    await parlour.type(ANN, "connect4 computer easy me");
    await stopAll(parlour, await ask(parlour, ANN), ANN);
    expect(await stats(parlour, ANN)).toContain("0 won, 1 lost");
  });

  it("stops a tournament as one game, and resigns the moderator's game in it", async () => {
    const { parlour, play, latest, boards } = await hold("arena live", [ANN, BEN, CAT, DAN]);
    for (const player of [ANN, CAT]) await play(player, "44");
    await parlour.type(DAN, "guess start");
    const question = await ask(parlour, ANN);
    expect(question.options).toHaveLength(2);
    await parlour.pick(ANN, question, optionFor(question, "tournament"), MODERATOR);
    await latest();
    expect(await stats(parlour, BEN)).toContain("1 won, 0 lost");
    expect(await stats(parlour, CAT)).not.toMatch(/1 won|1 lost/);
    expect([await isGoing(parlour, CAT, "connect4"), await isGoing(parlour, DAN, "guess")]).toEqual([
      false,
      true,
    ]);
    expect(boards()).toHaveLength(2);
  });

  it("leaves a board that shows the position and says that it was stopped", async () => {
    const { ann, ben, cat, say, tap, restart } = await openIn();
    cat.permissions |= PERMISSIONS.manageMessages;
    const board = await startMatch(ann, ben);
    await tap(ann, board, "4");
    await restart();
    await tap(cat, await say(cat, "/parlour stop"), "Stop it");
    expect(board.text).not.toContain("to move");
    expect(board.text).toMatch(/Moves: 4.*A moderator stopped this game/s);
    expect(board.components).toEqual([]);
  });
});
