import { describe, expect, it } from "vitest";
import { shardOf } from "../../src/discord/reach.js";
import { ANN, BEN, CHANNEL, mockedFrontEnd, PRESSED, pending, SELF, SERVER, settle } from "./mocks.js";

async function requestFor(particulars) {
  const { host, type } = mockedFrontEnd();
  await type(particulars);
  return host.handle.mock.calls[0]?.[0];
}

const duel = (options, more = {}) => ({
  data: { type: 1, name: "duel", options: [{ type: 1, name: "with", options }], ...more },
});

describe("a slash command", () => {
  it("becomes one line, with its options in the order of their definition", async () => {
    const options = [
      { type: 4, name: "pace", value: 0 },
      { type: 3, name: "size", value: "8 x 7" },
      { type: 6, name: "who", value: BEN },
    ];
    expect(await requestFor(duel(options, { resolved: { users: { [BEN]: { id: BEN } } } }))).toEqual({
      id: "1",
      languages: {},
      channel: CHANNEL,
      server: SERVER,
      line: `duel with <@${BEN}> 8 x 7 0`,
      player: ANN,
      manager: false,
      admin: false,
      mayPost: false,
      onlyPrivateReplies: false,
      room: { kind: "channel", self: SELF, bots: [] },
    });
  });

  it("says which of the players that it names are bots", async () => {
    const resolved = { users: { [BEN]: { id: BEN, bot: true } } };
    const request = await requestFor(duel([{ type: 6, name: "who", value: BEN }], { resolved }));
    expect(request.room.bots).toEqual([BEN]);
  });

  it("still reaches the host when an older version registered it", async () => {
    const data = { type: 1, name: "gone", options: [{ type: 3, name: "what", value: "left" }] };
    expect((await requestFor({ data })).line).toBe("gone left");
  });

  it.each([
    ["8192", true],
    ["8", true],
    ["2048", false],
  ])("with permissions %s has manager %s", async (permissions, manager) => {
    expect((await requestFor({ member: { user: { id: ANN }, permissions } })).manager).toBe(manager);
  });

  it.each([
    [{ context: 1 }, "alone"],
    [{ context: 2 }, "channel"],
    [{ context: undefined, channel: { id: CHANNEL, type: 1 } }, "alone"],
    [{ context: 1, channel: undefined, channel_id: CHANNEL }, "alone"],
  ])("outside a server, given %o, is in the room %s", async (where, kind) => {
    const request = await requestFor({ guild_id: undefined, member: undefined, user: { id: BEN }, ...where });
    expect(request).toMatchObject({
      channel: CHANNEL,
      server: undefined,
      player: BEN,
      manager: true,
      room: { kind },
    });
  });
});

describe("a button", () => {
  it.each([
    ["1:k3x9a0zq:12:connect4 drop 4", "connect4 drop 4", { session: "k3x9a0zq", revision: 12 }],
    ["1:::parlour help climb", "parlour help climb", undefined],
    ["1:00000000:0:climb say 1:2:3", "climb say 1:2:3", { session: "00000000", revision: 0 }],
  ])("of the released form %s is read", async (custom_id, line, stamp) => {
    const { host, press } = mockedFrontEnd();
    await press({ data: { custom_id } });
    expect(host.handle.mock.calls[0][0]).toMatchObject({ line, press: { stamp } });
  });

  it.each([
    [0, true],
    [64, false],
  ])("on a message with the flags %i is public: %s", async (flags, isPublic) => {
    const { host, press } = mockedFrontEnd();
    await press({ message: { ...PRESSED, flags } });
    expect(host.handle.mock.calls[0][0].press.public).toBe(isPublic);
  });

  it.each(["", "drop", "2:abcd1234:0:say hi", "1:abcd1234:x:say hi", "1:abcd1234::say hi", "1:::"])(
    "that says %j gets a private answer",
    async (custom_id) => {
      const { host, press, sent } = mockedFrontEnd();
      await press({ data: { custom_id } });
      expect(host.handle).not.toHaveBeenCalled();
      expect(sent()).toEqual([expect.stringMatching(/^callback 4 private: I can't read that button/)]);
    },
  );
});

describe("autocomplete", () => {
  async function offered(typed, lines) {
    const { host, receive, request } = mockedFrontEnd();
    host.suggest.mockResolvedValue(lines.map((line) => `duel with <@${BEN}> ${line}`));
    const options = [
      { type: 4, name: "pace", value: "2" },
      { type: 3, name: "size", value: typed, focused: true },
      { type: 6, name: "who", value: BEN },
    ];
    await receive({ type: 4, ...duel(options) });
    expect(host.suggest.mock.calls[0][0].line).toBe(`duel with <@${BEN}> ${typed}`);
    const { choices } = request.mock.calls[0][0].body.data;
    expect(choices.map(({ name }) => name)).toEqual(choices.map(({ value }) => value));
    return choices.map(({ value }) => value);
  }

  it("offers the typed text first, then the option's part of each line, once", async () => {
    expect(await offered("8", ["8x7", "8", "8x7", "8x8"])).toEqual(["8", "8x7", "8x8"]);
  });

  it("does not offer a blank", async () => {
    expect(await offered(" ", ["", "7x6"])).toEqual(["7x6"]);
  });

  it("offers at most 25, and none past 100 characters", async () => {
    const many = Array.from({ length: 40 }, (_, index) => `x${index}`);
    expect(await offered("x", ["x".repeat(101), ...many])).toEqual(["x", ...many.slice(0, 24)]);
  });

  it("offers nothing that Enter could swap for a text too long to offer", async () => {
    expect(await offered("x".repeat(101), ["7x6"])).toEqual([]);
  });

  it("answers in time when the host does not", async () => {
    const { host, receive, request, clock } = mockedFrontEnd();
    host.suggest.mockReturnValue(pending<string[]>().promise);
    const options = [{ type: 3, name: "what", value: "le", focused: true }];
    void receive({ type: 4, data: { name: "say", options } });
    clock.advance(2000);
    await settle();
    expect(request.mock.calls[0][0].body).toEqual({
      type: 8,
      data: { choices: [{ name: "le", value: "le" }] },
    });
  });
});

describe("a location", () => {
  const server = String((123_456_789_003n << 22n) + 4_194_303n);

  it("in a server belongs to that server's shard", () => {
    expect(shardOf({ channel: CHANNEL, server }, 4)).toBe(3);
  });

  it("in a DM belongs to shard 0", () => {
    expect(shardOf({ channel: CHANNEL }, 2)).toBe(0);
  });

  it("in the terminal belongs to no shard", () => {
    expect(shardOf({ channel: "terminal" }, 1)).toBeUndefined();
  });
});
