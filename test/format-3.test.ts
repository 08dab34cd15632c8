import { expect, it } from "vitest";
import { withContests } from "../src/commands/command.js";
import { games } from "../src/commands/index.js";
import { DAY, SECOND } from "../src/kit/time.js";
import { keys } from "../src/storage/keys.js";
import {
  holdsSession,
  kindsOf,
  openOn,
  readFixture,
  readSession,
  watchWholeReads,
} from "./support/formats.js";
import { describeContract } from "./support/stores.js";

const FIXTURE = readFixture("v3/rows");
const { server, players, channels, rows } = FIXTURE;
const [ANN, BEN, CAT] = players;
const [HALL, SIDE, KNOCKOUT, ARENA, RACE, LOBBIES] = channels.map((channel) => ({ channel, server }));

/** The kinds that are left out exist only during a copy or a commit. */
const KINDS = Object.keys(keys).filter((kind) => !["copying", "probe", "journal"].includes(kind));
const SESSIONS = rows.filter(({ key }) => holdsSession(key));

it("format 3 has a fixture for every kind of row, every game and every contest", () => {
  expect(kindsOf(rows.map(({ key }) => key))).toEqual([...KINDS, "unreadable"].sort());
  expect(new Set(SESSIONS.map(({ value }) => value.game))).toEqual(
    new Set(withContests(games).map(({ game }) => game.name)),
  );
});

it.each(SESSIONS)("its session $value.id of $value.game is read with no field dropped", ({ key, value }) => {
  expect({ v: 3, ...readSession(key, JSON.stringify(value)) }).toEqual(value);
});

describeContract("what format 3 saved", (stores) => {
  it("opens whole, and plays on", async () => {
    const whole = watchWholeReads(FIXTURE);
    const parlour = await openOn(FIXTURE, await stores.freshUrl());
    await parlour.host.upgrade();
    parlour.host.start();
    const says = async (player, line, place = HALL) => (await parlour.type(player, line, place)).says;

    expect(await says(ANN, "parlour stats")).toMatch(/Daily streak: 1 day.*1662/s);
    expect(await says(BEN, "parlour top connect4")).toContain("🥇 ann");
    expect(await says(BEN, "parlour week")).toContain(" ann ");
    expect(await says(BEN, "parlour settings")).toMatch(/Digest:\*\* `here`.*Europe\/London.*`English`/s);
    expect(await says(CAT, "parlour me")).toMatch(/Asia\/Tokyo.*`English`.*`words`/s);
    const match = await parlour.type(ANN, "connect4 show", HALL);
    expect((await parlour.press(BEN, match, "6", HALL)).says).toContain("Moves: 4456");
    expect(await says(BEN, "pinch undo")).toContain("[3, 2, 0, 1]");
    expect(await says(ANN, "pinch start daily", SIDE)).toContain("1 move");
    expect(await says(BEN, "connect4 puzzle daily")).toContain("daily 2030-01-17");
    expect(await says(CAT, "climb start daily")).toContain("0 moves");
    expect(await says(CAT, "connect4 drop 4")).toContain("olumn 4");
    expect(await says(ANN, "climb down")).toContain("The Root");
    expect(await says(CAT, "guess show")).toContain("liar");
    expect(await says(ANN, "guess higher", SIDE)).toContain("75");
    expect(await says(BEN, "connect4 accept", SIDE)).toContain("to move");
    expect(await says(ANN, "pinch race board", RACE)).toContain("1 move");
    expect(await says(ANN, "connect4 drop 4", ARENA)).toContain("Moves: 4");
    expect(await says(BEN, "connect4 tournament show", ARENA)).toMatch(/points?.*New games stop/s);
    expect(await says(BEN, "connect4 tournament leave", KNOCKOUT)).toContain("no champion");
    for (const contest of ["connect4 tournament", "pinch race"])
      expect(await says(BEN, `${contest} join`, LOBBIES)).toContain("2 players");
    expect(await says(CAT, "connect4 cancel", LOBBIES)).toContain("cancelled");
    await parlour.pass(5 * SECOND);
    expect(parlour.announced).toContainEqual(
      expect.objectContaining({ says: expect.stringContaining("You open your eyes") }),
    );
    expect(await says(CAT, "parlour week")).toContain("#1 ben");
    expect(await says(ANN, "connect4 history")).toMatch(/Won.*ben/);
    await says(BEN, `connect4 challenge <@${ANN}>`, RACE);
    await says(ANN, "pinch quit", { ...SIDE, scripted: true });
    const { value: overflow } = rows.find(({ key }) => key.startsWith("overflow:"));
    for (const player of [BEN, overflow.entries[0].player]) await says(player, "parlour forget confirm");
    await parlour.pass(DAY);
    expect(parlour.posted).toHaveLength(1);

    // Those left out hold nothing but their presence, or a value that is stale within minutes.
    const holdingNothing = ["format", "news", "attempted", "answered", "pace", "forgotten"];
    expect(KINDS.filter((kind) => ![...kindsOf(whole), ...holdingNothing].includes(kind))).toEqual([]);
    expect(parlour.logged).toEqual([]);
  });
});
