import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { withContests } from "../src/commands/command.js";
import { games } from "../src/commands/index.js";
import { scoreIn } from "../src/community/records/leaderboard.js";
import { DAY, dayOf, SECOND } from "../src/kit/time.js";
import { parseAddress } from "../src/storage/address.js";
import { copyStore } from "../src/storage/copy.js";
import { keys, partsOf } from "../src/storage/keys.js";
import { StillClock } from "./support/discord/clock.js";
import {
  answerTo,
  asSavedBefore,
  holdsSession,
  kindsOf,
  openOn,
  readFixture,
  readSession,
  sessionAsBefore,
  watchWholeReads,
} from "./support/formats.js";
import { openParlour } from "./support/parlour.js";
import { playDaily } from "./support/playing.js";
import { describeContract, openForTest } from "./support/stores.js";

const FIXTURE = readFixture("v2/rows");
const { savedAt, server, players, channels, rows } = FIXTURE;
const [ANN, BEN, CAT] = players;
const [HALL, SIDE, KNOCKOUT, ARENA, RACE] = channels.map((channel) => ({ channel, server }));

/** The first three stand only for the length of a copy or a commit, and the others came with format 3. */
const KINDS = Object.keys(keys).filter(
  (kind) =>
    ![
      "copying",
      "name",
      "history",
      "alias",
      "probe",
      "journal",
      "leases",
      "forgotten",
      "invitations",
      "pending",
      "overflow",
      "answered",
    ].includes(kind),
);
const SESSIONS = rows.filter(({ key }) => holdsSession(key));

it("format 2 has a fixture for every kind of row, every game and every contest", () => {
  expect(kindsOf(rows.map(({ key }) => key))).toEqual([...KINDS, "unreadable"].sort());
  expect(new Set(SESSIONS.map(({ value }) => value.game))).toEqual(
    new Set(withContests(games).map(({ game }) => game.name)),
  );
});

describe.each(SESSIONS)("its session $value.id of $value.game", ({ key, value }) => {
  it("is read with no field dropped", () => {
    expect({ v: 2, ...asSavedBefore(readSession(key, JSON.stringify(value))) }).toEqual(value);
  });

  it("is not upgraded a second time once it has been saved again", () => {
    const upgraded = readSession(key, JSON.stringify(value));
    expect(readSession(key, JSON.stringify({ v: 3, ...upgraded }))).toEqual(upgraded);
  });
});

const PRESSES = readFixture("v2/presses").map((press) => {
  // A race runs to its end once it has started, so its Call off button is refused.
  if (press.line === "pinch race cancel") return { ...press, answer: "message" };
  // The Hint button of a daily asks first.
  const isDaily = rows.some(({ key }) => key.startsWith("daily:") && key.endsWith(press.stamp?.session));
  return isDaily && press.line.endsWith(" hint") ? { ...press, answer: "message with buttons" } : press;
});

it.each(PRESSES)("`$line` on its board $stamp.session is answered as before", async (press) => {
  const parlour = await openOn(FIXTURE);
  const { answer, says } = await answerTo(parlour, press);
  expect([answer, parlour.logged], says).toEqual([press.answer, []]);
});

describe("a session that nobody has played in since the upgrade", () => {
  const MATCH = `<@${ANN}> v <@${BEN}>`;
  const withoutDiscs = (says) => says.replace(/[🔴🟡] /gu, "");

  /** Every session must still open, whether it was left as it was or has been saved again. */
  async function expectAllToOpen(parlour) {
    for (const [key, row] of Object.entries(await parlour.rows()))
      if (holdsSession(key)) expect(() => readSession(key, row), key).not.toThrow();
    expect(parlour.logged).toEqual([]);
  }

  it("is listed and watched", async () => {
    const parlour = await openOn(FIXTURE);
    expect(withoutDiscs((await parlour.type(CAT, "connect4 games", HALL)).says)).toContain(MATCH);
    expect((await parlour.type(CAT, `connect4 show <@${ANN}>`, HALL)).says).toContain("445");
    await expectAllToOpen(parlour);
  });

  it("keeps the deadline of its turn", async () => {
    const parlour = await openOn(FIXTURE);
    const { deadline } = SESSIONS.find(({ value }) => value.state.pace === "slow").value.state.clock;
    expect((await parlour.type(ANN, "connect4 show", HALL)).says).toContain(`<t:${deadline / SECOND}:`);
  });

  it("is followed by its race and its tournament, which start no game twice", async () => {
    const parlour = await openOn(FIXTURE);
    parlour.host.start();
    for (const place of [KNOCKOUT, ARENA]) await parlour.type(CAT, "connect4 tournament show", place);
    await parlour.type(CAT, "connect4 tournament join", ARENA);
    for (let round = 0; round < 3; round++) await parlour.pass(2 * SECOND);
    expect((await parlour.type(CAT, "pinch race show", RACE)).says).toMatch(RegExp(`<@${ANN}>.*1 move`));
    expect((await parlour.type(BEN, "pinch race board", RACE)).says).toContain("[1, 3, 3, -1, -4]");
    expect(parlour.announced.filter(({ of }) => of?.game === "connect4")).toEqual([]);
    await expectAllToOpen(parlour);
  });

  it.each(players)("opens after the player %s has been forgotten", async (player) => {
    const parlour = await openOn(FIXTURE);
    parlour.host.start();
    await parlour.type(player, "parlour forget confirm", HALL);
    await parlour.pass(2 * SECOND);
    expect(JSON.stringify(await parlour.rows())).not.toContain(player);
    await expectAllToOpen(parlour);
  });

  it("plays on in a copy of its store", async () => {
    const folder = mkdtempSync(join(tmpdir(), "parlour-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [from, to] = ["from", "to"].map((name) => `sqlite://${join(folder, name)}`);
    const source = await openOn(FIXTURE, from);
    await source.host.stop();
    await source.store.transact(async (transaction) => transaction.delete(keys.leases()));
    await source.store.close();
    await copyStore(parseAddress(from), parseAddress(to), () => {});
    const parlour = await openParlour({ store: await openForTest(to), clock: new StillClock(savedAt) });
    const match = await parlour.type(ANN, "connect4 show", HALL);
    expect((await parlour.press(BEN, match, "6", HALL)).says).toContain("Moves: 4456");
    await expectAllToOpen(parlour);
  });
});

it("a daily that a hint of version 2.0 gave away before it was begun counts as hinted", async () => {
  const { value: player, ...row } = rows.find(({ key }) => key === keys.player(BEN));
  const pinch = { ...player.dailies.pinch, revealed: [dayOf(savedAt)] };
  const revealed = { ...row, value: { ...player, dailies: { ...player.dailies, pinch } } };
  const parlour = await openOn({ savedAt, rows: [...rows, revealed] });
  expect((await playDaily(parlour, BEN, SIDE)).says).toContain("+3 points");
});

function undoMigration(key, value) {
  if (holdsSession(key)) return sessionAsBefore(value);
  if (partsOf(key)[0] === "top") {
    const entries = value.entries.map(({ figure, ...entry }) => {
      const { score, provisional } = scoreIn({ figure });
      return { ...entry, score, provisional: provisional || undefined };
    });
    return { entries };
  }
  if (partsOf(key)[0] !== "board") return value;
  const viewers = Object.entries(value.viewers);
  return {
    ...value.main,
    leftBehind: viewers.flatMap(([player, { needsLink }]) => (needsLink ? player : [])),
    readers: Object.fromEntries(viewers.map(([player, { webhook }]) => [player, webhook])),
  };
}

describeContract("what format 2 saved", (stores) => {
  it("opens whole, and plays on", async () => {
    const parlour = await openOn(FIXTURE, await stores.freshUrl());
    const whole = watchWholeReads(FIXTURE, undoMigration);
    await parlour.host.upgrade();
    parlour.host.start();
    const says = async (player, line, place = HALL) => (await parlour.type(player, line, place)).says;

    expect(await says(ANN, "parlour stats")).toMatch(/Daily streak: 1 day.*1662/s);
    expect(await says(BEN, "parlour top connect4")).toContain(`🥇 <@${ANN}>`);
    expect(await says(BEN, "parlour week")).toContain(`<@${ANN}>`);
    expect(await says(BEN, "parlour settings")).toMatch(/Digest:\*\* `here`.*Europe\/London.*`English`/s);
    expect(await says(CAT, "parlour me")).toMatch(/Asia\/Tokyo.*`English`.*`words`/s);
    const match = await parlour.type(ANN, "connect4 show", HALL);
    expect((await parlour.press(BEN, match, "6", HALL)).says).toContain("Moves: 4456");
    expect(await says(BEN, "pinch undo")).toContain("[3, 2, 0, 1]");
    expect(await says(ANN, "pinch start daily", SIDE)).toMatch(/\[5, 3, 2, 1, -5\].*1 move/s);
    expect(await says(CAT, "guess show")).toContain("liar");
    expect(await says(ANN, "guess higher", SIDE)).toContain("75");
    expect(await says(BEN, "connect4 accept", SIDE)).toContain("to move");
    expect(await says(ANN, "pinch race board", RACE)).toContain("1 move");
    expect(await says(BEN, "connect4 tournament show", ARENA)).toMatch(/points?.*New games stop/s);
    expect(await says(BEN, "connect4 tournament leave", KNOCKOUT)).toContain(`<@${ANN}> wins the tournament`);
    await parlour.pass(5 * SECOND);
    expect(parlour.announced).toContainEqual(
      expect.objectContaining({ says: expect.stringContaining("You open your eyes") }),
    );
    await says(ANN, "pinch quit", { ...SIDE, scripted: true });
    await says(BEN, "parlour forget confirm");
    await parlour.pass(DAY);
    expect(parlour.posted).toHaveLength(1);

    // Those left out hold nothing but their presence, or a time that a minute makes stale.
    const holdingNothing = ["format", "news", "attempted", "pace"];
    expect(KINDS.filter((kind) => ![...kindsOf(whole), ...holdingNothing].includes(kind))).toEqual([]);
    expect(parlour.logged).toEqual([]);
  });
});
