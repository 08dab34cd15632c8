import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { withContests } from "../src/commands/command.js";
import { games } from "../src/commands/index.js";
import { savedForm, savedSchema } from "../src/host/sessions/session.js";
import { revive } from "../src/host/sessions/session-rows.js";
import { DAY, SECOND } from "../src/kit/time.js";
import { keys, partsOf } from "../src/storage/keys.js";
import { Rows } from "../src/storage/rows.js";
import { StillClock } from "./support/discord/clock.js";
import { openParlour } from "./support/parlour.js";
import { describeContract } from "./support/stores.js";

const { savedAt, server, players, channels, rows } = JSON.parse(
  readFileSync(new URL("fixtures/v2/rows.json", import.meta.url), "utf8"),
);
const [ANN, BEN, CAT] = players;
const [HALL, SIDE, KNOCKOUT, ARENA, RACE] = channels.map((channel) => ({ channel, server }));

const kindsOf = (list) => [...new Set(list.map((key) => partsOf(key)[0]))].sort();
/** The first three stand only for the length of a copy or a commit, and the others came with format 3. */
const KINDS = Object.keys(keys).filter(
  (kind) =>
    ![
      "copying",
      "probe",
      "journal",
      "leases",
      "forgotten",
      "invitations",
      "pending",
      "reserve",
      "answered",
    ].includes(kind),
);
const SESSIONS = rows.filter(({ key }) => /^(session|daily):/.test(key));

it("format 2 has a fixture for every kind of row, every game and every contest", () => {
  expect(kindsOf(rows.map(({ key }) => key))).toEqual([...KINDS, "unreadable"].sort());
  expect(new Set(SESSIONS.map(({ value }) => value.game))).toEqual(
    new Set(withContests(games).map(({ game }) => game.name)),
  );
});

it("each of its sessions is read with no field dropped", () => {
  for (const { key, value } of SESSIONS)
    expect({ v: 2, ...savedForm(revive(games, key, savedSchema.parse(value))) }).toEqual(value);
});

/** The keys of the fixture's rows that have been loaded with every field as it was saved. */
function watchWholeReads() {
  const whole = [];
  const { load } = Rows.prototype;
  const watching = vi.spyOn(Rows.prototype, "load").mockImplementation(async function (key, schema) {
    const read = await load.call(this, key, schema);
    const saved = rows.find((row) => row.key === key)?.value;
    if (read && isDeepStrictEqual({ v: 2, ...(saved?.until && { until: saved.until }), ...read }, saved))
      whole.push(key);
    return read;
  });
  onTestFinished(() => watching.mockRestore());
  return whole;
}

describeContract("what format 2 saved", (stores) => {
  it("opens whole, and plays on", async () => {
    const parlour = await openParlour({ url: await stores.freshUrl(), clock: new StillClock(savedAt) });
    await parlour.restart();
    await parlour.store.transact(async (transaction) => {
      for (const { key, value, due } of rows)
        transaction.set(key, typeof value === "string" ? value : JSON.stringify(value), due);
    });
    const whole = watchWholeReads();
    await parlour.host.upgrade();
    parlour.host.start();
    const says = async (player, line, place = HALL) => (await parlour.type(player, line, place)).says;

    expect(await says(ANN, "parlour stats")).toMatch(/Daily streak: 1 day.*1662/s);
    expect(await says(BEN, "parlour top connect4")).toContain(`🥇 <@${ANN}>`);
    expect(await says(BEN, "parlour week")).toContain(`<@${ANN}>`);
    expect(await says(BEN, "parlour settings")).toMatch(/Digest: `here`.*Europe\/London.*`English`/s);
    expect(await says(CAT, "parlour me")).toMatch(/Asia\/Tokyo.*`English`.*`words`/s);
    const match = await parlour.type(ANN, "connect4 show", HALL);
    expect((await parlour.press(BEN, match, "6", HALL)).says).toContain("Moves: 4456");
    expect(await says(BEN, "pinch undo")).toContain("[3, 2, 0, 1]");
    expect(await says(ANN, "pinch start daily", SIDE)).toContain("1 move");
    expect(await says(CAT, "guess show")).toContain("liar");
    expect(await says(ANN, "guess higher", SIDE)).toContain("75");
    expect(await says(BEN, "connect4 accept", SIDE)).toContain("to move");
    expect(await says(ANN, "pinch race board", RACE)).toContain("1 move");
    expect(await says(BEN, "connect4 tournament show", ARENA)).toContain("Playing now");
    expect(await says(BEN, "connect4 tournament leave", KNOCKOUT)).toContain(`<@${ANN}> wins the tournament`);
    await parlour.pass(5 * SECOND);
    expect(parlour.announced).toContainEqual(
      expect.objectContaining({ says: expect.stringContaining("You open your eyes") }),
    );
    await says(ANN, "pinch quit", SIDE);
    await says(BEN, "parlour forget confirm");
    await parlour.pass(DAY);
    expect(parlour.posted).toHaveLength(1);

    // Those left out hold nothing but their presence, or a time that a minute makes stale.
    const holdingNothing = ["format", "news", "attempted", "pace"];
    expect(KINDS.filter((kind) => ![...kindsOf(whole), ...holdingNothing].includes(kind))).toEqual([]);
    expect(parlour.logged).toEqual([]);
  });
});
