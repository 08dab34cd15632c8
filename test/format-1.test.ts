import { describe, expect, it } from "vitest";
import { games } from "../src/commands/index.js";
import { readCustomId } from "../src/discord/button.js";
import { SECOND } from "../src/kit/time.js";
import { FROM_FORMAT_1 } from "../src/storage/migrations.js";
import { StoreError } from "../src/storage/store.js";
import { answerTo, asSavedBefore, holdsSession, openOn, readFixture } from "./support/formats.js";
import { openParlour } from "./support/parlour.js";
import { describeContract, openForTest, watched } from "./support/stores.js";

const ROWS = readFixture("v1/rows");
const SAVED_AT = Date.UTC(2026, 11, 25, 12);
const [A, B, C] = ["100000000000000001", "100000000000000002", "100000000000000003"];
const at = (channel) => ({ channel: `20000000000000000${channel}`, server: "300000000000000001" });

const kindOf = (key) => key.split(":")[0];
const SESSIONS = Object.values(ROWS).flatMap(({ sessions = [] }) => sessions);

it("format 1 has a fixture for every kind of row and every game", () => {
  expect(new Set(Object.keys(ROWS).map(kindOf))).toEqual(new Set(Object.keys(FROM_FORMAT_1)));
  expect(new Set(SESSIONS.map(({ game }) => game))).toEqual(new Set(games.map(({ game }) => game.name)));
});

const saved = (url, rows = ROWS) =>
  openOn({ savedAt: SAVED_AT, rows: Object.entries(rows).map(([key, value]) => ({ key, value })) }, url);

describe("an upgrade from format 1", () => {
  it.each(readFixture("v1/presses"))("answers `$line` on $stamp.session as before", async (press) => {
    const parlour = await saved();
    await parlour.host.upgrade();
    const { answer, says } = await answerTo(parlour, press);
    // An adventure from version 1.0 shows its whole tree, so meditating in it only shows the board.
    const isErrands = SESSIONS.find(({ id }) => id === press.stamp?.session)?.state.mode === "adventure";
    const usual = isErrands && press.line.startsWith("climb meditate") ? "board" : press.answer;
    // The Hint button of a daily that counts asks first.
    const asks = press.line.endsWith(" hint") && ["9v1mrzzv", "rbasnuup"].includes(press.stamp?.session);
    const expected = asks ? "message with buttons" : usual;
    expect([answer, parlour.logged], says).toEqual([expected, []]);
  });

  it("turns the labels of modes and bests into ids, and they read as before", async () => {
    const tally = (bests) => ({ won: 1, lost: 0, drawn: 0, streak: 1, longestStreak: 1, bests });
    const record = (tallies) => ({ tallies, points: 0 });
    const parlour = await saved(undefined, {
      [`member:70:${A}`]: {
        v: 1,
        games: {
          pinch: record({ "": tally({ "fewest moves over par": 2 }) }),
          guess: record({ Liar: tally({ "fewest tries": 9 }) }),
          connect4: record({
            Puzzles: tally({}),
            "Against the computer": tally({ "fewest discs to beat hard": 11 }),
          }),
        },
      },
    });
    await parlour.type(A, "pinch start 2 1");
    await parlour.type(A, "pinch down 1");
    expect((await parlour.rows())[`member:70:${A}`]).not.toMatch(/fewest|Liar|Puzzles|Against/);
    expect((await parlour.type(A, "parlour stats")).says).toMatch(
      /fewest moves over par: 2.*Against the computer: 1 won.*fewest discs to beat hard: 11.*Puzzles: 1 won.*Liar: 1 won.*fewest tries: 9/s,
    );
  });

  it("sets aside only the session that is corrupt, leaves a newer row, and lets forget find what was set aside before", async () => {
    const [match, ...others] = ROWS[`channel:${at(2).channel}`].sessions;
    const parlour = await saved(undefined, {
      [`channel:${at(2).channel}`]: { v: 1, sessions: [{ ...match, state: { moves: 9 } }, ...others] },
      "channel:9": { v: 4 },
      "unreadable:channel:8:1": { members: [C] },
    });
    await parlour.host.upgrade();
    expect(await parlour.keyWith('"moves":9')).toMatch(/^unreadable:channel:/);
    expect((await parlour.type(A, "pinch undo", at(2))).says).toContain("[3, 2, 0, 1]");
    await parlour.type(C, "parlour forget confirm");
    expect(await parlour.rows()).toMatchObject({
      "channel:9": '{"v":4}',
      "unreadable:channel:8:1": '{"members":["someone"]}',
    });
  });
});

describeContract("what format 1 saved", (stores) => {
  async function restored() {
    const parlour = await saved(await stores.freshUrl());
    await parlour.host.upgrade();
    return parlour;
  }

  async function sessionsIn(parlour) {
    const rows = Object.entries(await parlour.rows()).filter(([key]) => holdsSession(key));
    return rows.map(([, row]) => JSON.parse(row)).sort((a, b) => a.id.localeCompare(b.id));
  }

  it("is read whole, with no field dropped", async () => {
    const before = SESSIONS.toSorted((a, b) => a.id.localeCompare(b.id));
    const emphasised = (_, span) =>
      ["strong", "faint"].includes(span?.kind) ? { ...span, text: [span.text] } : span;
    const after = (await sessionsIn(await restored())).map(asSavedBefore);
    expect(after).toMatchObject(JSON.parse(JSON.stringify(before), emphasised));
  });

  it("loses nothing to an upgrade that is cut short, or made by two processes at once", async () => {
    const url = await stores.freshUrl();
    const parlour = await saved(url);
    const real = await openForTest(url);
    let commits = Number.NEGATIVE_INFINITY;
    const transact = (body) =>
      ++commits > 2 ? Promise.reject(new StoreError("killed", "unknown")) : real.transact(body);
    const dying = await openParlour({
      store: { ...watched(real), transact, healthy: async () => false },
      clock: parlour.clock,
    });
    await dying.restart();
    commits = 0;
    await expect(dying.host.upgrade()).rejects.toThrow("killed");
    const other = await openParlour({ url, clock: parlour.clock });
    await Promise.all([parlour.host.upgrade(), other.host.upgrade()]);
    expect(await sessionsIn(parlour)).toEqual(await sessionsIn(await restored()));
    expect(Object.keys(await parlour.rows()).filter((key) => /^(channel|finished):/.test(key))).toEqual([]);
  });

  it("opens but for the rows on a bad disk, which the next start tries again", async () => {
    const parlour = await saved(await stores.freshUrl());
    async function* scan() {
      for await (const row of parlour.store.scan()) if (!row[0].endsWith(at(3).channel)) yield row;
      throw new StoreError("malformed", "unsaved");
    }
    const damaged = await openParlour({ store: { ...watched(parlour.store), scan }, clock: parlour.clock });
    await damaged.host.upgrade();
    expect((await damaged.type(A, "connect4 show", at(2))).says).toContain("Moves: 4453");
    expect((await damaged.type(A, "connect4 show", at(3))).board).toBe(false);
    await parlour.host.upgrade();
    expect((await parlour.type(A, "connect4 show", at(3))).says).toContain("Moves: 444");
  });

  it("has a daily in progress follow its player", async () => {
    const parlour = await restored();
    expect((await parlour.type(B, "connect4 puzzle daily")).stamp).toEqual({
      session: "rbasnuup",
      revision: 0,
    });
  });

  it("plays on", async () => {
    const parlour = await restored();
    const turns = [
      [1, A, "connect4 show", "1500 → 1662"],
      [1, A, "parlour share", "already shared"],
      [1, B, "guess show", "YOU WIN"],
      [1, C, "climb show", "Won in"],
      [1, A, "parlour stats", "Daily streak: 1 day"],
      [1, B, "parlour top connect4", `<@${A}> · 1662`],
      [2, A, "connect4 drop 8", "Moves: 44538"],
      [2, C, "connect4 resign", "cancelled"],
      [2, A, "pinch undo", "[3, 2, 0, 1]"],
      [2, B, "guess 1", "14 tries"],
      [2, A, "climb hint", "Next: `"],
      [3, A, "connect4 show", "Moves: 444"],
      [3, B, "connect4 hint", "Take a hint?"],
      [3, B, "climb show", "0 moves · par 29"],
      [3, A, "pinch show", "Practice"],
      [3, A, "guess show", "lie"],
      [4, A, "guess higher", "88"],
    ];
    for (const [channel, player, line, expected] of turns) {
      expect((await parlour.final(parlour.type(player, line, at(channel)))).says, line).toContain(expected);
    }
    await parlour.passUnattended(9 * SECOND);
    expect((await parlour.type(A, "climb left", at(4))).says).toMatch(/You open your eyes.*You see a leaf/s);
    expect(parlour.logged).toEqual([]);
  });

  it("answers its buttons", async () => {
    const parlour = await restored();
    const { id, revision } = SESSIONS.find(({ state }) => state.moves === "4453");
    const { line, stamp } = readCustomId(`1:${id}:${revision}:connect4 drop 1`);
    expect((await parlour.type(A, line, { ...at(2), press: { stamp } })).says).toContain("Moves: 44531");
  });
});
