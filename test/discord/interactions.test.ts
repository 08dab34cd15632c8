import { describe, expect, it } from "vitest";
import type { Post, Reply } from "../../src/host/post.js";
import { player, text } from "../../src/kit/text.js";
import { MINUTE } from "../../src/kit/time.js";
import {
  ANN,
  BEN,
  board,
  CHANNEL,
  mockedFrontEnd,
  PRESSED,
  pending,
  refusal,
  SERVER,
  secret,
  settle,
} from "./mocks.js";

const ON_PRIVATE = { message: { ...PRESSED, flags: 64 } };
const ping = (direct) => ({ ping: { player: BEN, text: text`${player(BEN)}, your move`, direct } });
const challenge = () => board(0, { text: text`Play, ${player(BEN)}?`, ...ping(true) });
const FOLDED = `edit t1 @original: -# This board has moved to https://discord.com/channels/${SERVER}/${CHANNEL}/77`;
const PINGED = `pinging: <@${BEN}>, your move`;

describe("a reply in time", () => {
  it.each([
    ["a typed command posts its board", "type", {}, board(1), ["callback 4: board 1"]],
    ["a press edits the board in place", "press", {}, board(1), ["callback 7: board 1"]],
    ["a press may post a new board", "press", {}, board(1, { replaces: false }), ["callback 4: board 1"]],
    ["a refusal is private", "press", {}, secret("no"), ["callback 4 private: no"]],
    [
      "a private page turns in place",
      "press",
      ON_PRIVATE,
      secret("2", { replaces: true }),
      ["callback 7: 2"],
    ],
    [
      "a private page never covers a board",
      "press",
      {},
      secret("2", { replaces: true }),
      ["callback 4 private: 2"],
    ],
    [
      "a public board never hides in a private message",
      "press",
      ON_PRIVATE,
      board(1),
      ["callback 4: board 1"],
    ],
    ["a direct ping is the reply itself", "type", {}, challenge(), [`callback 4 pinging: Play, <@${BEN}>?`]],
    [
      "another ping follows up",
      "press",
      {},
      board(1, ping(false)),
      ["callback 7: board 1", `follow t1 ${PINGED}`],
    ],
    [
      "an edit cannot ping",
      "press",
      {},
      challenge(),
      [`callback 7: Play, <@${BEN}>?`, `follow t1 ${PINGED}`],
    ],
    ["a request that the host has seen gets nothing", "press", {}, undefined, []],
  ])("%s", async (_, how, particulars, reply, requests) => {
    const mocked = mockedFrontEnd();
    mocked.host.handle.mockResolvedValue(reply);
    await mocked[how](particulars);
    mocked.clock.advance(MINUTE);
    await settle();
    expect(mocked.sent()).toEqual(requests);
  });

  it("acts once on an interaction delivered twice", async () => {
    const { host, press } = mockedFrontEnd();
    await Promise.all([press({ id: "9" }), press({ id: "9" })]);
    await press({ id: "9" });
    expect(host.handle).toHaveBeenCalledOnce();
  });

  it("is replaced by the result of slow work", async () => {
    const { host, type, sent } = mockedFrontEnd();
    host.handle.mockResolvedValue({ ...secret("Thinking"), later: Promise.resolve(secret("Column 4")) });
    await type();
    expect(sent()).toEqual(["callback 4 private: Thinking", "edit t1 @original: Column 4"]);
  });
});

describe("a late reply", () => {
  const DELETED = "delete t1";

  async function late(how, reply, prepare = (_) => {}) {
    const mocked = mockedFrontEnd();
    const slow = pending<Reply>();
    mocked.host.handle.mockReturnValue(slow.promise);
    prepare(mocked.request);
    const done = mocked[how]();
    mocked.clock.advance(1999);
    expect(mocked.sent()).toEqual([]);
    mocked.clock.advance(1);
    slow.resolve(reply);
    await done;
    return mocked.sent();
  }

  it.each([
    ["type", board(1), ["callback 5", "edit t1 @original: board 1"]],
    ["type", secret("no"), ["callback 5", DELETED, "follow t1 private: no"]],
    ["type", challenge(), ["callback 5", `edit t1 @original: Play, <@${BEN}>?`, `follow t1 ${PINGED}`]],
    ["press", board(1), ["callback 6", "edit t1 @original: board 1"]],
    ["press", board(1, { replaces: false }), ["callback 6", "follow t1: board 1"]],
    ["press", secret("no"), ["callback 6", "follow t1 private: no"]],
    [
      "type",
      { ...secret("Thinking"), later: Promise.resolve(secret("Column 4")) },
      ["callback 5", DELETED, "follow t1 private: Thinking", "edit t1 77: Column 4"],
    ],
  ])("follows a deferral (%#)", async (how, reply, requests) => {
    expect(await late(how, reply)).toEqual(requests);
  });

  it("keeps a secret rather than let it fill the public placeholder", async () => {
    const failDeletes = (request) => request.mockResolvedValueOnce({}).mockRejectedValue(new Error("500"));
    expect(await late("type", secret("no"), failDeletes)).toEqual(["callback 5", DELETED, DELETED, DELETED]);
  });

  it("is not deferred while its own callback is on the way", async () => {
    const { request, press, clock, sent } = mockedFrontEnd();
    request.mockReturnValue(pending().promise);
    void press();
    await settle();
    clock.advance(MINUTE);
    expect(sent()).toEqual(["callback 7: board 0"]);
  });
});

describe("boards in quick succession", () => {
  function withFirstInFlight(...replies: Post[]) {
    const mocked = mockedFrontEnd();
    const flight = pending();
    mocked.request.mockReturnValueOnce(flight.promise);
    for (const reply of replies) mocked.host.handle.mockResolvedValueOnce(reply);
    return { ...mocked, land: flight.resolve };
  }

  it("wait for the older board, and then take one request", async () => {
    const { press, sent, land } = withFirstInFlight(board(1), board(2));
    const both = Promise.all([press(), press()]);
    await settle();
    expect(sent()).toEqual(["callback 7: board 1"]);
    land();
    await both;
    expect(sent()).toEqual(["callback 7: board 1", "callback 7: board 2"]);
  });

  it("are acknowledged early when the older board is slow", async () => {
    const { press, sent, land, clock } = withFirstInFlight(board(1), board(2));
    const both = Promise.all([press(), press()]);
    await settle();
    clock.advance(1000);
    land();
    await both;
    expect(sent()).toEqual(["callback 7: board 1", "callback 6", "edit t2 @original: board 2"]);
  });

  it("do not wait for the same board, nor for a private word", async () => {
    const { press, sent } = withFirstInFlight(board(1), board(1), secret("no"));
    void Promise.all([press(), press(), press()]);
    await settle();
    expect(sent()).toHaveLength(3);
  });

  it("show the newest board in place of one that was overtaken", async () => {
    const { press, sent, land } = withFirstInFlight(board(2), board(1));
    land();
    await Promise.all([press(), press()]);
    expect(sent()).toEqual(["callback 7: board 2", "callback 7: board 2"]);
  });

  it("put the computer's move after the reply that it follows", async () => {
    const { press, announce, sent, land } = withFirstInFlight(board(1));
    void press();
    await settle();
    const announced = announce(board(2));
    await settle();
    land();
    expect(await announced).toBe(true);
    expect(sent()).toEqual(["callback 7: board 1", "edit t1 @original: board 2"]);
  });
});

describe("an announcement", () => {
  async function afterMove(reply = board(1)) {
    const mocked = mockedFrontEnd();
    mocked.host.handle.mockResolvedValue(reply);
    await mocked.press(reply.private ? ON_PRIVATE : {});
    mocked.request.mockClear();
    return mocked;
  }

  it.each([
    [14, board(2), ["edit t1 @original: board 2"]],
    [14, board(2, { replaces: false }), ["follow t1: board 2", FOLDED]],
    [14, board(2, ping(false)), ["edit t1 @original: board 2", `follow t1 ${PINGED}`]],
    [15, board(2), ["edit in channel 66: board 2"]],
    [15, board(2, ping(false)), ["edit in channel 66: board 2", `post ${PINGED}`]],
    [0, board(0), []],
  ])("after %i minutes takes the best way left (%#)", async (minutes, message, requests) => {
    const { clock, announce, sent } = await afterMove();
    clock.advance(minutes * MINUTE);
    expect(await announce(message)).toBe(true);
    expect(sent()).toEqual(requests);
  });

  it("edits the board, and never a word on the side that came after it", async () => {
    const { host, press, announce, sent } = await afterMove();
    host.handle.mockResolvedValue({ ...secret("a hint"), stamp: board(1).stamp });
    await press();
    await announce(board(2, ping(false)));
    expect(sent().slice(1)).toEqual(["edit t1 @original: board 2", `follow t2 ${PINGED}`]);
  });

  it("follows up when the board is gone, and edits that message from then on", async () => {
    const { request, announce, sent } = await afterMove();
    request.mockRejectedValueOnce(refusal(404, 10008));
    await announce(board(2));
    await announce(board(3));
    expect(sent()).toEqual([
      "edit t1 @original: board 2",
      "follow t1: board 2",
      FOLDED,
      "edit t1 77: board 3",
    ]);
  });

  it("that is private never becomes a channel message", async () => {
    const { clock, announce, sent } = await afterMove(board(1, { private: true }));
    expect(await announce(board(2, { private: true, replaces: false }))).toBe(true);
    clock.advance(15 * MINUTE);
    expect(await announce(board(3, { private: true }))).toBe(false);
    expect(sent()).toEqual([
      "follow t1 private: board 2",
      expect.stringMatching(/^edit t1 @original: .* moved/),
    ]);
  });

  it("has not got through if its ping has not", async () => {
    const { request, announce } = await afterMove();
    request.mockResolvedValueOnce({}).mockRejectedValue(refusal(403, 50013));
    expect(await announce(board(2, ping(false)))).toBe(false);
  });

  it("names the player in a ping whose text does not", async () => {
    const { announce, sent } = await afterMove();
    await announce(board(2, { ping: { player: ANN, text: ["Your move"], direct: true } }));
    expect(sent().at(-1)).toBe(`follow t1 pinging: <@${ANN}> Your move`);
  });

  it("leaves a dead token and a channel that refuses alone, then tries the channel again", async () => {
    const { request, announce, sent, clock } = await afterMove();
    request
      .mockRejectedValueOnce(refusal(401, 50027))
      .mockRejectedValueOnce(refusal(403, 50001))
      .mockRejectedValueOnce(refusal(403, 50001));
    for (const revision of [2, 3, 4]) expect(await announce(board(revision))).toBe(false);
    expect(sent()).toEqual(["edit t1 @original: board 2", "edit in channel 66: board 2", "post: board 2"]);
    clock.advance(10 * MINUTE);
    expect(await announce(board(5))).toBe(true);
  });
});

describe("finishing", () => {
  it("answers what is under way, and turns new work away", async () => {
    const { host, press, interactions, sent } = mockedFrontEnd();
    const slow = pending<Reply>();
    host.handle.mockReturnValue(slow.promise);
    void press();
    const finished = interactions.finish().then(sent);
    await press();
    slow.resolve(board(1));
    expect(await finished).toEqual([
      expect.stringMatching(/private: Parlour is restarting/),
      "callback 7: board 1",
    ]);
    expect(host.handle).toHaveBeenCalledOnce();
  });
});
