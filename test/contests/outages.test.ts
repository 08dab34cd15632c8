import { describe, expect, it } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, CAT } from "../support/parlour.js";
import { solveOnPar } from "../support/playing.js";
import { hold, victoryOf } from "./holding.js";
import { startRace } from "./racing.js";

/** Discord cannot be reached for that long, while the bot and its clock run on. */
async function loseDiscordFor(parlour, length) {
  const from = parlour.clock.uptime();
  Object.assign(parlour, { reachableSince: Number.POSITIVE_INFINITY, deliver: false });
  for (let part = 0; part < 4; part++) await parlour.pass(length / 4);
  const to = parlour.clock.uptime();
  Object.assign(parlour, { reachableSince: to, deliver: true, outages: [...parlour.outages, { from, to }] });
}

/** Lets time pass in steps, as it does for a bot whose timers fire. */
async function wait(parlour, length) {
  for (let passed = 0; passed < length; passed += 10 * SECOND) await parlour.pass(10 * SECOND);
}

const OUTAGES = [
  ["ends before the deadline", 2 * MINUTE],
  ["outlasts the deadline", HOUR],
];

describe.each(OUTAGES)("an outage that %s", (_, length) => {
  it("gives an arena the time back, and its game goes on", async () => {
    const { parlour, play, latest } = await hold("arena live 5");
    await play(ANN, "1212");
    await loseDiscordFor(parlour, length);
    await wait(parlour, 4.5 * MINUTE);
    expect((await latest()).labels).toContain("Join");
    await wait(parlour, MINUTE);
    expect((await latest()).labels).not.toContain("Join");

    await parlour.type(ANN, "connect4 drop 1");
    await parlour.type(BEN, "connect4 drop 2");
    expect((await parlour.type(ANN, "connect4 drop 1")).says).toContain("Moves: 1212121");
    expect((await latest()).says).toMatch(victoryOf(ANN));
  });

  it("gives a race the time back, on boards that were open and on those that were not", async () => {
    const { parlour, open, solve, latest } = await startRace([ANN, BEN, CAT]);
    const annsBoard = await solve(ANN, { short: 1 });
    await loseDiscordFor(parlour, length);
    await wait(parlour, 2.5 * MINUTE);
    expect((await solveOnPar(parlour, ANN, annsBoard)).says).toContain("Solved");
    expect((await open(BEN)).labels).toContain("Undo");
    expect((await latest()).says).toContain("The race ends");

    await wait(parlour, MINUTE);
    const { says } = await latest();
    expect(says).toContain(`<@${BEN}> · out of time\n<@${CAT}> · not started`);
    expect(says).toContain(`<@${ANN}> wins the race!`);
  });
});
