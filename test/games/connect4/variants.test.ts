import { describe, expect, it, onTestFinished } from "vitest";
import { connect4Game } from "../../../src/games/connect4/game.js";
import { isStandard, LARGEST, LINES, SEATS, SMALLEST } from "../../../src/games/connect4/position.js";
import { inWords } from "../../../src/kit/in-words.js";
import { seeded } from "../../../src/kit/random.js";
import { MINUTE } from "../../../src/kit/time.js";
import { createTestChannel } from "../../../src/library/testing.js";
import { markdown } from "../../support/english.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../../support/parlour.js";

const NAMES = ["ann", "ben", "cat", "dan"];

/** Tries every cell and direction, and shares no code with the game. */
function hasLine(grid, owner, line) {
  const steps = [...Array(line).keys()];
  return grid.some((slot, x) =>
    slot.some((_, y) =>
      [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ].some(([dx, dy]) => steps.every((step) => grid[x + dx * step]?.[y + dy * step] === owner)),
    ),
  );
}

/** Plays at random, with players dropping out now and then, and checks every turn and the result. */
function playChecked(variant, random) {
  let playing = NAMES.slice(0, variant.seats);
  let state = connect4Game.setup(playing, variant, 0, 0);
  const grid = Array.from({ length: variant.columns }, () => []);
  for (;;) {
    const [mover] = playing;
    expect(connect4Game.status(state).toMove).toBe(mover);
    if (playing.length > 2 && random.int(0, 40) === 0) {
      const leaver = random.pick(playing);
      playing = playing.filter((each) => each !== leaver);
      state = connect4Game.schema.parse(connect4Game.leave(state, leaver));
      continue;
    }
    const column = random.pick([...grid.keys()].filter((each) => grid[each].length < variant.rows));
    grid[column].push(mover);
    state = connect4Game.step(state, { kind: "drop", column: column + 1 }, { player: mover }).state;
    playing = [...playing.slice(1), mover];
    const isWon = hasLine(grid, mover, variant.line);
    if (!isWon && grid.flat().length < variant.columns * variant.rows) continue;
    const ranking = isWon ? [[mover], playing.slice(0, -1).sort()] : [playing.toSorted()];
    expect(connect4Game.status(state).ranking).toEqual(ranking);
    return isWon;
  }
}

it.each(SEATS.flatMap((seats) => LINES.map((line) => [seats, line])))(
  "%i players and a line of %i agree with a brute-force check on every size",
  (seats, line) => {
    const random = seeded("variants", seats, line);
    const results = [];
    for (let columns = SMALLEST.columns; columns <= LARGEST.columns; columns++)
      for (let rows = SMALLEST.rows; rows <= LARGEST.rows; rows++) {
        const variant = { columns, rows, line, seats };
        expect(isStandard(variant)).toBe(`${[columns, rows, line, seats]}` === "7,6,4,2");
        for (let game = 0; game < 4; game++) results.push(playChecked(variant, random));
      }
    expect(results).toContain(true);
  },
);

async function start(seats, terms = "") {
  const channel = await createTestChannel({ games: ["connect4"] });
  onTestFinished(() => channel.close());
  const lobby = await channel.type("ann", `/connect4 open players:${seats} ${terms}`);
  expect(lobby.buttons).not.toContain("Start");
  for (const name of NAMES.slice(1, seats)) await channel.press(name, seats > 2 ? "Join" : "Accept");
  async function drop(columns, players = NAMES.slice(0, seats)) {
    for (const [index, column] of [...columns].entries())
      await channel.press(players[index % players.length], column);
    return channel.see("eve");
  }
  return { channel, drop };
}

describe("three or four players", () => {
  it("take turns until one has a line, and the rematch rotates them", async () => {
    const { channel, drop } = await start(3);
    const { text, buttons } = await drop("1231231231");
    expect(text).toContain("O X S . .");
    expect(text).toContain("@ann wins");
    expect(buttons).toEqual(["Rematch"]);
    await channel.press("ann", "Rematch");
    await channel.press("ben", "Accept");
    expect((await channel.press("cat", "Accept")).text).toContain("@ben to move");
  });

  it("play on when one resigns, is forgotten or runs out of time, and the last one left wins", async () => {
    const { channel, drop } = await start(4);
    await drop("12341");
    await channel.type("ben", "/connect4 resign");
    expect(channel.see("eve").text).toMatch(/O X S V.*@ann played column 1.*@cat to move/s);
    expect((await channel.type("ben", "/connect4 drop 1")).private).toBe(true);
    await channel.type("dan", "/parlour forget");
    await channel.press("dan", "Forget me");
    await channel.type("cat", "/connect4 drop 5");
    const { text } = await channel.type("ann", "/connect4 show");
    expect(text).toMatch(/O X S V S.*@ann to move/s);
    expect(text).not.toContain("dan");
    await channel.advance(11 * MINUTE);
    expect((await channel.type("cat", "/connect4 show")).text).toMatch(/@cat wins.*@ann ran out of time/s);
  });

  it("skip a player whose time ran out", async () => {
    const { channel, drop } = await start(3);
    await drop("123");
    await channel.advance(11 * MINUTE);
    expect((await channel.type("ben", "/connect4 drop 4")).text).toMatch(/O X S X.*@cat to move/s);
  });

  it("draw on a full board, except for one who left", async () => {
    const { channel, drop } = await start(3, "size:4x4");
    await channel.type("cat", "/connect4 resign");
    expect((await drop("1212212134344343", ["ann", "ben"])).text).toContain("it's a draw");
    expect((await channel.type("ann", "/parlour stats")).text).toContain("1 drawn");
    expect((await channel.type("cat", "/parlour stats")).text).toContain("1 lost");
  });

  it("cannot agree to a draw", async () => {
    const { channel } = await start(3);
    expect((await channel.type("ann", "/connect4 draw")).text).toContain("a game for two players");
  });

  it("are named by colour in words", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 challenge <@${BEN}> <@${CAT}> line 3`);
    for (const player of [BEN, CAT]) await parlour.type(player, "connect4 accept");
    for (const [index, column] of [..."12345367"].entries())
      await parlour.type([ANN, BEN, CAT][index % 3], `connect4 drop ${column}`);
    await parlour.type(CAT, "connect4 drop 3");
    const said = markdown(inWords((await parlour.type(CAT, "connect4 show")).text));
    for (const words of ["is green.", "Column 3: green, green, green.", "Green has 3 in a line up column 3"])
      expect(said).toContain(words);
  });

  it("share a keyboard in the terminal", async () => {
    const parlour = await openParlour();
    const type = (line) =>
      parlour.type(ANN, `connect4 ${line}`, { room: { kind: "keyboard", self: BOT, bots: [] } });
    expect((await type("open players 3")).says).toContain("challenge @ben @cat");
    await type("challenge @ben @cat line 3");
    for (const line of ["1", "resign", "3", "1", "3", "7"]) await type(line);
    expect((await type("3")).says).toMatch(/cat\S* wins/);
  });
});

it.each([
  [2, "line:3", "12121"],
  [2, "size:7x6 line:5", "121212121"],
  [3, "size:7x6", "1231231231"],
])("%i players with %s are not rated, reviewed or hinted", async (seats, terms, moves) => {
  const { channel, drop } = await start(seats, terms);
  expect((await channel.type("ann", "/connect4 hint")).private).toBe(true);
  const { text, buttons } = await drop(moves);
  expect(text).toMatch(/@ann wins.*Unrated/s);
  expect(buttons).not.toContain("Review");
  for (const line of ["review", `review ${moves}`])
    expect((await channel.type("ann", `/connect4 ${line}`)).text).toContain("only review the usual game");
});

it.each([
  ["open 4x4 line 5", "doesn't fit on a 4×4 board"],
  ["open line 6", "can't be"],
  ["open players 5", "can't be"],
  ["open 8x7 line 3 9x7", "only once"],
  ["challenge @ben players 3", "your challenge has 2"],
  ["challenge @ben @cat @dan @eve", "at most 4"],
])("refuses %s", async (line, why) => {
  const parlour = await openParlour();
  expect((await parlour.type(ANN, `connect4 ${line}`)).says).toContain(why);
});
