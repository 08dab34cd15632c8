import { describe, expect, it } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { partsOfGame } from "../../src/library/defined-games.js";
import * as kit from "../../src/library/index.js";
import { openIn, withControls } from "../discord/live-boards.js";
import { movesOn, startMatch } from "../discord/parlour.js";
import { tallyDefinition } from "../library/tally.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";

const PRIVATE_COPY = { private: true, board: false };
const LIVE_BOARD = { private: false, board: true };

describe("someone who does not play in a game", () => {
  it("cannot take the buttons off a blitz board", async () => {
    const { ann, ben, cat, say, tap } = await openIn();
    const board = await startMatch(ann, ben, " pace:blitz");
    await tap(ann, board, "4");
    for (let times = 0; times < 3; times++) {
      const copy = await say(cat, "/connect4 show");
      expect([copy.private, movesOn(copy), copy.labels]).toEqual([true, "4", []]);
    }
    expect(withControls(ben)).toEqual([board]);
    await tap(ben, board, "3");
    expect(movesOn(board)).toBe("43");
  });

  it("sees their private board redrawn after each move, until they are forgotten", async () => {
    const { ann, ben, cat, say, tap, rows } = await openIn();
    const board = await startMatch(ann, ben);
    const copy = await say(cat, "/connect4 show");
    await tap(ann, board, "4");
    expect(movesOn(copy)).toBe("4");
    await tap(cat, await say(cat, "/parlour forget"), "Forget me");
    await tap(ben, board, "5");
    expect([movesOn(board), movesOn(copy), await rows(cat.id)]).toEqual(["45", "4", []]);
  });

  it("hears each move in words after one `show`", async () => {
    const { ann, cat, say } = await openIn();
    await say(cat, "/parlour me boards:words");
    await say(ann, "/guess start 1 to 1000000000");
    await say(cat, "/guess show");
    for (const guess of [101, 102]) {
      await say(ann, `/guess ${guess}`);
      expect(cat.screen.at(-1)).toMatchObject({ private: true, edits: 0 });
      expect(cat.screen.at(-1).text).toContain(`guessed ${guess}`);
    }
    expect(
      withControls(cat).filter((message) => message.private && /guessed/.test(message.text)),
    ).toHaveLength(1);
  });

  it("is dropped from the viewers, with their token, once 25 later watchers have come", async () => {
    const { ann, ben, cat, say, tap, rows, discord, channel } = await openIn();
    const board = await startMatch(ann, ben);
    const copies = [await say(cat, "/connect4 show")];
    for (let count = 0; count < 25; count++)
      copies.push(await say(discord.player(`watcher${count}`, channel), "/connect4 show"));
    await tap(ann, board, "4");
    expect(copies.map(movesOn)).toEqual(["", ...Array(25).fill("4")]);
    expect(await rows(cat.id, board.id)).toEqual([]);
  });

  it("can accept an open challenge from their private copy", async () => {
    const { ann, cat, say, tap } = await openIn();
    const challenge = await say(ann, "/connect4 open");
    const copy = await say(cat, "/connect4 show");
    expect([copy.private, withControls(ann)]).toEqual([true, [challenge]]);
    await tap(cat, copy, "Accept");
    expect(withControls(ann).map(({ text }) => text)).toEqual([expect.stringContaining(`${ann} to move`)]);
  });

  it.each([
    ["connect4 open", "connect4 show"],
    [`connect4 challenge <@${BEN}>`, "connect4 show"],
    ["connect4 tournament arena", "connect4 tournament show"],
    ["pinch race easy", "pinch race"],
    ["guess start", "guess show"],
    ["guess start reverse", "guess show"],
    ["climb start small seed 1", "climb show"],
    ["climb start small seed 1", "climb look"],
    ["climb start classic", "climb show"],
  ])("gets a private copy of `%s` from `%s`, where its player moves the live board", async (start, line) => {
    const parlour = await openParlour();
    const { stamp } = await parlour.type(ANN, start);
    expect(await parlour.type(CAT, line)).toMatchObject(PRIVATE_COPY);
    expect(await parlour.type(ANN, line)).toMatchObject({ ...LIVE_BOARD, stamp });
  });

  it("gets a private copy from an old button, and from a second tap on a start", async () => {
    const parlour = await openParlour();
    const old = await parlour.type(ANN, "climb start classic");
    await parlour.type(ANN, "climb left");
    const press = (line, stamp) => parlour.type(CAT, line, { press: { stamp } });
    expect(await press("climb right", old.stamp)).toMatchObject(PRIVATE_COPY);
    expect(await press("climb start classic")).toMatchObject(PRIVATE_COPY);
    expect(await press(`parlour resume ${old.stamp.session} climb show`)).toMatchObject(PRIVATE_COPY);
  });

  it("becomes a player of a shared game by moving in it", async () => {
    const parlour = await openParlour();
    await parlour.type(ANN, "guess start 1 to 1000000000");
    expect(await parlour.type(CAT, "guess 500000000")).toMatchObject(LIVE_BOARD);
    expect(await parlour.type(CAT, "guess show")).toMatchObject(LIVE_BOARD);
  });

  it.each(["connect4 tournament", "pinch race"])("includes whoever was removed from a `%s`", async (name) => {
    const parlour = await openParlour();
    await parlour.type(ANN, name === "pinch race" ? name : `${name} arena`);
    await parlour.type(CAT, `${name} join`);
    expect(await parlour.type(CAT, `${name} show`)).toMatchObject(LIVE_BOARD);
    await parlour.type(ANN, `${name} remove <@${CAT}>`);
    expect(await parlour.type(CAT, `${name} show`)).toMatchObject(PRIVATE_COPY);
  });

  it("does not keep the players from being told that time has run out", async () => {
    const parlour = await openParlour();
    await parlour.match("44", { terms: "blitz" });
    await parlour.pass(5 * SECOND);
    parlour.clock.skip(26 * SECOND);
    expect(await parlour.type(CAT, "connect4 show")).toMatchObject(PRIVATE_COPY);
    await parlour.pass(0);
    expect(parlour.announced.at(-1).says).toContain("ran out of time");
  });
});

describe("an author's match", () => {
  const countOn = ({ text }) => /"count":(\d+)/.exec(JSON.stringify(text))?.[1];

  async function begin(more = {}) {
    const game = kit.defineGame({ ...tallyDefinition(), players: { min: 2, max: 2 }, ...more });
    const parlour = await openParlour({ games: [partsOfGame(game).rules] });
    const challenge = await parlour.type(ANN, `tally challenge <@${BEN}>`);
    return { parlour, board: await parlour.press(BEN, challenge, "Accept") };
  }

  it("is shown privately to a stranger", async () => {
    const { parlour } = await begin();
    expect(await parlour.type(CAT, "tally show")).toMatchObject({ ...PRIVATE_COPY, labels: [] });
  });

  it("is not shown to a stranger at all if it is private, as a daily is", async () => {
    const game = kit.defineGame({ ...tallyDefinition(), modes: { daily: true } });
    const parlour = await openParlour({ games: [partsOfGame(game).rules] });
    const board = await parlour.type(ANN, "tally daily");
    expect(countOn(board)).toBe("0");
    for (const press of [undefined, { stamp: board.stamp }])
      expect(countOn(await parlour.type(CAT, "tally show", { press }))).toBeUndefined();
  });

  it.each([kit.moved, (state) => kit.shown({}, state)])(
    "cannot be overwritten by a stranger's line",
    async (outcome) => {
      const { parlour, board } = await begin({ step: (state) => outcome({ ...state, count: 9 }) });
      expect(await parlour.type(CAT, "tally add")).toMatchObject(PRIVATE_COPY);
      const shown = await parlour.type(ANN, "tally show");
      expect(shown).toMatchObject({ ...LIVE_BOARD, stamp: board.stamp });
      expect(countOn(shown)).toBe("0");
    },
  );

  it("keeps its message when a stranger starts another game from it", async () => {
    const { parlour } = await begin();
    const { stamp } = await parlour.type("1004", "tally open");
    const reply = await parlour.type(CAT, "tally open", { press: { stamp } });
    expect(reply).toMatchObject({ ...LIVE_BOARD, replaces: false });
  });
});
