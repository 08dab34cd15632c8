import { describe, expect, it } from "vitest";
import { doJob } from "../support/jobs.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, stats } from "../support/playing.js";

const history = (parlour, player, whose = "", place = {}) =>
  parlour.type(player, `connect4 history ${whose}`, place);

describe("a history", () => {
  it("lists games with their reviews and the rating's trend, and leaves out puzzles and other servers", async () => {
    const parlour = await openParlour();
    expect((await parlour.match(FIRST_WINS)).says).not.toContain("Score");
    expect((await parlour.match(FIRST_WINS)).says).toContain(`Score: <@${ANN}> 2–0 <@${BEN}>`);
    for (const line of ["puzzle 2", "resign"]) await parlour.type(ANN, `connect4 ${line}`);
    const page = await history(parlour, CAT, `<@${ANN}>`);
    expect(page.says.match(/Won|Lost/g)).toEqual(["Won", "Won"]);
    expect(page.says).toMatch(/Rating: 1662 → 17\d\d\n▁█/);
    expect(page.options).toEqual(["Game 1, 2"]);
    expect((await parlour.final(parlour.pick(CAT, page, "Game 1, 2"))).says).toContain(FIRST_WINS);
    expect((await history(parlour, ANN, "", ELSEWHERE)).says).toContain("No finished games");
  });

  it("keeps 50 games, and loses a forgotten opponent whose own list has moved on", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS);
    for (let game = 0; game < 50; game++)
      for (const line of ["computer easy", "resign"]) await parlour.type(ANN, `connect4 ${line}`);
    const last = await history(parlour, ANN, "page 99");
    expect(last.says).toContain("Game 50");
    expect(last.says).not.toContain(BEN);
    expect((await parlour.press(ANN, last, "Previous")).says).toContain("Game 45");
    expect((await history(parlour, BEN)).says).toContain(`<@${ANN}>`);
    await parlour.type(ANN, "parlour forget confirm");
    expect((await history(parlour, BEN)).says).toMatch(/Lost.*someone/);
    const rows = Object.entries(await parlour.rows()).filter(([key]) => /^(history|alias):/.test(key));
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`\\b${ANN}\\b`));
  });

  it("is read only by a game's last move, together with the players' records", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("12121");
    const { store } = parlour;
    const transact = store.transact.bind(store);
    const events = [];
    store.transact = (body) =>
      transact((transaction) =>
        body({
          set: (...write) => transaction.set(...write),
          delete: (key) => transaction.delete(key),
          async get(key) {
            const [kind] = key.split(":");
            events.push(`ask ${kind}`);
            return transaction.get(key).finally(() => events.push(`got ${key}`));
          },
        }),
      );
    const next = await parlour.press(BEN, board, "2");
    expect(events).not.toContain("ask history");
    events.length = 0;
    await parlour.press(ANN, next, "1");
    // Only the ending reads the opponent's record.
    const answered = events.indexOf(`got member:70:${BEN}`);
    const together = events.slice(0, Math.max(0, answered));
    expect(together.filter((event) => event === "ask history")).toHaveLength(2);
    expect(events).not.toContain("ask alias");
  });

  it("refuses a review that would help in a live match", async () => {
    const parlour = await openParlour();
    await parlour.match("4455443311");
    await parlour.match("445544331", { players: [CAT, "1004"] });
    await parlour.type(BEN, "connect4 resign");
    const page = await history(parlour, CAT, `<@${ANN}>`);
    expect((await parlour.final(parlour.pick(CAT, page, "Game 1"))).says).toMatch(/still playing|finish/i);
  });

  it("is emptied by a reset of its player, or of everyone", async () => {
    const parlour = await openParlour();
    await parlour.match(FIRST_WINS);
    await parlour.type(CAT, `parlour reset connect4 <@${ANN}> confirm 0`, { admin: true });
    expect((await history(parlour, ANN)).says).toContain("No finished games");
    expect((await history(parlour, BEN)).says).toContain(`<@${ANN}>`);
    expect((await parlour.match(FIRST_WINS)).says).not.toContain("Score");
    await parlour.type(CAT, "parlour reset connect4 confirm 1", { admin: true });
    expect((await history(parlour, BEN)).says).toContain("No finished games");
  });
});

describe("a run of puzzles", () => {
  const start = (parlour, place) => parlour.type(ANN, "connect4 puzzle", place);

  async function solve(parlour, place) {
    for (;;) {
      await parlour.pass(0);
      const { says } = await parlour.type(ANN, "connect4 show", place);
      const job = { kind: "point", moves: /Moves: \W*(\d+)/.exec(says)[1], days: [] };
      const { column } = (await doJob("connect4", job)).command;
      const board = await parlour.type(ANN, `connect4 drop ${column}`, place);
      if (board.says.includes("Solved")) return board;
    }
  }

  async function afterOneSolve() {
    const parlour = await openParlour();
    await start(parlour);
    expect((await solve(parlour)).says).toContain("Puzzle run: 1 (best 1)");
    return parlour;
  }

  it("gets deeper, ends when the player gives up, and keeps its best", async () => {
    const parlour = await afterOneSolve();
    for (let solved = 1; solved < 3; solved++) {
      expect((await start(parlour)).says).toMatch(/win in 2/i);
      await solve(parlour);
    }
    await start(parlour);
    expect((await start(parlour)).says).toMatch(/win in 3.*Puzzle run: 3/is);
    const over = await parlour.type(ANN, "connect4 resign");
    expect(over.says).toContain("Your run ends at 3 (best 3).");
    await parlour.type(ANN, "connect4 retry");
    await solve(parlour);
    await parlour.type(ANN, "connect4 puzzle 2");
    await solve(parlour);
    expect(await stats(parlour, ANN)).toContain("Puzzle run: 0 (best 3)");
  });

  it("ends with a miss", async () => {
    const parlour = await afterOneSolve();
    const board = await start(parlour);
    const job = { kind: "point", moves: /Moves: \W*(\d+)/.exec(board.says)[1], days: [] };
    const right = String((await doJob("connect4", job)).command.column);
    const wrong = [..."1234567"].find((column) => column !== right && job.moves.split(column).length <= 6);
    await parlour.press(ANN, board, wrong);
    await parlour.pass(0);
    expect((await parlour.type(ANN, "connect4 show")).says).toContain("Your run ends at 1");
  });

  it("ends with a hint", async () => {
    const parlour = await afterOneSolve();
    await start(parlour);
    await parlour.final(parlour.type(ANN, "connect4 hint"));
    expect((await solve(parlour)).says).toContain("Your run ends at 1");
  });

  it("ends when a puzzle is left for another, here or in a second channel", async () => {
    const parlour = await afterOneSolve();
    await start(parlour);
    expect((await start(parlour, { channel: "501" })).says).toContain("Puzzle run: 0 (best 1)");
    expect((await solve(parlour)).says).toContain("had already ended");
    await start(parlour);
    await solve(parlour);
    await start(parlour);
    await parlour.type(ANN, "connect4 puzzle 2");
    expect((await start(parlour)).says).toContain("Puzzle run: 0 (best 1)");
  });
});
