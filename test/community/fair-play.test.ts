import { describe, expect, it } from "vitest";
import { generate, generateDaily } from "../../src/games/climb/puzzle/generator.js";
import { pinched } from "../../src/games/pinch/board.js";
import { generated } from "../../src/games/pinch/levels.js";
import { hintFor, netPinches } from "../../src/games/pinch/solution.js";
import { DAY, dayOf } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, stats } from "../support/playing.js";
import { DAILIES } from "./fortnight/solving.js";

const DM = { channel: "700", server: undefined, room: { kind: "alone", self: BOT, bots: [] } };
const NOW = new StillClock().now();
const TODAY = dayOf(NOW);

const ask = async (parlour, player, line, place) =>
  (await parlour.final(parlour.type(player, line, place))).says;

describe("Connect Four advice", () => {
  const REVIEW = "Connect Four review";
  const HINT = "What each column leads to";
  const LIVE = "still playing";
  const UNPLAYED = "daily puzzle that you haven't played yet";
  const MIDDLE = "444333216677";
  const movesIn = ({ says }) => /Moves: (\d+)/.exec(says)[1];
  const mirrored = (moves) => [...moves].map((column) => 8 - column).join("");
  const review = (parlour, player, moves) => ask(parlour, player, `connect4 review ${moves}`, DM);
  const dailyMoves = async (parlour) => movesIn(await parlour.type(CAT, "connect4 puzzle daily"));

  /** Begins a game in a DM, and puts it at those moves, as if the computer had obliged. */
  async function soloAt(parlour, line, moves, more) {
    const { stamp } = await parlour.type(ANN, `connect4 ${line}`, DM);
    const rows = Object.entries(await parlour.rows());
    const [key, row] = rows.find(([key, row]) => key.includes(stamp.session) && row.includes('"moves"'));
    const saved = JSON.parse(row);
    const state = { ...saved.state.state, moves, side: (moves.length % 2) + 1, ...more };
    await parlour.write(key, JSON.stringify({ ...saved, state: { ...saved.state, state } }));
  }

  it.each([
    ["as it stands", MIDDLE],
    ["in letters", "dddcccbaffgg"],
    ["by a link", `<https://example.org/?pos=${MIDDLE}>`],
    ["with any column", `${MIDDLE}1`],
    ["mirrored", mirrored(`${MIDDLE}1`)],
    ["transposed", `${MIDDLE.slice(0, 8)}77661`],
    ["a few moves on", `${MIDDLE}6776`],
    ["a few moves back", MIDDLE.slice(0, -3)],
    ["with its colours swapped", "1444333276"],
  ])("is refused from a DM on a match %s, to its players only, until it is over", async (_, moves) => {
    const parlour = await openParlour();
    await parlour.match(MIDDLE);
    for (const player of [ANN, BEN]) expect(await review(parlour, player, moves)).toContain(LIVE);
    expect(await review(parlour, CAT, moves)).toContain(REVIEW);
    await parlour.type(ANN, "connect4 resign");
    expect(await review(parlour, ANN, moves)).toContain(REVIEW);
  });

  it("leaves unjudged only the opening that a reviewed game shares with a match", async () => {
    const parlour = await openParlour();
    const whole = await review(parlour, ANN, "4411227755");
    expect(whole).toContain("of 6 mistakes");
    expect(await review(parlour, ANN, "4411227755 at 6")).toContain("Move 6 turned");
    await parlour.match("44");
    expect(await review(parlour, ANN, "441")).toContain(LIVE);
    const part = await review(parlour, ANN, "4411227755");
    expect(part).toContain("first 6 moves are not judged");
    expect(part).not.toMatch(/Move [1-6] |of 6 mistakes/);
    expect(part).toMatch(/Move [7-9] turned/);
    expect(await review(parlour, ANN, "4411227755 at 6")).not.toContain("Move 6 turned");
    expect(await review(parlour, ANN, FIRST_WINS)).not.toContain("not judged");
  });

  it("is given on a finished game that began as a match in progress did", async () => {
    const parlour = await openParlour();
    await parlour.match(MIDDLE);
    const says = await review(parlour, ANN, "44435555");
    expect(says).toContain(REVIEW);
    expect(says).not.toContain("not judged");
  });

  it.each([MIDDLE, mirrored(MIDDLE), `${MIDDLE}67`])(
    "is no hint in a game against the computer at %s",
    async (moves) => {
      const parlour = await openParlour();
      await parlour.match(MIDDLE);
      await soloAt(parlour, "computer easy", moves);
      expect(await ask(parlour, ANN, "connect4 hint", DM)).toContain(LIVE);
      await parlour.type(ANN, "connect4 resign");
      expect(await ask(parlour, ANN, "connect4 hint", DM)).toContain(HINT);
    },
  );

  it.each([
    ["", ""],
    ["44", "44"],
    ["4453", "44"],
    [MIDDLE, "4443"],
  ])("is an honest hint beside a match at %j, in a game at %j", async (match, duel) => {
    const parlour = await openParlour();
    await parlour.match(match);
    await soloAt(parlour, "computer easy", duel);
    expect(await ask(parlour, ANN, "connect4 hint", DM)).toContain(HINT);
  });

  it("is refused on a daily that is not begun, then while it is going, and given once it is over", async () => {
    const parlour = await openParlour();
    const moves = await dailyMoves(parlour);
    const lines = [moves, mirrored(moves), moves.slice(0, -2), `https://example.org/?pos=${moves}`];
    for (const line of lines) expect(await review(parlour, ANN, line)).toContain(UNPLAYED);
    await parlour.type(ANN, "connect4 puzzle daily");
    for (const line of lines) expect(await review(parlour, ANN, line)).toContain(LIVE);
    expect(await ask(parlour, ANN, "connect4 hint", { scripted: true })).toContain("Have a look at column");
    await parlour.type(ANN, "connect4 resign", { scripted: true });
    expect(await ask(parlour, ANN, "connect4 solution")).toContain("Connect Four solution");
    expect(await review(parlour, ANN, moves)).toContain(REVIEW);
  });

  it("is refused on tomorrow's daily, which has come further east", async () => {
    const moves = await dailyMoves(await openParlour({ clock: new StillClock(NOW + DAY) }));
    expect(await review(await openParlour(), ANN, moves)).toContain(UNPLAYED);
  });

  it("is no hint or solution in another puzzle that is the daily's position", async () => {
    const parlour = await openParlour();
    const moves = mirrored(await dailyMoves(parlour));
    await soloAt(parlour, "puzzle 4", moves, { given: moves.length });
    expect(await ask(parlour, ANN, "connect4 hint", DM)).toContain(UNPLAYED);
    await parlour.type(ANN, "connect4 resign", DM);
    expect(await ask(parlour, ANN, "connect4 solution", DM)).toContain(UNPLAYED);
    await parlour.type(ANN, "connect4 puzzle daily");
    expect(await ask(parlour, ANN, "connect4 solution", DM)).toContain(LIVE);
  });
});

describe("a Connect Four match that is resigned", () => {
  it.each(["44335", "44"])("is rated after %s", async (moves) => {
    const parlour = await openParlour();
    await parlour.match(moves);
    const { says } = await parlour.type(BEN, "connect4 resign");
    expect(says).toContain("1662");
    expect(says).not.toContain("Unrated");
  });

  it.each([
    ["", "", "before two players had moved"],
    ["4", "", "before two players had moved"],
    ["44335", "8x7", "only the usual game"],
  ])("after %j %s says why it is unrated", async (moves, terms, why) => {
    const parlour = await openParlour();
    expect((await parlour.match(moves, { terms })).says.includes("Unrated")).toBe(terms !== "");
    expect((await parlour.type(BEN, "connect4 resign")).says).toMatch(new RegExp(`Unrated: .*${why}`));
    expect(await stats(parlour, ANN)).not.toContain("1662");
  });
});

describe("a Pinch hint", () => {
  const DAILY = generated("daily", TODAY);
  const TOO_CLOSE = "too close to";
  const cellsIn = ({ says }) => JSON.parse(/\[[-\d, ]+\]/.exec(says)[0]);
  const onward = (cells) => pinched(cells, hintFor(cells));
  /** The board that the same pinches solve, two cells along a longer row. */
  function shifted(cells) {
    const net = [0, 0, ...netPinches(cells), 0];
    return net.map((count, index) => 0 - 2 * count - (net[index - 1] ?? 0) - (net[index + 1] ?? 0));
  }
  const COPIES = Object.entries({
    "as it is": (cells) => cells,
    mirrored: (cells) => cells.toReversed(),
    negated: (cells) => cells.map((cell) => -cell),
    tripled: (cells) => cells.map((cell) => 3 * cell),
    shifted,
    "two moves on": (cells) => onward(onward(cells)),
    "mirrored and a move aside": (cells) => pinched(cells, { position: 2, direction: "up" }).toReversed(),
  });
  async function hintOn(parlour, cells, player = ANN) {
    await parlour.type(player, `pinch start ${cells.join(" ")}`, DM);
    return ask(parlour, player, "pinch hint", DM);
  }
  const isHinted = async (parlour, line = "pinch show") => (await ask(parlour, ANN, line)).includes("hinted");

  it.each(COPIES)("is refused on the daily typed in %s, begun or not, and marks nothing", async (_, copy) => {
    const parlour = await openParlour();
    expect(await hintOn(parlour, copy(DAILY))).toContain("too close to the daily for 2030-01-15");
    expect(await isHinted(parlour, "pinch start daily")).toBe(false);
    expect(await ask(parlour, ANN, "pinch hint", DM)).toContain(TOO_CLOSE);
    expect(await isHinted(parlour)).toBe(false);
    await parlour.type(ANN, "pinch quit", { scripted: true });
    expect(await ask(parlour, ANN, "pinch hint", DM)).toContain("You can finish in");
  });

  it.each(COPIES)("is refused on a dealt board typed in %s, until that is hinted", async (_, copy) => {
    const parlour = await openParlour();
    const dealt = await parlour.type(ANN, "pinch start hard");
    expect(await hintOn(parlour, copy(cellsIn(dealt)))).toContain(TOO_CLOSE);
    expect(await isHinted(parlour)).toBe(false);
    await parlour.type(ANN, "pinch hint");
    expect(await ask(parlour, ANN, "pinch hint", DM)).not.toContain("still playing");
  });

  it.each(COPIES)(
    "cannot be replaced by rehearsing a daily under way on a board typed in %s",
    async (_, copy) => {
      const parlour = await openParlour();
      await parlour.type(ANN, "pinch start daily");
      const line = `pinch start ${copy(DAILY).join(" ")}`;
      expect(await ask(parlour, ANN, line, DM)).toContain(TOO_CLOSE);
      await parlour.type(ANN, "pinch quit", { scripted: true });
      expect(await ask(parlour, ANN, line, DM)).toContain("par");
    },
  );

  it("is refused near a daily played far from its start, and on a typed board pinched into one", async () => {
    const [played, steered] = [await openParlour(), await openParlour()];
    let board = await played.type(ANN, "pinch start daily");
    for (let move = 0; move < 8; move++) board = await played.type(ANN, "pinch up 3");
    const line = `pinch start ${cellsIn(board).join(" ")}`;
    expect(await ask(played, ANN, line, DM)).toContain(TOO_CLOSE);

    await steered.type(ANN, line, DM);
    for (let move = 0; move < 8; move++) await steered.type(ANN, "pinch down 3", DM);
    expect(await ask(steered, ANN, "pinch hint", DM)).toContain(TOO_CLOSE);
    expect(await isHinted(steered, "pinch start daily")).toBe(false);
  });

  it("has no practice copy to be taken on while the daily is going", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start daily");
    await parlour.type(ANN, "pinch start daily", ELSEWHERE);
    expect(await ask(parlour, ANN, "pinch hint", { ...ELSEWHERE, scripted: true })).toContain(
      "You can finish in",
    );
    expect(await isHinted(parlour, "pinch start daily")).toBe(true);
  });

  it("is given on an unrelated board, all the way to flat, and marks nothing from another player's copy", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "pinch start daily");
    await hintOn(parlour, DAILY, BEN);
    for (const start of [[3, 2, 0, 1], generated("hard", 1), generated("daily", TODAY - 30)]) {
      await parlour.type(ANN, `pinch start ${start.join(" ")}`, DM);
      for (let cells = start; hintFor(cells); cells = onward(cells)) {
        expect(await ask(parlour, ANN, "pinch hint", DM)).toContain("You can finish in");
        const { direction, position } = hintFor(cells);
        await parlour.type(ANN, `pinch ${direction} ${position}`, DM);
      }
    }
    expect(await isHinted(parlour)).toBe(false);
  });

  it("is not needed for a daily's undone mistakes to show in its shared result", async () => {
    const parlour = await openParlour();
    for (const line of ["start daily", "up 1", "up 1", "undo", "undo"])
      await parlour.type(ANN, `pinch ${line}`);
    for (let cells = DAILY; hintFor(cells); cells = onward(cells)) {
      const { direction, position } = hintFor(cells);
      await parlour.type(ANN, `pinch ${direction} ${position}`);
    }
    expect(await ask(parlour, ANN, "parlour share")).toContain("2 over par");
  });
});

it("no seed of the adventure grows a daily's tree, whose hints would give it away", () => {
  const puzzleOf = ({ world }) => JSON.stringify({ ...world, scenery: [] });
  const dailies = new Set(Array.from({ length: 70 }, (_, day) => puzzleOf(generateDaily(TODAY + day))));
  const seeds = Array.from({ length: 400 }, (_, seed) => seed);
  expect(seeds.filter((seed) => dailies.has(puzzleOf(generate("medium", seed))))).toEqual([]);
});

it("a Connect Four daily is scored as solved only when it is, with its hints", async () => {
  const parlour = await openParlour();
  const typing = (player) => (line) => parlour.final(parlour.type(player, `connect4 ${line}`));
  const settle = () => parlour.host.idle();
  const hint = (player) => parlour.final(parlour.type(player, "connect4 hint", { scripted: true }));
  const [ann, ben, cat, dan] = [ANN, BEN, CAT, "1004"].map(typing);
  for (const type of [ann, ben, cat, dan]) await type("puzzle daily");

  expect((await DAILIES.connect4.solve(ann, { settle })).says).toContain("+10 points");
  const [, winning] = /column (\d)/.exec((await hint(BEN)).says);
  expect((await DAILIES.connect4.solve(ben, { settle })).says).toContain("+3 points");
  await hint(CAT);
  expect((await parlour.press(CAT, await cat("resign"), "Yes, give up")).says).toContain("+0 points");
  await dan(`drop ${(await dan("show")).labels.find((label) => /^\d$/.test(label) && label !== winning)}`);
  await settle();
  expect((await dan("show")).says).toContain("+0 points");
});
