import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { games } from "../src/commands/index.js";
import { readCustomId } from "../src/discord/button.js";
import { memberSchema, playerSchema, topSchema } from "../src/host/records/formats.js";
import { keys } from "../src/host/rows.js";
import { readSession, savedForm } from "../src/host/session.js";
import { SECOND } from "../src/kit/time.js";
import { StillClock } from "./support/discord/clock.js";
import { openParlour } from "./support/parlour.js";
import { describeStores } from "./support/stores.js";

const ROWS = JSON.parse(readFileSync(new URL("fixtures/v1/rows.json", import.meta.url), "utf8"));
const SAVED_AT = Date.UTC(2026, 11, 25, 12);
const [A, B, C] = ["100000000000000001", "100000000000000002", "100000000000000003"];
const at = (channel) => ({ channel: `20000000000000000${channel}`, server: "300000000000000001" });

const kindOf = (key) => key.split(":")[0];
const SESSIONS = Object.values(ROWS).flatMap(({ sessions = [] }) => sessions);

describe("format version 1", () => {
  it("has a fixture for every kind of row and every game", () => {
    const stored = Object.keys(keys).filter((kind) => kind !== "server");
    expect(new Set(Object.keys(ROWS).map(kindOf))).toEqual(new Set(stored));
    expect(new Set(SESSIONS.map(({ game }) => game))).toEqual(new Set(games.map(({ game }) => game.name)));
  });

  it("is read whole, with no field dropped", () => {
    for (const session of SESSIONS) expect(savedForm(readSession(session))).toEqual(session);
    const schemas = { member: memberSchema, player: playerSchema, top: topSchema };
    for (const [key, row] of Object.entries(ROWS).filter(([each]) => kindOf(each) in schemas)) {
      expect({ v: 1, ...schemas[kindOf(key)].parse(row) }).toEqual(row);
    }
  });
});

describeStores("what format version 1 saved", (stores) => {
  async function restored() {
    const parlour = await openParlour({ url: await stores.freshUrl(), clock: new StillClock(SAVED_AT) });
    for (const [key, row] of Object.entries(ROWS)) await parlour.write(key, JSON.stringify(row));
    return parlour;
  }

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
      [3, B, "connect4 hint", "column"],
      [3, B, "climb show", "0 moves · par 29"],
      [3, A, "pinch show", "Practice"],
      [3, A, "guess show", "lie"],
      [4, A, "guess higher", "88"],
    ];
    for (const [channel, player, line, expected] of turns) {
      expect((await parlour.final(parlour.type(player, line, at(channel)))).says, line).toContain(expected);
    }
    await parlour.restart(9 * SECOND);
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
