import { Keyv } from "keyv";
import { describe, expect, it } from "vitest";
import { interceptedKeyv } from "../support/keyvs.js";
import { ANN, BEN, openParlour } from "../support/parlour.js";
import { openForTest } from "../support/stores.js";

const MOVES = "1212121";
const movesOn = (message) => /Moves: (\d+)/.exec(message?.says ?? "")?.[1] ?? "";
const isOver = (message) => message.says.includes("wins");

/** Plays on from whatever the players can see, and gives the last board that they were shown. */
async function play(parlour) {
  let shown = await parlour.type(ANN, "connect4 show");
  if (!shown.board) shown = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
  while (shown.board && !isOver(shown)) {
    const { length } = movesOn(shown);
    const [player, label] = shown.labels.includes("Accept")
      ? [BEN, "Accept"]
      : [[ANN, BEN][length % 2], MOVES[length]];
    const next = await parlour.press(player, shown, label);
    if (!next.board) break;
    shown = next;
  }
  return shown;
}

async function records(parlour) {
  const lines = [
    [ANN, "parlour stats"],
    [BEN, "parlour stats"],
    [ANN, "parlour top connect4"],
  ];
  return Promise.all(lines.map(async ([player, line]) => (await parlour.type(player, line)).says));
}

/** Plays the match until its write number `at` fails. After a crash every later call fails too. */
async function interrupted({ at, lands, isCrash }) {
  const map = new Map();
  let writes = Number.NEGATIVE_INFINITY;
  const keyv = interceptedKeyv(map, (verb, _, run) => {
    if (isCrash && writes > at) throw new Error("The process has gone.");
    if (verb === "get" || verb === "list" || writes++ !== at) return run();
    if (lands) run();
    throw new Error("The write failed.");
  });
  const parlour = await openParlour({ store: await openForTest(keyv) });
  writes = 0;
  const shown = await play(parlour);
  const count = writes;
  if (!isCrash) return { shown, count, parlour };
  await parlour.host.stop();
  return {
    shown,
    count,
    parlour: await openParlour({ store: await openForTest(new Keyv(map)), clock: parlour.clock }),
  };
}

describe("a rated match on a host's Keyv", () => {
  it.each([
    { isCrash: true, lands: true },
    { isCrash: true, lands: false },
    { isCrash: false, lands: true },
    { isCrash: false, lands: false },
  ])("ends with the right board and records, whichever write fails: %j", async (fault) => {
    const clean = await interrupted({ at: Number.POSITIVE_INFINITY });
    const expected = await records(clean.parlour);
    expect(movesOn(clean.shown)).toBe(MOVES);
    expect(expected).toEqual(
      [/1 won.*0 lost/s, /0 won.*1 lost/s, /\d{4}/].map((text) => expect.stringMatching(text)),
    );
    expect(clean.count).toBeGreaterThan(MOVES.length + 10);

    for (let at = 0; at < clean.count; at++) {
      const { shown, parlour } = await interrupted({ at, ...fault });
      expect(isOver(shown), `write ${at} was reported as saved`).toBe(false);
      const found = await parlour.type(ANN, "connect4 show");
      expect(movesOn(found).startsWith(movesOn(shown)), `write ${at} lost a move`).toBe(true);
      const last = await play(parlour);
      expect([movesOn(last), isOver(last), await records(parlour)], `write ${at}`).toEqual([
        MOVES,
        true,
        expected,
      ]);
      await parlour.host.stop();
    }
  });
});
