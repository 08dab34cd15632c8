import { expect, it } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { hold, victoryOf } from "../contests/holding.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { playDaily } from "../support/playing.js";

const channel = (index) => ({ channel: `${8000 + index}` });
const REFUSAL = { private: true, board: false, says: expect.stringContaining("100 open games") };

async function withOpenGames(count, player = ANN) {
  const parlour = await openParlour();
  for (let index = 0; index < count; index++) {
    expect((await parlour.type(player, "pinch start 3 2 0 1", channel(index))).board).toBe(true);
    parlour.clock.skip(SECOND);
  }
  return parlour;
}

it("refuses a player's 101st open game, says where the idlest are, and takes it once one has ended", async () => {
  const parlour = await withOpenGames(100);
  await parlour.type(ANN, "pinch up 1", channel(0));
  for (const line of ["pinch start easy", "guess start", "connect4 computer easy", "connect4 open"])
    expect(await parlour.type(ANN, line)).toMatchObject(REFUSAL);
  expect((await parlour.type(ANN, "pinch start easy")).says).toMatch(
    /Finish or quit.*<#8001>, <#8002> and <#8003>/,
  );
  expect((await parlour.type(BEN, "pinch start easy")).board).toBe(true);
  await parlour.type(ANN, "pinch quit", channel(1));
  expect((await parlour.type(ANN, "pinch start easy")).board).toBe(true);
});

it("refuses to let them join another player's game, which is left as it was", async () => {
  const parlour = await withOpenGames(100);
  const challenge = await parlour.type(BEN, `connect4 challenge <@${ANN}>`);
  await parlour.type(BEN, "guess start 1 to 1000000");
  expect(await parlour.press(ANN, challenge, "Accept")).toMatchObject(REFUSAL);
  expect(await parlour.type(ANN, "guess 500000")).toMatchObject(REFUSAL);
  await parlour.type(ANN, "pinch quit", channel(0));
  expect((await parlour.press(ANN, challenge, "Accept")).says).toContain("to move");
});

it("still lets them replace a game, and play the daily and a tournament", async () => {
  const parlour = await withOpenGames(100);
  expect((await parlour.type(ANN, "pinch start easy", channel(5))).board).toBe(true);
  expect((await playDaily(parlour, ANN)).says).toContain("+10 points");
  const { win } = await hold("knockout", [BEN, ANN], parlour);
  await win(ANN);
  expect((await win(ANN)).says).toMatch(victoryOf(ANN));
});

it("counts neither invitations, nor a daily, nor a game whose row was damaged", async () => {
  const parlour = await withOpenGames(98);
  for (const challenger of ["2001", "2002", "2003"])
    expect((await parlour.type(challenger, `connect4 challenge <@${ANN}>`)).board).toBe(true);
  await parlour.type(ANN, "pinch start daily");
  await parlour.type(ANN, "pinch start 77 0", channel(98));
  await parlour.type(ANN, "guess start");
  await parlour.write(await parlour.keyWith("[77,0]"), "damaged");
  expect((await parlour.type(ANN, "pinch start easy", channel(99))).board).toBe(true);
  expect(await parlour.type(ANN, "pinch start easy", channel(100))).toMatchObject(REFUSAL);
});

it("forgets a player who is at the limit in every one of their games", async () => {
  const who = "100100100100100100";
  const parlour = await withOpenGames(100, who);
  await parlour.type(BEN, `connect4 challenge <@${who}>`);
  await parlour.press(who, await parlour.type(who, "parlour forget"), "Forget me");
  expect(JSON.stringify(await parlour.rows())).not.toContain(who);
});
