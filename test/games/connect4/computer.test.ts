import { describe, expect, it, vi } from "vitest";
import { DAY, SECOND } from "../../../src/kit/time.js";
import { ANN, BEN, BOT, heldWorkers, openParlour } from "../../support/parlour.js";

const movesIn = ({ says }) => /Moves: (\d*)/.exec(says)[1];

async function afterReply(parlour, player = ANN) {
  await parlour.pass(0);
  return parlour.type(player, "connect4 show");
}

describe("a game against the computer", () => {
  it("shows the player's disc at once, and the reply in its place", async () => {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    const board = await parlour.press(ANN, await parlour.type(ANN, "connect4 computer hard"), "4");
    expect(movesIn(board)).toBe("4");
    expect((await parlour.press(ANN, board, "4")).says).toContain("not your turn");
    workers.release();
    await parlour.pass(0);
    expect(parlour.announced).toMatchObject([
      { replaces: true, says: expect.stringMatching(/Moves: 4\d\n/) },
    ]);
  });

  it("is medium when the bot itself is challenged, and swaps sides in a rematch", async () => {
    const parlour = await openParlour();
    expect(
      (
        await parlour.type(ANN, `connect4 challenge <@${BOT}>`, {
          room: { kind: "channel", self: BOT, bots: [BOT] },
        })
      ).says,
    ).toContain("medium");
    await parlour.press(ANN, await parlour.type(ANN, "connect4 resign"), "Rematch");
    expect(movesIn(await afterReply(parlour))).toHaveLength(1);
  });

  it("is won by perfect when it moves first", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "connect4 computer perfect computer");
    let board = await afterReply(parlour);
    while (!board.labels.includes("Rematch")) {
      await parlour.press(ANN, board, board.buttons.flat().find(({ disabled }) => !disabled).label);
      board = await afterReply(parlour);
    }
    expect(board.says).toContain(`<@${BOT}> wins`);
    expect((await parlour.type(ANN, "parlour stats")).says).toContain(
      "Against perfect: 0 won, 1 lost, 0 drawn",
    );
  });

  it("gives a private hint for each column that leaves the board's buttons good", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "connect4 computer easy");
    const hint = await parlour.final(parlour.press(ANN, board, "Hint"));
    expect(hint.private).toBe(true);
    expect(hint.says.match(/(?<=\u20e3 \**)(win|draw|loss)/g)).toEqual([
      "loss",
      "loss",
      "draw",
      "win",
      "draw",
      "loss",
      "loss",
    ]);
    expect(movesIn(await parlour.press(ANN, board, "4"))).toBe("4");
  });

  it("gives no hint between people", async () => {
    const parlour = await openParlour();
    await parlour.match();
    expect(await parlour.type(ANN, "connect4 hint")).toMatchObject({
      private: true,
      says: expect.stringContaining("against the computer"),
    });
  });
});

describe("a review", () => {
  it("draws the strip, names the slips, and steps through them in place", async () => {
    const parlour = await openParlour();
    const review = await parlour.final(parlour.press(BEN, await parlour.match("1212121"), "Review"));
    expect(review).toMatchObject({ private: true, replaces: false });
    expect(review.says).toMatch(/\n🟡(🔴|🟡|🔹){4}🔴🔴\n/u);
    expect(movesIn(review)).toBe("1212121");
    expect(review.says).toMatch(
      /Move 6 turned a \w+ into a loss.*\n.*Yellow played column 2. Column 1 was better./,
    );

    await parlour.pass(2 * DAY);
    let page = await parlour.final(parlour.press(BEN, review, "Step through"));
    expect(page.says).toContain("🟥 🔹 🔹 ✅ 🔹 🔹 🔹\n-# Moves: 1\n**Move 1 turned a win into a loss.**");
    expect(page.says).toContain("Red played column 1.\n✅ Column 4 was better.");
    while (!page.buttons[0][1].disabled) page = await parlour.final(parlour.press(BEN, page, "Next"));
    expect(page).toMatchObject({ replaces: true, labels: ["Previous", "Next", "Overview"] });
    expect(movesIn(page)).toBe("121212");
  });

  it.each([
    "4453",
    "4 4 5 3",
    "[4, 4, 5, 3]",
    "4-4-5-3",
    "Moves: 4453",
    "４４５３.",
    "DDEC",
    "d d e c",
    "https://example.org/at/?pos=4453",
    "<https://example.org/?a=1&pos=4453#top>",
  ])("reads the moves %s", async (moves) => {
    const parlour = await openParlour();
    expect(movesIn(await parlour.final(parlour.type(ANN, `connect4 review ${moves}`)))).toBe("4453");
  });

  it.each([
    ["448", "Move 3 can't be played. There is no column `8`"],
    ["1111111", "Move 7 can't be played. Column 1 is full"],
    ["12121212", "over at move 7"],
    ["", "no finished game"],
    ["aaaaaaa", "Move 7 can't be played. Column 1 is full"],
    ["4453 -2", "I don't understand `-2`"],
  ])("refuses the moves %j with the cause", async (moves, cause) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `connect4 review ${moves}`)).says).toContain(cause);
  });

  it.each([
    ["https://example.org/game", "can't find a game in that link"],
    ["<https://example.org/?pos=4x>", "can't find a game in that link"],
    ["https://example.org/?pos=448", "no column `8`"],
    ["44 https://example.org/?pos=44", "I don't understand"],
  ])("refuses %s without repeating the link", async (moves, cause) => {
    const { says } = await (await openParlour()).type(ANN, `connect4 review ${moves}`);
    expect(says).toContain(cause);
    expect(says).not.toContain("example");
  });

  it.each(["", "1234", "3214", "7654", "12345", "125634", "abcd", "https://example.org/?pos=1234"])(
    "is refused for %j while the player is at 1234",
    async (moves) => {
      const parlour = await openParlour();
      await parlour.match("1234");
      expect((await parlour.type(ANN, `connect4 review ${moves}`)).says).toContain("still playing");
      expect((await parlour.final(parlour.type(ANN, "connect4 review 44"))).says).toContain(
        "Connect Four review",
      );
    },
  );

  it("shows that it is working when it is slow", async () => {
    const workers = heldWorkers();
    const parlour = await openParlour({ workers });
    const asking = parlour.type(ANN, "connect4 review 44");
    await workers.holding(1);
    parlour.clock.advance(SECOND);
    const working = await asking;
    expect(working).toMatchObject({ private: true, says: expect.stringContaining("Working") });
    workers.release();
    expect(movesIn(await parlour.final(working))).toBe("44");
  });
});

describe("a puzzle", () => {
  const rightColumn = async (parlour, player) =>
    /column (\d)/.exec((await parlour.final(parlour.type(player, "connect4 hint"))).says)[1];

  async function solve(parlour, player) {
    let board = await afterReply(parlour, player);
    let discs = 0;
    for (; board.labels.includes("Hint"); discs++) {
      await parlour.press(player, board, await rightColumn(parlour, player));
      board = await afterReply(parlour, player);
    }
    return { board, discs };
  }

  it.each([2, 3, 4])("takes exactly %i discs against the best defence", async (depth) => {
    const parlour = await openParlour();
    await parlour.type(ANN, `connect4 puzzle win in ${depth}`);
    expect(await solve(parlour, ANN)).toMatchObject({
      discs: depth,
      board: { says: expect.stringContaining("Solved") },
    });
  });

  it("ends on a wrong first move, and can be tried again", async () => {
    const parlour = await openParlour();
    const puzzle = await parlour.type(ANN, "connect4 puzzle 2");
    expect((await parlour.type(ANN, `connect4 review ${movesIn(puzzle)}`)).says).toContain("still playing");
    const right = await rightColumn(parlour, ANN);
    await parlour.press(
      ANN,
      puzzle,
      puzzle.buttons.flat().find(({ label, disabled }) => label !== right && !disabled).label,
    );
    await vi.waitFor(() => expect(parlour.announced.at(-1)?.says).toContain("Not quite"), 20_000);
    expect(movesIn(await parlour.press(ANN, parlour.announced.at(-1), "Try again"))).toBe(movesIn(puzzle));
  });

  it("is the same daily for everyone, played privately, and shared without its moves", async () => {
    const parlour = await openParlour();
    const daily = await parlour.type(ANN, "connect4 puzzle daily");
    expect(daily.private).toBe(true);
    expect(movesIn(await parlour.type(BEN, "connect4 puzzle daily", { channel: "501" }))).toBe(
      movesIn(daily),
    );
    const question = await parlour.final(parlour.type(ANN, "connect4 hint"));
    expect(question.says).toContain("Take a hint?");
    await parlour.final(parlour.press(ANN, question, "Yes, show a hint"));
    const shared = await parlour.press(ANN, (await solve(parlour, ANN)).board, "Share");
    expect(shared).toMatchObject({ private: false, says: expect.stringContaining("Solved, with a hint") });
    expect(shared.says).not.toContain("Moves");
    await parlour.pass(DAY);
    expect(movesIn(await parlour.type(ANN, "connect4 puzzle daily"))).not.toBe(movesIn(daily));
  });
});
