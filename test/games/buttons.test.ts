import { describe, expect, it } from "vitest";
import { labelOf, spell } from "../support/english.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";

/** As a button in the help does. */
const start = (parlour, player, line) => parlour.type(player, line, { press: {} });

async function guess(parlour, player, board, typed) {
  return parlour.submit(player, await parlour.press(player, board, "Guess"), typed);
}

describe("Pinch", () => {
  it("takes a board of one's own from a box, and offers the box again after a slip", async () => {
    const parlour = await openParlour();
    const refusal = await parlour.submit(ANN, await start(parlour, ANN, "pinch start custom"), "3 2 x");
    expect(refusal).toMatchObject({ private: true, labels: ["Your own board"] });
    const board = await parlour.submit(
      ANN,
      await parlour.press(ANN, refusal, "Your own board"),
      "3, 2, 0, 1",
    );
    expect(board.says).toContain("[3, 2, 0, 1]");
  });

  it("counts quick taps, but not a second Undo", async () => {
    const parlour = await openParlour();
    const first = await parlour.type(ANN, "pinch start 3 2 0 1");
    await parlour.press(ANN, first, "▲3");
    await parlour.press(ANN, first, "▼1");
    const third = await parlour.press(ANN, first, "▼2");
    expect(third.says).toContain("[0, 0, 1, 2]");
    await parlour.press(ANN, third, "Undo");
    expect((await parlour.press(ANN, third, "Undo")).says).toContain("[1, 2, 2, 2]");
  });

  it("is solved by menu when it is too long for buttons", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, `pinch start -2 -1 ${"0 ".repeat(20)}1 2`);
    expect(board.options).toHaveLength(48);
    const next = await parlour.pick(ANN, board, "Down at 24, now 2");
    expect((await parlour.pick(ANN, next, "Up at 1, now -2")).says).toContain("Solved in 2 moves");
  });

  it.each([
    ["3 2 0 1", "Restart", "Yes, start again", "[3, 2, 0, 1]"],
    ["3 2 0 1", "Give up", "Yes, give up", "unfinished"],
    ["1 0 0 0", "Nearest solvable board", "Yes, change boards", "[1, 0, 0, -1]"],
  ])("on %s asks before %s", async (cells, label, yes, result) => {
    const parlour = await openParlour();
    const board = await parlour.press(ANN, await parlour.type(ANN, `pinch start ${cells}`), "▲1");
    const question = await parlour.press(ANN, board, label);
    expect(question).toMatchObject({ private: true, labels: [yes, "Keep playing"] });
    expect((await parlour.press(ANN, question, "Keep playing")).says).toBe(board.says);
    expect((await parlour.press(ANN, question, yes)).says).toContain(result);
  });

  it.each([
    ["3 2 0 1", ["up 3", "down 1", "down 2", "down 4"], ["Play again", "Try medium", "Your own board"]],
    ["2", ["up 1", "down 1", "down 1"], ["Play again", "Try medium", "Same board", "Your own board"]],
    ["1 0 0 0", ["quit"], ["Play again", "Nearest solvable board", "Your own board"]],
    ["hard", ["quit"], ["Play again", "Same board"]],
  ])("after %s and %j offers %j, and each works", async (board, moves, labels) => {
    for (const label of labels) {
      const parlour = await openParlour();
      let reply = await parlour.type(ANN, `pinch start ${board}`);
      for (const move of moves) reply = await parlour.type(ANN, `pinch ${move}`);
      expect(reply.labels).toEqual(labels);
      const next = await parlour.press(ANN, reply, label);
      expect((next.box ? await parlour.submit(ANN, next, "2") : next).labels).toContain("Give up");
    }
  });
});

describe("Guess", () => {
  it.each(["start", "start liar"])(
    "plays %s with a range from a box, and guesses from another",
    async (line) => {
      const parlour = await openParlour();
      const board = await parlour.submit(ANN, await start(parlour, ANN, `guess ${line} custom`), "7 to 7");
      expect(board.labels).toEqual(["Guess", "Give up"]);
      expect((await guess(parlour, BEN, board, "is it seven?")).says).toContain("YOU WIN!");
    },
  );

  it.each(["banana", "2.5", "99999", " ", "quit", "start liar", "ask"])(
    "refuses %j from the box privately, and offers it again",
    async (typed) => {
      const parlour = await openParlour();
      const board = await parlour.type(ANN, "guess start");
      const refusal = await guess(parlour, ANN, board, typed);
      expect(refusal).toMatchObject({ private: true, labels: ["Guess again"] });
      expect((await parlour.type(ANN, "guess show")).says).toContain("16 tries left");
      expect((await parlour.press(ANN, refusal, "Guess again")).box).toBeDefined();
    },
  );

  it("counts a guess though others came first, and still shows their answers", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "guess start -1000000000 to 1000000000 in 9 tries");
    const box = await parlour.press(ANN, board, "Guess");
    await guess(parlour, BEN, board, "-999999999");
    await guess(parlour, CAT, board, "999999999");
    const { says } = await parlour.submit(ANN, box, "-999999998");
    expect(says).toContain("6 tries left");
    expect(says.replaceAll("\\", "")).toContain("Before that: 999999999 too high, -999999999 too low");
  });

  it("begins no new game for a box that outlasted its own", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "guess start 7 to 7");
    const box = await parlour.press(ANN, board, "Guess");
    await guess(parlour, BEN, board, "7");
    expect((await parlour.submit(ANN, box, "8")).says).toContain(`<@${BEN}> got it`);
  });

  it("mends a backward range in one press", async () => {
    const parlour = await openParlour();
    const refusal = await parlour.type(ANN, "guess start liar 9 to 1");
    expect((await parlour.press(ANN, refusal, "Start 1 to 9")).says).toContain("liar · 1 to 9");
  });
});

describe("the adventure", () => {
  it.each(["small", "medium", "large"])(
    "has a button or a menu line for each step that wins a %s tree",
    async (size) => {
      for (let seed = 0; seed < 5; seed++) {
        const parlour = await openParlour();
        const type = (line) => parlour.final(parlour.type(ANN, `climb ${line}`));
        let board = await type(`start ${size} seed ${seed}`);
        while (board.labels.includes("Give up")) {
          const [, hinted] = /`([^`]+)`$/.exec(spell((await type("hint")).text));
          for (const line of hinted.split(", ")) {
            const controls = [...board.buttons.flat(), ...board.menus.flatMap(({ options }) => options)];
            const control = controls.find((each) => each.line === `climb ${line}` && !each.disabled);
            expect(control, `${line} among ${controls.map(labelOf)}`).toBeDefined();
            board = await type(line);
          }
        }
        expect(board.says).toMatch(/Won in \d+ moves/);
      }
    },
  );

  it.each(["restart", "classic"])("asks only once before %s", async (line) => {
    const parlour = await openParlour();
    await parlour.type(ANN, "climb start small seed 8, right");
    await parlour.type(ANN, `climb ${line}`);
    expect(await parlour.type(ANN, "climb yes")).toMatchObject({ board: true });
  });

  it("lets Binary Tree World meditate by menu, and quit meanwhile", async () => {
    const parlour = await openParlour();
    const still = await parlour.pick(ANN, await start(parlour, ANN, "climb start classic"), "9 seconds");
    const question = await parlour.press(ANN, still, "Quit");
    expect(still.says).toContain("You close your eyes");
    expect((await parlour.press(ANN, question, "Yes, quit")).says).toContain("Goodbye.");
  });
});

describe.each([
  ["pinch start hard", "pinch up 1", "Give up", "unfinished"],
  ["guess start 0 to 999999999", "guess 0", "Give up", "called off"],
  ["guess start reverse", "guess higher", "Give up", "called off"],
  ["climb start small seed 8", "climb right", "Give up", "The tree sleeps on"],
  ["climb start classic", "climb left", "Quit", "Goodbye."],
])("after %s and a move", (opening, move, label, ending) => {
  const [name] = opening.split(" ");
  async function played() {
    const parlour = await openParlour();
    await parlour.type(ANN, opening);
    return { parlour, board: await parlour.type(ANN, move) };
  }

  it(`${label} asks its players first, and nobody else`, async () => {
    const { parlour, board } = await played();
    expect((await parlour.press(BEN, board, label)).labels.join()).not.toContain("Yes");
    const question = await parlour.press(ANN, board, label);
    expect(question.private).toBe(true);
    expect((await parlour.type(ANN, `${name} show`)).says).not.toContain(ending);
    expect((await parlour.press(ANN, question, question.labels[0])).says).toContain(ending);
  });

  it("a typed quit does not ask, and the next one offers another game", async () => {
    const { parlour } = await played();
    expect((await parlour.type(ANN, `${name} quit`)).says).toContain(ending);
    const refusal = await parlour.type(ANN, `${name} quit`);
    expect((await parlour.press(ANN, refusal, "Play again")).labels).toContain("Give up");
  });

  it("a new game asks first, even from a box", async () => {
    const { parlour, board } = await played();
    const replies = [await parlour.type(ANN, `${name} start`)];
    if (name !== "climb") {
      const box = await start(parlour, ANN, `${name} start custom`);
      replies.push(await parlour.submit(ANN, box, "1 2"));
    }
    for (const reply of replies) expect(reply).toMatchObject({ private: true, board: false });
    expect((await parlour.type(ANN, `${name} show`)).stamp).toEqual(board.stamp);
  });
});
