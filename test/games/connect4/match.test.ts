import { describe, expect, it } from "vitest";
import { MINUTE } from "../../../src/kit/time.js";
import { labelOf } from "../../support/english.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../../support/parlour.js";

const refusal = (words) => ({ private: true, board: false, says: expect.stringContaining(words) });

describe("a challenge", () => {
  it("pings the opponent, and once accepted pings the challenger, who moves first", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    expect(challenge).toMatchObject({
      private: false,
      labels: ["Accept", "Decline", "Cancel"],
      ping: { player: BEN, direct: true },
    });
    const board = await parlour.press(BEN, challenge, "Accept");
    expect(board).toMatchObject({
      replaces: true,
      ping: { player: ANN },
      says: expect.stringContaining(`<@${ANN}> to move`),
    });
    expect(board.buttons.map((row) => row.map(labelOf).join(""))).toEqual([
      "1234",
      "567",
      "ResignOffer draw",
    ]);
  });

  it("pings the challenger when it is accepted after more than a minute", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, "connect4 open");
    await parlour.pass(MINUTE + 1);
    expect((await parlour.press(CAT, challenge, "Accept")).ping).toMatchObject({
      player: ANN,
      direct: false,
    });
  });

  it("shows the board to a second tap on Accept", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    const board = await parlour.press(BEN, challenge, "Accept");
    expect(await parlour.press(BEN, challenge, "Accept")).toMatchObject({ board: true, says: board.says });
  });

  it("offers the computer to a player who has no opponent", async () => {
    const parlour = await openParlour();
    for (const line of [`challenge <@${ANN}>`, "drop 4"]) {
      const { says, labels } = await parlour.type(ANN, `connect4 ${line}`);
      expect(says).toContain("`/connect4 computer medium`");
      expect(labels).toContain("Play the computer");
    }
  });

  it("lets each button be pressed only by the right player", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    expect(await parlour.press(ANN, challenge, "Accept")).toMatchObject(refusal("your own challenge"));
    expect(await parlour.press(CAT, challenge, "Accept")).toMatchObject(
      refusal("aren't playing in that game"),
    );
    expect(await parlour.press(BEN, challenge, "Cancel")).toMatchObject(refusal("can cancel"));
    expect(await parlour.press(BEN, challenge, "Decline")).toMatchObject({
      labels: ["New challenge", "Open challenge", "Play the computer"],
      says: expect.stringContaining("declined"),
    });
    const open = await parlour.type(ANN, "connect4 open");
    expect((await parlour.press(ANN, open, "Cancel")).says).toContain("cancelled");
  });

  it.each([
    [`challenge <@${ANN}>`, "yourself"],
    ["challenge <@666>", "is a bot"],
    ["computer hard 10x7", "4 to 9 columns"],
    ["computer hard 4x4 line 5", "doesn't fit"],
    ["computer hard players 3", "`players`"],
    ["challenge slow", "a player's @name"],
    ["open 10x7", "4 to 9 columns"],
    ["open 7x3", "4 to 8 rows"],
    ["open 7x6 quickly", "`quickly`"],
    ["drop 4", "aren't in a game"],
    ["drop 2.5", "`2.5`"],
    ["reveiw", "Did you mean `review`"],
    ["puzzle 5", "2, 3 or 4"],
  ])("refuses %s with the reason", async (line, reason) => {
    const parlour = await openParlour();
    const room = { kind: "channel", self: BOT, bots: ["666", BOT] };
    expect(await parlour.type(ANN, `connect4 ${line}`, { room })).toMatchObject(refusal(reason));
    expect(await parlour.rows()).toEqual({});
  });

  it("is refused where nobody else can see it", async () => {
    const parlour = await openParlour();
    expect(
      await parlour.type(ANN, "connect4 open", { room: { kind: "alone", self: BOT, bots: [] } }),
    ).toMatchObject(refusal("Nobody else"));
  });

  it.each([
    "8x7 slow",
    "slow 8X7",
    "8 x 7 SLOW",
    "８×７ slow",
    "eight by seven slow.",
    "size:8x7 pace:slow",
    "`8*7` slow",
  ])("reads the terms %s", async (terms) => {
    const parlour = await openParlour();
    expect((await parlour.type(ANN, `connect4 open ${terms}`)).says).toContain("8×7 · slow pace");
  });

  it("does not seat the opponent until they accept, and then only if they are free", async () => {
    const parlour = await openParlour();
    const challenge = await parlour.type(ANN, `connect4 challenge <@${BEN}>`);
    expect((await parlour.match("4", { players: [BEN, CAT] })).says).toContain("Moves: 4");
    expect(await parlour.press(BEN, challenge, "Accept")).toMatchObject(refusal("already playing"));
    await parlour.type(BEN, "connect4 resign");
    expect((await parlour.press(BEN, challenge, "Accept")).labels).toContain("1");
  });
});

describe("a match", () => {
  it("marks the last move, then the winning line, and names the winner", async () => {
    const parlour = await openParlour();
    const before = await parlour.match("112233");
    expect(before.says).toContain("🟡 🟡 🟨 🔹 🔹 🔹 🔹\n🔴 🔴 🔴 🔹 🔹 🔹 🔹\n-# Moves: 112233");
    const won = await parlour.press(ANN, before, "4");
    expect(won.says).toContain("🟡 🟡 🟡 🔹 🔹 🔹 🔹\n🅾️ 🅾️ 🅾️ 🅾️ 🔹 🔹 🔹\n-# Moves: 1122334");
    expect(won).toMatchObject({
      labels: ["Rematch", "Review"],
      says: expect.stringContaining(`<@${ANN}> wins`),
    });
    expect(await parlour.type(BEN, "connect4 drop 5")).toMatchObject(refusal("over"));
  });

  it("tells a player whose move comes too late how the game ended", async () => {
    const parlour = await openParlour();
    await parlour.match("44", { terms: "blitz" });
    await parlour.pass(MINUTE);
    expect(await parlour.type(ANN, "connect4 drop 5")).toMatchObject(
      refusal(`<@${BEN}> wins! <@${ANN}> ran out of time.`),
    );
  });

  it("tells a win on the last cell from a draw", async () => {
    const parlour = await openParlour();
    expect((await parlour.match("555714334263176131374572536126547476264221")).says).toContain(
      `<@${BEN}> wins`,
    );
    const drawn = await parlour.match("1234123421432143", { terms: "4x4" });
    expect(drawn).toMatchObject({ labels: ["Rematch"], says: expect.stringContaining("draw") });
  });

  it("costs no turn for a bad column, a full one, or a move out of turn", async () => {
    const parlour = await openParlour();
    const board = await parlour.match("111111");
    expect(board.buttons[0][0].disabled).toBe(true);
    expect(await parlour.type(ANN, "connect4 drop 1")).toMatchObject(refusal("Column 1 is full"));
    expect(await parlour.type(ANN, "connect4 drop 0")).toMatchObject(refusal("1 to 7"));
    expect(await parlour.press(BEN, board, "2")).toMatchObject(refusal("not your turn"));
    expect(await parlour.type(CAT, "connect4 drop 2")).toMatchObject(refusal("aren't in a game"));
    expect((await parlour.press(ANN, board, "2")).says).toContain("Moves: 1111112");
  });

  it("pings the player to move after each slow move, and never after a live one", async () => {
    const parlour = await openParlour();
    expect((await parlour.match("4", { terms: "slow" })).ping).toMatchObject({ player: BEN, direct: false });
    expect((await parlour.type(ANN, "connect4 resign")).ping).toMatchObject({ player: BEN });
    expect((await parlour.match("4", { channel: "501" })).ping).toBeUndefined();
  });

  it("asks privately before the button resigns", async () => {
    const parlour = await openParlour();
    const question = await parlour.press(BEN, await parlour.match("44"), "Resign");
    expect(question).toMatchObject({ private: true, replaces: false });
    expect((await parlour.type(BEN, "connect4 show")).labels).toContain("Resign");
    expect(await parlour.press(BEN, question, "Yes, resign")).toMatchObject({
      private: false,
      says: expect.stringContaining(`<@${ANN}> wins`),
    });
  });

  it.each([ANN, BEN])(
    "swaps sides in a rematch asked for by %s, which the other may take by pressing Rematch too",
    async (asker) => {
      const parlour = await openParlour();
      const asked = asker === ANN ? BEN : ANN;
      const over = await parlour.match("1212121", { terms: "8x7" });
      expect(await parlour.press(asker, over, "Rematch")).toMatchObject({
        replaces: false,
        ping: { player: asked },
      });
      expect(await parlour.press(asker, over, "Rematch")).toMatchObject(refusal("already waiting"));
      const board = await parlour.press(asked, over, "Rematch");
      expect(board.says).toContain(`<@${BEN}> to move`);
      expect(board.labels).toContain("8");
      expect(await parlour.press(asker, over, "Rematch")).toMatchObject(refusal("already playing"));
    },
  );

  it("pings whoever asked for a rematch long before the other pressed Rematch too", async () => {
    const parlour = await openParlour();
    const over = await parlour.match("1212121");
    await parlour.press(ANN, over, "Rematch");
    expect((await parlour.final(parlour.type(BEN, "connect4 review"))).says).toContain("Moves: 1212121");
    await parlour.pass(2 * MINUTE);
    expect((await parlour.press(BEN, over, "Rematch")).ping).toMatchObject({ player: ANN });
  });

  it("takes a letter for a column, on a wide board too", async () => {
    const parlour = await openParlour();
    await parlour.press(BEN, await parlour.type(ANN, "connect4 open 9x7"), "Accept");
    await parlour.type(ANN, "connect4 drop d");
    expect((await parlour.type(BEN, "connect4 I")).says).toContain("Moves: 49");
    expect((await parlour.type(ANN, "connect4 drop j")).says).toContain("I don't understand `j`");
  });

  it("keeps several games in a channel apart, and lets others watch", async () => {
    const parlour = await openParlour();
    await parlour.match("1");
    await parlour.match("7", { players: [CAT, "1004"] });
    expect((await parlour.type(BEN, "connect4 drop 2")).says).toContain("Moves: 12");
    expect((await parlour.type("1004", "connect4 drop six")).says).toContain("Moves: 76");
    expect((await parlour.type("1005", "connect4 show")).says).toContain("Moves: 76");
  });
});
