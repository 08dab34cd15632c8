import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/kit/time.js";
import { hold } from "../../contests/holding.js";
import { ANN, BEN, CAT, openParlour } from "../../support/parlour.js";
import { ELSEWHERE, FIRST_WINS } from "../../support/playing.js";

const DAILY_LIMIT = "Unrated: the same two players get 3 rated games a day";
const IF_ANN_WINS = `Unrated if <@${ANN}> wins`;
const RATING_MOVED = /rating \d+ → \d+/;

async function afterWinsBy(...winners) {
  const parlour = await openParlour();
  for (const winner of winners)
    await parlour.match(FIRST_WINS, { players: winner === ANN ? [ANN, BEN] : [BEN, ANN] });
  return parlour;
}

describe("a game that will be unrated says so", () => {
  it("on the challenge and on every board, if its size is the cause", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, "connect4 open 8x7");
    const first = await parlour.press(BEN, challenge, "Accept");
    for (const { says } of [challenge, first, await parlour.press(ANN, first, "4")])
      expect(says).toContain("Unrated: only the usual game");
  });

  it("when it is against the computer", async () => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, "connect4 computer easy")).says).toContain("Unrated");
  });

  it("on the challenge and on every board, once the two have had the day's three games", async () => {
    const parlour = await afterWinsBy(ANN, BEN, ANN);
    const challenge = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    const first = await parlour.press(BEN, challenge, "Accept");
    for (const { says } of [challenge, first, await parlour.press(ANN, first, "4")])
      expect(says).toContain(DAILY_LIMIT);
    expect((await parlour.match("", ELSEWHERE)).says).not.toContain("Unrated");
  });

  it.each([
    [BEN, true],
    [CAT, false],
  ])("once an open challenge shows who the opponent is (%s)", async (opponent, isUnrated) => {
    const parlour = await afterWinsBy(ANN, BEN, ANN);
    const challenge = await parlour.type(ANN, "connect4 open");
    expect(challenge.says).not.toContain("Unrated");
    expect((await parlour.press(opponent, challenge, "Accept")).says.includes(DAILY_LIMIT)).toBe(isUnrated);
  });

  it("by the calendar's day, though the bot was down for days", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 open");
    await parlour.restart(5 * DAY);
    for (const players of [
      [ANN, BEN],
      [BEN, ANN],
      [ANN, BEN],
    ])
      await parlour.match(FIRST_WINS, { players });
    expect((await parlour.match()).says).toContain(DAILY_LIMIT);
  });

  it("in a tournament", async () => {
    const { boardOf } = await hold("knockout", [ANN, BEN], await afterWinsBy(ANN, BEN, ANN));
    expect(boardOf(ANN).says).toContain(DAILY_LIMIT);
  });

  it("and stays unrated though it ends on a later day", async () => {
    const parlour = await afterWinsBy(ANN, BEN, ANN);
    await parlour.match("44", { terms: "slow" });
    await parlour.pass(DAY);
    const { says } = await parlour.type(ANN, "connect4 resign");
    expect(says).toContain(DAILY_LIMIT);
    expect(says).not.toMatch(RATING_MOVED);
  });

  it("when a game in another channel has taken the day's last place", async () => {
    const parlour = await afterWinsBy(ANN, BEN);
    const other = { channel: "501" };
    await parlour.match("44", { terms: "8x7", channel: "502" });
    expect((await parlour.match("44", other)).says).not.toContain("Unrated");
    expect((await parlour.match("44")).says).toContain(DAILY_LIMIT);
    expect((await parlour.type(ANN, "connect4 resign")).says).not.toMatch(RATING_MOVED);
    expect((await parlour.type(ANN, "connect4 resign", other)).says).toMatch(RATING_MOVED);
  });

  it.each([
    [BEN, false],
    [ANN, true],
  ])("if only a win by the player who leads would be unrated (%s resigns)", async (loser, isRated) => {
    const parlour = await afterWinsBy(ANN, ANN, ANN);
    await parlour.pass(DAY);
    expect((await parlour.match("44")).says).toContain(IF_ANN_WINS);
    const { says } = await parlour.type(loser, "connect4 resign");
    expect([RATING_MOVED.test(says), says.includes("Unrated")]).toEqual([isRated, !isRated]);
  });

  it("when a game in another channel could complete that lead", async () => {
    const parlour = await afterWinsBy(ANN, ANN);
    await parlour.pass(DAY);
    expect((await parlour.match("44", { channel: "501" })).says).not.toContain("Unrated");
    expect((await parlour.match("44")).says).toContain(IF_ANN_WINS);
  });
});
