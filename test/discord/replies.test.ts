import { describe, expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/kit/time.js";
import { heldWorkers } from "../support/parlour.js";
import { FIRST_WINS } from "../support/playing.js";
import { movesOn, openParlour, play, startMatch } from "./parlour.js";
import { deferred, requestsTo } from "./requests.js";

/** Each sets a scene, and resolves to a function that sends one interaction. */
const SCENES = {
  typedStart:
    ({ ann }) =>
    () =>
      ann.send("/pinch start 3 2 0 1"),
  typedRefusal:
    ({ ann }) =>
    () =>
      ann.send("/connect4 drop 4"),
  challenge:
    ({ ann, ben }) =>
    () =>
      ann.send(`/connect4 challenge ${ben}`),
  async move({ ann, ben }, terms = "") {
    const board = await startMatch(ann, ben, terms);
    return () => ann.tap(board, "4");
  },
  slowMove: (parlour) => SCENES.move(parlour, " pace:slow"),
  async moveOutOfTurn({ ann, ben }) {
    const board = await startMatch(ann, ben);
    return () => ben.tap(board, "4");
  },
  async startFromPublic({ ann, ben }) {
    const board = await startMatch(ann, ben);
    return () => ann.tapId(board, "1:::pinch start 3 2 0 1");
  },
  async startFromHelp({ ann }) {
    const page = await ann.type("/parlour help pinch");
    return () => ann.tapId(page, "1:::pinch start 3 2 0 1");
  },
  async pageFromHelp({ ann }) {
    const page = await ann.type("/parlour help");
    return () => ann.tapId(page, "1:::parlour help pinch");
  },
  async pageFromBoard({ ann, ben }) {
    const board = await startMatch(ann, ben);
    return () => ann.tapId(board, "1:::parlour help pinch");
  },
  async rematch({ ann, ben }) {
    const board = await startMatch(ann, ben);
    await play(board, FIRST_WINS, ann, ben);
    return () => ann.tap(board, "Rematch");
  },
};

async function inScene(scene, settings) {
  const parlour = await openParlour(settings);
  const send = await scene(parlour);
  await parlour.quiet();
  return { ...parlour, send, sent: requestsTo(parlour.discord) };
}

describe("a reply in time", () => {
  it.each([
    ["a typed command posts its board", "typedStart", ["callback 4"]],
    ["a press edits the board in place", "move", ["callback 7"]],
    ["a press may post a new board", "startFromPublic", ["callback 4"]],
    ["a refusal is private", "moveOutOfTurn", ["callback 4 private"]],
    ["a private page turns in place", "pageFromHelp", ["callback 7"]],
    ["a private page never covers a board", "pageFromBoard", ["callback 4 private"]],
    ["a public board never hides in a private message", "startFromHelp", ["callback 4"]],
    ["a direct ping is the reply itself", "challenge", ["callback 4 pinging"]],
    [
      "another ping follows up, and replaces the last",
      "slowMove",
      ["callback 7", "followUp pinging", "channelDelete"],
    ],
    ["a press may ping by a new message", "rematch", ["callback 4 pinging"]],
  ])("%s", async (_, scene, requests) => {
    const { clock, quiet, send, sent } = await inScene(SCENES[scene]);
    await send().answer().then(quiet);
    clock.advance(MINUTE);
    await quiet();
    expect(sent).toEqual(requests);
  });

  it("is made once to an interaction that is delivered again", async () => {
    const { clock, quiet, restart, send, sent, ann } = await inScene(SCENES.typedStart);
    const attempt = send();
    attempt.repeat();
    await attempt.answer();
    attempt.repeat();
    await restart();
    attempt.repeat();
    await ann.type("/parlour help").then(quiet);
    clock.advance(MINUTE);
    await quiet();
    expect(sent.filter((each) => each.startsWith("callback"))).toEqual(["callback 4", "callback 4 private"]);
  });
});

describe("a late reply", () => {
  it.each([
    ["typedStart", ["callback 5", "edit"]],
    ["typedRefusal", ["callback 5", "delete", "followUp private"]],
    ["challenge", ["callback 5", "edit", "followUp pinging"]],
    ["move", ["callback 6", "edit"]],
    ["startFromPublic", ["callback 6", "followUp"]],
    ["moveOutOfTurn", ["callback 6", "followUp private"]],
  ])("to %s follows a deferral", async (scene, requests) => {
    const parlour = await inScene(SCENES[scene]);
    await deferred(parlour, parlour.send).then(parlour.quiet);
    expect(parlour.sent).toEqual(requests);
  });

  it("is not deferred before two seconds have passed", async () => {
    const { clock, discord, freezeStore, send, sent } = await inScene(SCENES.move);
    const gate = freezeStore();
    const attempt = send();
    await discord.until(() => gate.held);
    clock.advance(2 * SECOND - 1);
    gate.release();
    await attempt.answer();
    expect(sent).toEqual(["callback 7"]);
  });

  it("keeps a secret rather than let it fill the public placeholder", async () => {
    const parlour = await inScene(SCENES.typedRefusal);
    parlour.discord.faults.fail("delete", "serverError", { times: Number.POSITIVE_INFINITY });
    await deferred(parlour, parlour.send);
    await parlour.pausing(SECOND / 2, parlour.quiet());
    expect(parlour.sent).toEqual(["callback 5", "delete", "delete", "delete"]);
  });

  it("is not deferred while its own callback is on the way", async () => {
    const { clock, discord, quiet, send, sent } = await inScene(SCENES.move);
    const slow = discord.faults.hold("callback");
    send();
    await discord.until(() => slow.held);
    clock.advance(2.9 * SECOND);
    slow.release();
    await quiet();
    expect(sent).toEqual(["callback 7"]);
  });
});

describe("a reply that needs slow work", () => {
  async function askForHint({ ann }) {
    await ann.type("/connect4 computer easy");
    return () => ann.send("/connect4 hint");
  }

  it.each([
    ["in time", ({ send }) => send(), ["callback 4 private", "edit"]],
    [
      "late",
      (parlour) => deferred(parlour, parlour.send),
      ["callback 5", "delete", "followUp private", "edit"],
    ],
  ])("and is sent %s is replaced by the result", async (_, ask, requests) => {
    const workers = heldWorkers();
    const parlour = await inScene(askForHint, { workers });
    const attempt = await ask(parlour);
    await workers.holding(1);
    parlour.clock.advance(1.9 * SECOND);
    const reply = await attempt.answer();
    expect(reply.text).toContain("Working out your hint");
    workers.release();
    await parlour.quiet();
    expect(parlour.sent).toEqual(requests);
    expect(reply).toMatchObject({ private: true, text: expect.stringContaining("What each column") });
  });
});

describe("boards in quick succession", () => {
  /** Ann has moved, and her board has not yet reached Discord. */
  async function withFirstInFlight() {
    const parlour = await openParlour();
    const { ann, discord, quiet } = parlour;
    const board = await ann.type("/pinch start 3 2 0 1");
    await quiet();
    const sent = requestsTo(discord);
    const slow = discord.faults.hold("callback", 1);
    ann.tap(board, "▲1");
    await discord.until(() => slow.held);
    return { ...parlour, board, sent, slow };
  }

  it("wait for the older board, and then take one request", async () => {
    const { ann, board, quiet, saved, sent, slow } = await withFirstInFlight();
    ann.tap(board, "▲1");
    await saved(/\[7,4,0,1\]/);
    await ann.type("/parlour help");
    expect(sent).toEqual(["callback 7", "callback 4 private"]);
    slow.release();
    await quiet();
    expect(sent.slice(2)).toEqual(["callback 7"]);
    expect(board.text).toContain("[7, 4, 0, 1]");
  });

  it("are acknowledged early when the older board is slow", async () => {
    const { ann, board, clock, discord, quiet, sent, slow } = await withFirstInFlight();
    const { exchange } = ann.tap(board, "▲1");
    await discord.until(() => clock.dueWithin(SECOND));
    clock.advance(SECOND);
    await discord.until(() => exchange.callbackType);
    slow.release();
    await quiet();
    expect(sent).toEqual(["callback 7", "callback 6", "edit"]);
    expect(board.text).toContain("[7, 4, 0, 1]");
  });

  it("hold up neither the same board nor a private reply", async () => {
    const { ann, ben, board, slow } = await withFirstInFlight();
    expect((await ann.press(board, "Hint")).text).toContain("[5, 3, 0, 1]");
    expect((await ben.press(board, "▲1")).private).toBe(true);
    expect(slow.held).toBe(1);
  });
});

it("a bot that is stopping answers what is under way, and turns new work away", async () => {
  const { ann, ben, discord, freezeStore, games, quiet, stop } = await openParlour();
  const board = await startMatch(ann, ben);
  await quiet();
  const gate = freezeStore();
  ann.tap(board, "4");
  await discord.until(() => gate.held);
  const stopped = stop();
  expect(await ben.press(board, "5")).toMatchObject({
    private: true,
    text: expect.stringContaining("Parlour is restarting"),
  });
  gate.release();
  await stopped;
  expect(movesOn(board)).toBe("4");
  expect(await games()).toMatchObject([{ state: { state: { moves: "4" } } }]);
});
